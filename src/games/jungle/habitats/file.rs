//! A puzzle of habitats as a file: a line for each row, with the name of each cell's habitat.

use std::collections::BTreeMap;

use super::{bare_board, with_habitats};
use crate::engine::board::{Cell, Grid};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{ClueName, Puzzle};
use crate::text::Fault;
use crate::text::grid::{self, Format};

const FORMAT: Format = Format {
    noun: "puzzle",
    how_to_write: "Write one line a row, with a letter or a number for each cell's habitat.",
    largest_side: CellSet::LARGEST_SIDE,
};

pub fn write(puzzle: &Puzzle) -> Vec<String> {
    let mut letters = Grid::filled(puzzle.size, '?');
    for clue in puzzle.clues() {
        if let ClueName::Area(letter) = clue.name {
            clue.cells
                .cells()
                .into_iter()
                .for_each(|cell| letters[cell] = letter);
        }
    }
    letters.to_lines(|cell| letters[cell])
}

pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let rows = FORMAT.read_names(&grid::lines(text), "habitat")?;
    let mut habitats: BTreeMap<(usize, &str), CellSet> = BTreeMap::new();
    for (row, names) in rows.iter().enumerate() {
        for (col, name) in names.iter().enumerate() {
            // Going by length first puts 10 after 9.
            let cells = habitats.entry((name.len(), name)).or_default();
            *cells = cells.or(CellSet::only(Cell::new(row, col)));
        }
    }
    let letters = letters_for(&Vec::from_iter(habitats.keys().map(|&(_, name)| name)));
    Ok(with_habitats(
        bare_board(rows.len()),
        letters.into_iter().zip(habitats.into_values()),
    ))
}

/// Habitats keep their own letters if they can. Otherwise they are lettered in order.
fn letters_for(names: &[&str]) -> Vec<char> {
    let own = names
        .iter()
        .map(|name| name.parse().ok().filter(char::is_ascii_uppercase));
    own.collect::<Option<_>>()
        .unwrap_or_else(|| ('A'..).take(names.len()).collect())
}
