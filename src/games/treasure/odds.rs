//! What the clues say about where the treasures are.

use super::rules::{Clue, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Constraints, Odds};

/// The cells that are neither dug nor beside a cold clue.
pub fn open_cells(view: &View) -> Grid<bool> {
    let mut open = Grid::from_fn(view.size(), |cell| view.clues[cell].is_none());
    for cold in view.clues.cells_where(|&clue| clue == Some(Clue::Cold)) {
        view.size().around(cold).for_each(|cell| open[cell] = false);
    }
    open
}

pub fn is_beside_a_find(view: &View, cell: Cell) -> bool {
    view.size()
        .around(cell)
        .any(|near| view.clues[near] == Some(Clue::Treasure))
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
        .map(|hot| Lead {
            hot,
            cells: view.size().around(hot).filter(|&c| open[c]).collect(),
        })
        .collect()
}

pub fn constraints(view: &View, open: Grid<bool>, leads: &[Lead]) -> Constraints {
    let clauses = leads.iter().map(|lead| lead.cells.clone()).collect();
    Constraints {
        open,
        clauses,
        hidden: view.left,
    }
}

/// The chances that a dig shows X, H and C. They are as exact as the odds, and take up to nine
/// times as long: a cell is cold if each of nine is empty, given that those before it are.
pub fn clue_chances(view: &View, odds: &Odds, cell: Cell) -> [f64; 3] {
    let treasure = odds.chances[cell];
    if is_beside_a_find(view, cell) {
        return [treasure, 1.0 - treasure, 0.0];
    }
    let (mut open, mut chances, mut cold) = (open_cells(view), odds.chances.clone(), 1.0);
    for near in view.size().around(cell).chain([cell]) {
        if chances[near] > 1.0 - 1e-9 {
            return [treasure, 1.0 - treasure, 0.0];
        }
        cold *= 1.0 - chances[near];
        if chances[near] > 0.0 && near != cell && view.size().area() <= LARGEST_COUNTED {
            open[near] = false;
            chances = constraints(view, open.clone(), &leads(view, &open))
                .odds()
                .chances;
        }
    }
    [treasure, (1.0 - treasure - cold).max(0.0), cold]
}

/// On a larger board the nine are taken as independent, which they very nearly are.
const LARGEST_COUNTED: usize = 400;
