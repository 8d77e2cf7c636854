//! Deals a survey. A seed gives the same one in every release, so nothing here may change what it
//! draws or keeps.
//!
//! The treasures are buried at random. A change takes a few clues away, and new ones are then added
//! wherever the solver stalls. Most are numbers under cells that it has proved empty by then, so that
//! each discovery opens the way to the next.

use super::site::Site;
use crate::engine::board::{Content, Dice, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Design, Level, Marks, Tier, Walk};

const FORGOTTEN_NUMBERS: usize = 4;
/// How many numbers or totals are compared for each one that is added.
const CANDIDATES: usize = 8;

impl Site {
    /// A site with no clue but the grand total.
    pub fn random(size: Size, treasures: usize, dice: &mut Dice) -> Self {
        Self {
            size,
            treasures: CellSet::of(dice.pick(size.cells(), treasures)),
            sea: CellSet::NONE,
            numbered: CellSet::NONE,
            uncovered: CellSet::NONE,
            totals: Vec::new(),
        }
    }

    fn forget_some_clues(&mut self, dice: &mut Dice) {
        let forgotten = CellSet::of(dice.pick(self.numbered.cells(), FORGOTTEN_NUMBERS));
        self.numbered = self.numbered.without(forgotten);
        let covered_again = CellSet::of(dice.choose(self.uncovered.cells()));
        self.uncovered = self.uncovered.and(self.numbered);
        match dice.below(4) {
            0 => self.uncovered = self.uncovered.without(covered_again),
            1 if !self.totals.is_empty() => drop(self.totals.remove(dice.below(self.totals.len()))),
            _ => {}
        }
    }

    /// Numbers an empty cell at the edge of what is known. `None` if there is no such cell.
    fn add_a_number(&mut self, walk: &mut Walk, level: Level, dice: &mut Dice) -> Option<()> {
        let open = walk.puzzle.open(walk.marks);
        let edge = open.around().and(walk.marks.empties);
        let numbers = dice
            .pick(edge.without(self.numbered).cells(), CANDIDATES)
            .into_iter();
        let mut numbers = numbers.map(|cell| Clue::number(self.size, cell, self.treasures));
        let first = numbers.clone().next()?;
        // One that says nothing by itself leads to a hard step.
        let is_subtle = |number: &Clue| {
            level.top > Tier::OneClue && number.forces(walk.marks) == Some(Marks::NONE)
        };
        let number = numbers.find(is_subtle).unwrap_or(first);
        self.numbered = self.numbered.or(CellSet::of(number.name.cell()));
        walk.puzzle.add(number);
        Some(())
    }

    /// Adds a total or an uncovered number, whichever gets the solver going.
    fn add_a_start(&mut self, walk: &mut Walk, dice: &mut Dice) -> Option<()> {
        let open = walk.puzzle.open(walk.marks);
        if self.totals.len() < self.uncovered.count() {
            let lines = dice.pick(
                self.size.lines().filter(|line| !self.totals.contains(line)),
                CANDIDATES,
            );
            let totals = lines
                .into_iter()
                .map(|line| (line, Clue::line_total(self.size, line, self.treasures)));
            let useful = totals.filter(|(_, total)| total.cells.meets(open));
            if let Some((line, total)) = useful.min_by_key(|(_, total)| leeway(total, walk.marks)) {
                self.totals.push(line);
                walk.puzzle.add(total);
                return Some(());
            }
        }
        let cells = dice
            .pick(open.without(self.treasures).cells(), 3)
            .into_iter();
        let number = cells
            .map(|cell| Clue::number(self.size, cell, self.treasures))
            .min_by_key(|number| leeway(number, walk.marks))?;
        let cell = CellSet::of(number.name.cell());
        if !self.numbered.meets(cell) {
            walk.covered.push(number);
        }
        (self.numbered, self.uncovered) = (self.numbered.or(cell), self.uncovered.or(cell));
        walk.marks = walk.marks.with(Marks::all(Content::Empty, cell));
        Some(())
    }
}

/// How far a clue is from deciding its cells.
fn leeway(clue: &Clue, marks: Marks) -> usize {
    let rest = clue.rest(marks);
    rest.count.min(rest.cells.count() - rest.count)
}

impl Design for Site {
    type Aim = Level;

    fn varied(&self, &level: &Level, dice: &mut Dice) -> Option<Self> {
        let mut site = self.clone();
        site.forget_some_clues(dice);
        site.walk().solve_adding_clues(level.top, |walk| {
            site.add_a_number(walk, level, dice)
                .or_else(|| site.add_a_start(walk, dice))
        })?;
        Some(site)
    }

    fn walk(&self) -> Walk {
        Walk::new(
            self.puzzle(),
            self.numbers_on(self.numbered.without(self.uncovered)),
        )
    }

    /// There must be a total and a number to start from, but few, so that there is much to uncover.
    fn flaws(&self) -> usize {
        let allowed = |count: usize| count.clamp(1, (self.size.rows + self.size.cols) / 3);
        let counts = [self.totals.len(), self.uncovered.count()];
        counts
            .map(|count| count.abs_diff(allowed(count)))
            .iter()
            .sum()
    }
}
