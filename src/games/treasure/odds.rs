//! What the clues say about where the treasures are.

use super::rules::{Clue, View};
use crate::engine::grid::{Cell, Grid};
use crate::engine::odds::Constraints;

/// The cells that are neither dug nor beside a cold clue.
pub fn open_cells(view: &View) -> Grid<bool> {
    let mut open = Grid::from_fn(view.size(), |cell| view.clues[cell].is_none());
    for cold in view.clues.cells_where(|&clue| clue == Some(Clue::Cold)) {
        view.size().around(cold).for_each(|cell| open[cell] = false);
    }
    open
}

pub fn is_beside_a_find(view: &View, cell: Cell) -> bool {
    view.size().around(cell).any(|near| view.clues[near] == Some(Clue::Treasure))
}

/// A hot clue that no found treasure explains, with the cells where its treasure may be.
pub struct Lead {
    pub hot: Cell,
    pub cells: Vec<Cell>,
}

pub fn leads(view: &View, open: &Grid<bool>) -> Vec<Lead> {
    let hot_clues = view.clues.cells_where(|&clue| clue == Some(Clue::Hot));
    hot_clues
        .filter(|&hot| !is_beside_a_find(view, hot))
        .map(|hot| Lead { hot, cells: view.size().around(hot).filter(|&c| open[c]).collect() })
        .collect()
}

pub fn constraints(view: &View, open: Grid<bool>, leads: &[Lead]) -> Constraints {
    let clauses = leads.iter().map(|lead| lead.cells.clone()).collect();
    Constraints { open, clauses, hidden: view.left }
}
