//! What the clues say about where the treasures are.

use super::rules::{Clue, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Constraints, Odds};

/// The cells that are neither dug nor beside a cold clue.
pub fn open_cells(view: &View) -> Grid<bool> {
    let mut open = Grid::from_fn(view.size(), |cell| view.clues[cell].is_none());
    for cold in view.cells_showing(Clue::Cold) {
        view.size().around(cold).for_each(|cell| open[cell] = false);
    }
    open
}

/// Whether a treasure has been dug up next to this cell.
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
    let mut leads = Vec::new();
    for hot in view.cells_showing(Clue::Hot) {
        if !is_beside_a_find(view, hot) {
            let cells = view.size().around(hot).filter(|&cell| open[cell]).collect();
            leads.push(Lead { hot, cells });
        }
    }
    leads
}

/// Each cell's chance of treasure, if all that are left lie on the `open` cells.
pub fn treasure_odds(view: &View, open: Grid<bool>) -> Odds {
    let leads = leads(view, &open).into_iter();
    let constraints = Constraints {
        open,
        clauses: leads.map(|lead| lead.cells).collect(),
        hidden: view.left,
    };
    constraints.odds()
}

/// The chances that a dig shows a treasure, hot and cold. It is cold if nine cells are all empty,
/// so the odds are worked out up to nine times, each time taking one more cell as empty.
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
            chances = treasure_odds(view, open.clone()).chances;
        }
    }
    [treasure, (1.0 - treasure - cold).max(0.0), cold]
}

/// On a board with more cells, the nine are taken as independent, which they very nearly are.
const LARGEST_COUNTED: usize = 400;
