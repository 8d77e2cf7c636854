//! Map files. They are written in one form, and read in any form that people save.

use std::collections::BTreeMap;

use crate::engine::board::{BoardPlan, Cell, Grid, Size};
use crate::engine::game::Likeness;
use crate::text::Fault;
use crate::text::grid::{self, Format, Signs, Totals};

const FORMAT: Format = Format {
    noun: "map",
    how_to_write: "Write one line a row, with ~ for an empty cell and X for a treasure.",
    largest_side: Size::MAX_SIDE,
};
const SIGNS: Signs = Signs {
    blanks: "~.-_",
    // The treasure and its look-alikes, of which the last two are Cyrillic and Greek.
    others: "x×✕✖✗✘хχ",
    totals: Totals::None,
};

pub fn write(map: &BoardPlan) -> String {
    let mut marks = Grid::filled(map.size, "~");
    for &cell in map.pieces.keys() {
        marks[cell] = "X";
    }
    marks.rows().map(|row| row.join(" ") + "\n").collect()
}

pub fn resembles(text: &str) -> Likeness {
    match read(text) {
        Ok(_) => Likeness::Certain,
        Err(_) if text.contains(['X', 'x']) && SIGNS.rows_in(&grid::lines(text)) > 1 => {
            Likeness::Faulty
        }
        Err(_) => Likeness::None,
    }
}

pub fn read(text: &str) -> Result<BoardPlan, Fault> {
    let rows = FORMAT.read_signs(&grid::lines(text), &SIGNS)?.rows;
    let size = Size::new(rows.len(), rows[0].len());
    let has_treasure = |cell: &Cell| rows[cell.row][cell.col].is_some();
    let treasures = size.cells().filter(has_treasure);
    let pieces = BTreeMap::from_iter(treasures.map(|cell| (cell, String::new())));
    if pieces.is_empty() {
        let remedy = "Mark at least one cell with X.";
        return Err(Fault::new("the map has no treasure", remedy));
    }
    Ok(BoardPlan { size, pieces })
}
