//! Follows a supposition to a dead end, and keeps only the links that it takes to get there.

use super::rule::{Position, Rule};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::ships_left::{Scrutiny, ShipsLeft};
use crate::engine::logic::solver::{Cause, Chain, Clue, DeadEnd, Marks, Puzzle, Step};

/// A position, with what every rung and every supposition that starts from it has in common.
pub struct Follower<'a> {
    pub puzzle: &'a Puzzle,
    pub marks: Marks,
    /// What is left of each clue that still has an open cell.
    pub live_clues: Vec<Clue>,
    pub ships: Option<ShipsLeft<'a>>,
}

/// All that was done after a supposition.
pub struct Trail {
    supposed: Marks,
    /// Each rule that was applied, with the marks from before it.
    taken: Vec<(Rule, Marks)>,
    reached: Marks,
}

/// A trail, and the rule that fails at its end.
pub struct Failure {
    trail: Trail,
    end: Rule,
}

impl Failure {
    pub fn supposed(&self) -> Marks {
        self.trail.supposed
    }

    pub fn length(&self) -> usize {
        self.trail.taken.len()
    }
}

impl<'a> Follower<'a> {
    pub fn new(puzzle: &'a Puzzle, marks: Marks, scrutiny: Scrutiny) -> Self {
        let ships = ShipsLeft::new(puzzle, marks, scrutiny);
        Self {
            puzzle,
            marks,
            live_clues: puzzle.live_clues(marks),
            ships,
        }
    }

    /// The same after more marks, which is quicker than starting afresh.
    pub fn after(&self, marks: Marks) -> Self {
        Self {
            puzzle: self.puzzle,
            marks,
            live_clues: self.puzzle.live_clues(marks),
            ships: self.ships.as_ref().map(|ships| ships.after(marks)),
        }
    }

    fn at(&self, marks: Marks) -> Position<'_> {
        Position::new(self.puzzle, self.ships.as_ref(), marks)
    }

    fn trail(&self, supposed: Marks) -> Trail {
        Trail {
            supposed,
            taken: Vec::new(),
            reached: self.marks,
        }
    }

    /// `None` if no dead end comes within so many rounds.
    pub fn refute(&self, supposed: Marks, rounds: usize) -> Option<Failure> {
        let mut trail = self.trail(supposed);
        let end = self.follow(&mut trail, rounds).err();
        let end = end.or_else(|| self.at(trail.reached).failing_count())?;
        Some(Failure { trail, end })
    }

    /// How many cells some marks that are right decide within so many rounds.
    pub fn opened_by(&self, new: Marks, rounds: usize) -> usize {
        let mut trail = self.trail(new);
        let reached = self.follow(&mut trail, rounds).map(|()| trail.reached);
        reached.map_or(0, |marks| marks.cells().without(self.marks.cells()).count())
    }

    /// The error is the rule that fails.
    fn follow(&self, trail: &mut Trail, rounds: usize) -> Result<(), Rule> {
        self.add(trail, trail.supposed)?;
        let mut seen = self.marks.cells();
        for round in 0..=rounds {
            let (position, mut useful) = (self.at(trail.reached), Vec::new());
            for rule in position.rules_after(trail.reached.cells().without(seen)) {
                match position.apply(&rule) {
                    Ok(step) => useful.extend(step.map(|_| rule)),
                    Err(_) => return Err(rule),
                }
            }
            if useful.is_empty() || round == rounds {
                break;
            }
            seen = trail.reached.cells();
            for rule in useful {
                self.take(trail, rule)?;
            }
        }
        Ok(())
    }

    fn take(&self, trail: &mut Trail, rule: Rule) -> Result<(), Rule> {
        match self.at(trail.reached).apply(&rule) {
            Ok(None) => Ok(()),
            Ok(Some(step)) => {
                trail.taken.push((rule, trail.reached));
                self.add(trail, step.marks)
            }
            Err(_) => Err(rule),
        }
    }

    /// Makes some marks, and at once crosses out what their pieces rule out.
    fn add(&self, trail: &mut Trail, new: Marks) -> Result<(), Rule> {
        trail.reached = trail.reached.with(new);
        if new.pieces.is_empty() {
            return Ok(());
        }
        for cell in new.pieces.cells() {
            self.take(trail, Rule::Simple(Cause::Touching(cell)))?;
        }
        for clue in self.puzzle.clues() {
            let is_full = || clue.cells.and(trail.reached.pieces).count() >= clue.count;
            if clue.cells.meets(new.pieces) && is_full() {
                self.take(trail, Rule::Simple(Cause::Clue(*clue)))?;
            }
        }
        Ok(())
    }

    /// Drops each rule that the dead end can be reached without, the latest first. The last of
    /// those that are left is the one that fails.
    pub fn cut_down(&self, Failure { trail, end }: &Failure) -> Vec<Rule> {
        let mut kept = vec![end.clone()];
        for (rule, before) in trail.taken.iter().rev() {
            if self.replay(*before, &kept).is_none() {
                kept.insert(0, rule.clone());
            }
        }
        kept
    }

    /// Applies some rules in turn. Returns their steps and the dead end, if they come to one.
    fn replay(&self, mut marks: Marks, rules: &[Rule]) -> Option<(Vec<Step>, DeadEnd)> {
        let mut links = Vec::new();
        for rule in rules {
            match self.at(marks).apply(rule) {
                Ok(None) => {}
                Ok(Some(step)) => {
                    marks = marks.with(step.marks);
                    links.push(step);
                }
                Err(end) => return Some((links, end)),
            }
        }
        None
    }

    /// The chain that some rules make of a supposition. `None` if they lead to no dead end.
    pub fn chain(&self, supposed: Marks, rules: &[Rule]) -> Option<Chain> {
        let (links, end) = self.replay(self.marks.with(supposed), rules)?;
        Some(Chain {
            supposed,
            links,
            end,
        })
    }

    /// The chain by which another supposition fails through the same rules, apart from those that
    /// cross out what it rules out itself.
    pub fn chain_like(&self, supposed: Marks, rules: &[Rule]) -> Option<Chain> {
        let (end, links) = rules.split_last()?;
        let mut trail = self.trail(supposed);
        self.add(&mut trail, supposed).ok()?;
        for rule in links {
            let before = trail.reached;
            let step = self.at(before).apply(rule).ok()?;
            trail.reached = before.with(step.map_or(Marks::NONE, |step| step.marks));
            trail.taken.push((rule.clone(), before));
        }
        self.at(trail.reached).apply(end).err()?;
        let end = end.clone();
        self.chain(supposed, &self.cut_down(&Failure { trail, end }))
    }

    pub fn open(&self) -> CellSet {
        self.puzzle.open(self.marks)
    }
}
