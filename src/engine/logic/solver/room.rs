//! How one piece or two fit on some cells, where no two pieces touch.

use super::Marks;
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

/// How many pieces some cells have room for, counting no further than two.
pub fn room(cells: CellSet) -> usize {
    if cells.is_spread() {
        2
    } else {
        usize::from(!cells.is_empty())
    }
}

/// The others of these cells that a piece on one of them leaves free.
fn partners(cell: CellSet, cells: CellSet) -> CellSet {
    cells.without(cell.around().or(cell))
}

/// Every way to put two pieces on some cells.
pub fn ways(cells: CellSet) -> Vec<CellSet> {
    let (mut ways, mut later) = (Vec::new(), cells);
    for first in cells.singles() {
        later = later.without(first);
        ways.extend(
            partners(first, later)
                .singles()
                .map(|other| other.or(first)),
        );
    }
    ways
}

/// What follows for the `open` cells if one of some cells, at least, holds a piece.
pub fn of_one(cells: CellSet, open: CellSet) -> Marks {
    if cells.is_single() {
        Marks::all(Content::Piece, cells)
    } else {
        Marks::all(Content::Empty, touching_all(cells, open))
    }
}

fn touching_all(cells: CellSet, mut among: CellSet) -> CellSet {
    for cell in cells.singles() {
        among = among.and(cell.around());
        if among.is_empty() {
            break;
        }
    }
    among
}

/// What follows for the `open` cells if some cells hold two pieces, for which they must have room.
/// Where pieces follow, the cells that those touch are left to tier 1.
pub fn of_two(cells: CellSet, open: CellSet) -> Marks {
    let mut agreed = Marks::new(cells, open);
    for first in cells.singles() {
        let others = partners(first, cells);
        if !others.is_empty() {
            let second = if others.is_single() { others } else { first };
            let touched = first.around().or(touching_all(others, agreed.empties));
            agreed = agreed.shared_with(Marks::new(first.or(second), touched));
        }
        if agreed.is_empty() {
            break;
        }
    }
    agreed.pieces_or_else_empties()
}
