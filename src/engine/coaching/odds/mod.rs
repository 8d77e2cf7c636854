//! The odds of a common puzzle: some things are hidden on different cells, and each of
//! several groups of cells is known to hold at least one of them.

mod estimate;
mod exact;
mod sweep;

use crate::engine::board::{Cell, Grid};

/// What is known about where the things are.
#[derive(Debug, Clone)]
pub struct Constraints {
    /// The cells where a thing may be.
    pub open: Grid<bool>,
    /// Groups of open cells that each hold at least one thing.
    pub clauses: Vec<Vec<Cell>>,
    /// How many things there are to place.
    pub hidden: usize,
}

#[derive(Debug, Clone)]
pub struct Odds {
    /// For each cell, the share of all fitting arrangements that put a thing on it.
    pub chances: Grid<f64>,
    /// False if the puzzle was too tangled to count, so that the chances are estimates.
    pub exact: bool,
}

impl Odds {
    /// The cells that have any chance of holding a thing.
    pub fn possible_cells(&self) -> impl Iterator<Item = Cell> {
        self.chances.cells_where(|&chance| chance > 0.0)
    }
}

impl Constraints {
    /// Counts the arrangements if that is quick enough, and otherwise estimates.
    pub fn odds(&self) -> Odds {
        let counted = exact::chances(self);
        let exact = counted.is_some();
        let chances = counted.unwrap_or_else(|| estimate::chances(self));
        Odds { chances, exact }
    }

    /// A cell's odds of holding a thing before any clause is considered.
    fn prior_odds(&self) -> f64 {
        let chance = (self.hidden as f64 + 0.5) / (self.open.marked().count() as f64 + 1.0);
        chance / (1.0 - chance).max(1e-6)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::board::{Dice, Size, Stream};

    /// Hides things at random, and makes a clause of every `every`th cell that touches one.
    fn constraints(size: Size, hidden: usize, every: usize) -> Constraints {
        let things = Grid::marking(size, Dice::new(7, Stream::Board).pick(size.cells(), hidden));
        let groups = size
            .cells()
            .step_by(every)
            .map(|cell| size.around(cell).collect::<Vec<_>>());
        let clauses = groups
            .filter(|group| group.iter().any(|&cell| things[cell]))
            .collect();
        Constraints {
            open: Grid::filled(size, true),
            clauses,
            hidden,
        }
    }

    fn total(chances: &Grid<f64>) -> f64 {
        chances.values().iter().sum()
    }

    #[test]
    fn counts_too_large_for_any_integer_stay_exact() {
        let odds = constraints(Size::new(99, 99), 3000, 41).odds();
        assert!(odds.exact);
        assert!((total(&odds.chances) - 3000.0).abs() < 1e-6);
    }

    #[test]
    fn a_tangle_is_estimated_and_says_so() {
        let odds = constraints(Size::new(99, 99), 1500, 2).odds();
        assert!(!odds.exact);
        assert!((total(&odds.chances) - 1500.0).abs() < 15.0);
    }

    #[test]
    fn estimates_are_close_to_the_count() {
        let constraints = constraints(Size::new(20, 20), 30, 7);
        let counted = exact::chances(&constraints).unwrap();
        let guessed = estimate::chances(&constraints);
        let pairs = counted.values().iter().zip(guessed.values());
        let errors = pairs.map(|(a, b)| (a - b).abs());
        assert!(errors.fold(0.0, f64::max) < 0.05);
    }
}
