//! Makes a puzzle of a level: places the pieces, gives every clue, and takes clues away for as long
//! as the solver still finishes. A seed gives the same puzzle in every release, so nothing here may
//! change what it draws or keeps.

use super::WarmUpKind;
use super::rules::WarmUp;
use super::solver::{Knowledge, SearchBudget, Statement};
use crate::engine::board::{Cell, Dice, Size};
use crate::engine::logic::cells::CellSet;

/// An unusual order is given up after this many tries, or this much search.
const MOST_TRIES: usize = 300;
const MOST_SEARCH: usize = 3_000_000;

#[derive(Debug, Clone, Copy)]
pub struct PuzzleSpec {
    pub kind: &'static WarmUpKind,
    pub size: Size,
    pub pieces: usize,
    pub level: usize,
}

impl PuzzleSpec {
    /// The solver has to count with at least this many pieces left.
    pub fn least_counted(&self) -> usize {
        self.level.saturating_sub(2)
    }

    fn most_counted(&self) -> usize {
        if self.level == 5 {
            usize::MAX
        } else {
            self.least_counted()
        }
    }

    /// Whether [`Self::generate`] would be quick with these dice.
    pub fn can_be_met(&self, mut dice: Dice) -> bool {
        let mut budget = SearchBudget(MOST_SEARCH);
        for _ in 0..MOST_TRIES {
            let puzzle = self.try_once(&mut dice, &mut budget);
            // A try that was cut short may have gone another way than a whole one would.
            if budget.0 == 0 || puzzle.is_some() {
                return budget.0 > 0;
            }
        }
        false
    }

    /// Tries until it succeeds. On a level's own board, that takes a few tries.
    pub fn generate(&self, mut dice: Dice) -> WarmUp {
        loop {
            if let Some(puzzle) = self.try_once(&mut dice, &mut SearchBudget(usize::MAX)) {
                return puzzle;
            }
        }
    }

    fn try_once(&self, dice: &mut Dice, budget: &mut SearchBudget) -> Option<WarmUp> {
        let kind = self.kind;
        let land = (kind.terrain)(self.size, dice);
        let shuffled = dice.pick(land.marked(), self.size.area());
        let (pieces, others) = shuffled.split_at_checked(self.pieces)?;
        let statement =
            |&cell: &Cell| Statement::new(kind, &land, cell, (kind.read)(&land, cell, pieces));
        let mut givens: Vec<Statement> = others.iter().map(statement).collect();

        let all_land = CellSet::of(land.marked());
        let mut hardest_with = |givens: &[Statement]| {
            let (_, hardest) =
                Knowledge::new(all_land, givens, self.pieces).solve(self.most_counted(), budget)?;
            Some(hardest)
        };
        let mut hardest = hardest_with(&givens)?;
        for place in (0..givens.len()).rev() {
            let taken = givens.remove(place);
            match hardest_with(&givens) {
                Some(harder) => hardest = harder,
                None => givens.insert(place, taken),
            }
        }
        if hardest < self.least_counted() {
            return None;
        }
        let cells: Vec<Cell> = givens.iter().map(|given| given.at).collect();
        Some(WarmUp::new(kind, &land, pieces.to_vec(), &cells))
    }
}
