//! Small pictures of the ways to fit a clue's two pieces.

use crate::engine::board::Cell;
use crate::engine::coaching::Inset;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, ways};
use crate::text::{Phrase, Tone};

/// More than these are checked sooner by the words.
pub const MOST_WAYS: usize = 6;

/// Takes what is left of a clue, and its colour.
pub fn ways_to_fit(clue: &Clue, tone: Tone) -> Vec<Inset> {
    let ways = ways(clue.cells);
    if clue.count != 2 || !(2..=MOST_WAYS).contains(&ways.len()) {
        return Vec::new();
    }
    let cells = clue.cells.cells();
    let range = |of: fn(&Cell) -> usize| {
        let all = cells.iter().map(of);
        all.clone().min().unwrap_or(0)..=all.max().unwrap_or(0)
    };
    let row_of = |way: CellSet, row| {
        let cells = range(|cell| cell.col).map(|col| Cell::new(row, col));
        cells.fold(Phrase::default(), |line, cell| {
            match (clue.cells.contains(cell), way.contains(cell)) {
                (_, true) => line.then(tone, "◆"),
                (true, _) => line.then(tone, "·"),
                _ => line.then(Tone::Dim, "░"),
            }
        })
    };
    let picture = |way| Inset(range(|cell| cell.row).map(|row| row_of(way, row)).collect());
    ways.into_iter().map(picture).collect()
}
