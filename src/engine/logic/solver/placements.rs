//! Where no two pieces touch: all the ways to fit the pieces of one clue agree on some cells.

use super::room::{of_one, of_two};
use super::{Clue, Reason, Step};
use crate::engine::logic::CellSet;

/// Takes what is left of a clue that has room for its pieces.
pub fn step(clue: Clue, open: CellSet) -> Option<Step> {
    let marks = match clue.count {
        1 => of_one(clue.cells, open),
        2 => of_two(clue.cells, open),
        _ => return None,
    };
    (!marks.is_empty()).then(|| Step::new(Reason::Placements(clue), marks))
}

/// Takes what is left of the clues. One that lacks a single piece is left to crowding.
pub fn steps(clues: &[Clue], open: CellSet) -> Vec<Step> {
    let lacking_two = clues.iter().filter(|clue| clue.count == 2);
    lacking_two.filter_map(|&clue| step(clue, open)).collect()
}
