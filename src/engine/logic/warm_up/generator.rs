//! Makes a puzzle of a level: places the pieces, gives every clue, and takes clues away for as long
//! as the solver still finishes. A seed gives the same puzzle in every release, so nothing here may
//! change what it draws or keeps.

use super::WarmUpKind;
use super::kind::PuzzleClue;
use super::rules::WarmUp;
use super::solver::{Knowledge, SearchBudget};
use crate::engine::board::{Cell, Dice, Grid, Size};
use crate::engine::game::{LEVEL, Recipe};
use crate::engine::logic::cells::CellSet;

/// A puzzle of an unusual size is given up after this many tries, or this much search.
const MOST_TRIES: usize = 300;
pub const MOST_SEARCH: usize = 3_000_000;

/// The puzzle that is wanted.
pub struct PuzzleSpec {
    pub kind: &'static WarmUpKind,
    pub size: Size,
    pub pieces: usize,
    pub level: usize,
}

impl PuzzleSpec {
    pub fn of(kind: &'static WarmUpKind, recipe: &Recipe) -> Self {
        Self {
            kind,
            size: recipe.size(),
            pieces: recipe.value(kind.pieces),
            level: recipe.value(&LEVEL),
        }
    }

    /// A puzzle is hard enough for its level if it needs counting with this many pieces left.
    pub fn least_counted(&self) -> usize {
        self.level.saturating_sub(2)
    }

    /// A puzzle is too hard for its level if it needs counting with more pieces left than this.
    fn most_counted(&self) -> usize {
        match self.level {
            5 => usize::MAX,
            _ => self.least_counted(),
        }
    }

    /// `None` if the search gives up. It never does on a level's standard board, which is quick.
    pub fn generate(&self, mut dice: Dice, is_standard: bool) -> Option<WarmUp> {
        let (tries, search) = if is_standard {
            (usize::MAX, usize::MAX)
        } else {
            (MOST_TRIES, MOST_SEARCH)
        };
        let mut budget = SearchBudget(search);
        for _ in 0..tries {
            let puzzle = self.try_once(&mut dice, &mut budget);
            // A try that was cut short may have gone another way than a whole one would.
            if budget.0 == 0 {
                return None;
            }
            if puzzle.is_some() {
                return puzzle;
            }
        }
        None
    }

    fn try_once(&self, dice: &mut Dice, budget: &mut SearchBudget) -> Option<WarmUp> {
        let kind = self.kind;
        let land = match kind.terrain {
            Some(make_land) => make_land(self.size, dice),
            None => Grid::filled(self.size, true),
        };
        let shuffled = dice.pick(land.marked(), self.size.area());
        let (pieces, others) = shuffled.split_at_checked(self.pieces)?;
        let clue_at = |&cell: &Cell| (kind.clue_at)(&land, cell, pieces);
        let mut givens: Vec<PuzzleClue> = others.iter().map(clue_at).collect();

        let all_land = CellSet::of(land.marked());
        let mut hardest_with = |givens: &[PuzzleClue]| {
            let knowledge = Knowledge::new(all_land, givens, self.pieces);
            let (_, hardest) = knowledge.solve(self.most_counted(), budget)?;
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
