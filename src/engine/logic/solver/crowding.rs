//! Tier 2: a piece here would leave a clue too few cells.

use super::{Clue, Marks, Puzzle, Reason, Spacing, Step};
use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;

/// Cells that starve the same clue make one step, as long as it names no more other clues than this.
const MOST_FILLED: usize = 2;

/// Takes what is left of the clues.
pub fn steps(puzzle: &Puzzle, marks: Marks, clues: &[Clue]) -> Vec<Step> {
    if matches!(puzzle.spacing, Spacing::Free) {
        return Vec::new();
    }
    // A piece would be the last that each of these clues can take.
    let mut nearly_full = clues.to_vec();
    nearly_full.retain(|clue| clue.count == 1 && !clue.name.is_part());
    let mut reaches = Vec::new();
    for cell in puzzle.open(marks).cells() {
        reaches.push((cell, ruled_out_by(puzzle, cell, &nearly_full)));
    }
    let mut steps = Vec::new();
    for starved in clues {
        if is_out_of_reach(puzzle, starved) {
            continue;
        }
        let mut crowders = Vec::new();
        for &(cell, ruled_out) in &reaches {
            if starves(starved, ruled_out) {
                let filled = fewest_filled(puzzle, cell, &nearly_full, starved);
                crowders.extend(filled.map(|filled| (cell, filled)));
            }
        }
        steps.extend(gather(starved, crowders));
    }
    steps
}

/// A quick test for a line with cells to spare. A part of a ship takes three at most from any
/// line but its own: two by its corners, and one between them.
fn is_out_of_reach(puzzle: &Puzzle, clue: &Clue) -> bool {
    puzzle.fleet().is_some() && clue.cells.count() >= clue.count + 3
}

/// What a piece rules out by touching, and by filling those of these clues that it is in.
fn ruled_out_by(puzzle: &Puzzle, cell: Cell, nearly_full: &[Clue]) -> CellSet {
    let only = CellSet::only(cell);
    let mut ruled_out = puzzle.touched_by(only);
    for clue in nearly_full {
        if clue.cells.meets(only) {
            ruled_out = ruled_out.or(clue.cells);
        }
    }
    ruled_out.without(only)
}

/// Drops the filled clues that are not needed. `None` if one does it without any touching,
/// since comparing the two clues says that more simply.
fn fewest_filled(
    puzzle: &Puzzle,
    cell: Cell,
    nearly_full: &[Clue],
    starved: &Clue,
) -> Option<Vec<Clue>> {
    let only = CellSet::only(cell);
    let mut needed = Vec::from_iter(
        nearly_full
            .iter()
            .filter(|clue| clue.cells.meets(only))
            .copied(),
    );
    if needed
        .iter()
        .any(|clue| starves(starved, clue.cells.without(only)))
    {
        return None;
    }
    let mut place = 0;
    while place < needed.len() {
        let dropped = needed.remove(place);
        if !starves(starved, ruled_out_by(puzzle, cell, &needed)) {
            needed.insert(place, dropped);
            place += 1;
        }
    }
    Some(needed)
}

#[inline(always)]
fn starves(clue: &Clue, ruled_out: CellSet) -> bool {
    match clue.count {
        1 => ruled_out.covers(clue.cells),
        count => clue.cells.meets(ruled_out) && clue.cells.without(ruled_out).count() < count,
    }
}

/// Joins the cells that starve one clue into as few steps as stay easy to follow.
fn gather(starved: &Clue, mut crowders: Vec<(Cell, Vec<Clue>)>) -> Vec<Step> {
    crowders.sort_by_key(|(_, filled)| filled.len());
    let mut groups: Vec<(CellSet, Vec<Clue>)> = Vec::new();
    for (cell, filled) in crowders {
        if let Some((cells, named)) = groups.last_mut() {
            let new = Vec::from_iter(filled.iter().filter(|clue| !named.contains(clue)));
            if named.len() + new.len() <= MOST_FILLED {
                *cells = cells.or(CellSet::only(cell));
                named.extend(new);
                continue;
            }
        }
        groups.push((CellSet::only(cell), filled));
    }
    let step = |(cells, filled)| {
        let reason = Reason::Crowding {
            starved: *starved,
            filled,
        };
        Step::new(reason, Marks::all(Content::Empty, cells))
    };
    groups.into_iter().map(step).collect()
}
