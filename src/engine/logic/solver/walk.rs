//! Solves a puzzle as a person would, and notes each hard step on the way.

use super::{Clue, Ladder, Marks, Puzzle, Step, Technique, Tier};

const WHAT_IFS_IN_A_HURRY: usize = 4;

#[derive(Clone)]
pub struct Walk {
    /// The clues that show so far.
    pub puzzle: Puzzle,
    /// Numbers that will show once their cells are known to be empty.
    pub covered: Vec<Clue>,
    pub marks: Marks,
    pub hard_steps: Vec<HardStep>,
}

/// A step above tier 1, taken when tier 1 had nothing left.
#[derive(Clone)]
pub struct HardStep {
    pub step: Step,
    /// The marks that it was taken from.
    pub before: Marks,
}

impl Walk {
    pub fn new(puzzle: Puzzle, covered: Vec<Clue>) -> Self {
        Self {
            marks: puzzle.given,
            puzzle,
            covered,
            hard_steps: Vec::new(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.marks.pieces.count() == self.puzzle.hidden
    }

    /// Its hard steps, but for those that end the longest ship. That takes no thought, whatever its tier.
    pub fn worthwhile_steps(&self) -> usize {
        let techniques = self.hard_steps.iter().map(|hard| hard.step.technique());
        techniques
            .filter(|&own| own != Technique::FullLength)
            .count()
    }

    /// Follows tier 1 as far as it goes, with every number that it uncovers.
    fn settle(&mut self) {
        loop {
            let settled = self.puzzle.settle(self.marks);
            self.marks = settled.expect("a generator takes its clues from a solution");
            let (empties, covered) = (self.marks.empties, self.covered.len());
            let shows =
                |clue: &mut Clue| clue.name.cell().is_some_and(|cell| empties.contains(cell));
            for clue in self.covered.extract_if(.., shows) {
                self.puzzle.add(clue);
            }
            if self.covered.len() == covered {
                return;
            }
        }
    }

    /// Goes on until the puzzle is solved, or no tier up to `top` has a step.
    pub fn go_on(&mut self, ladder: &Ladder, top: Tier) {
        self.settle();
        while !self.is_solved()
            && let Some(step) = ladder.next_step(top, &self.puzzle, self.marks)
        {
            let before = self.marks;
            self.marks = before.with(step.marks);
            self.hard_steps.push(HardStep { step, before });
            self.settle();
        }
    }

    /// Like [`Self::go_on`], but much quicker: it takes all the steps of a tier at once, and notes none.
    fn hurry(&mut self, ladder: &Ladder, top: Tier) {
        self.settle();
        let tiers = Tier::HARD.into_iter().filter(|&tier| tier <= top);
        while !self.is_solved() && tiers.clone().any(|tier| self.hurry_once(ladder, tier)) {}
    }

    /// Takes all the steps that one tier has now. Returns false if it has none.
    fn hurry_once(&mut self, ladder: &Ladder, tier: Tier) -> bool {
        let new = ladder.all_of(tier, &self.puzzle, self.marks);
        if !new.is_empty() {
            self.marks = self.marks.with(new);
            self.settle();
        }
        !new.is_empty()
    }

    /// Solves a puzzle that is being designed to a [`super::Level`], and calls `help` for another clue wherever it
    /// stalls. `None` if `help` gives up. It takes only a few what-ifs, since those
    /// are slow to look for and a puzzle should not lean on them.
    pub fn solve_adding_clues(
        &mut self,
        top: Tier,
        mut help: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let ladder = &Ladder::FIRST;
        let mut what_ifs = if top == Tier::WhatIf {
            WHAT_IFS_IN_A_HURRY
        } else {
            0
        };
        loop {
            self.hurry(ladder, top.min(Tier::Counting));
            if self.is_solved() {
                return Some(());
            }
            if what_ifs > 0
                && let Some(best) = self.best_what_if(ladder)
            {
                self.marks = self.marks.with(best);
                what_ifs -= 1;
            } else {
                help(self)?;
            }
        }
    }

    /// Of the marks that a what-if proves, the one that leads to the most others.
    fn best_what_if(&self, ladder: &Ladder) -> Option<Marks> {
        let proved = ladder.all_of(Tier::WhatIf, &self.puzzle, self.marks).each();
        proved
            .into_iter()
            .map(|(content, cell)| Marks::one(content, cell))
            .max_by_key(|&new| self.puzzle.opened_by(new, self.marks))
    }
}
