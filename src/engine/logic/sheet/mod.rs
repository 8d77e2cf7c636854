//! What every logic puzzle shows its player, and all that follows from that without any reasoning:
//! its moves as commands, its clues in words, and its JSON.

mod bookkeeping;
mod commands;
mod controls;

mod terms;

use std::sync::Arc;

use serde_json::{Value, json};

use super::CellSet;
use super::solver::{ClueName, Fleet, Marks, Puzzle};
use crate::engine::board::{Cell, Content, Grid, Line};

pub use commands::{Change, Edit};
pub use controls::{PROMPT, help};

pub use terms::Terms;

/// A puzzle with the marks on it.
#[derive(Clone)]
pub struct Sheet {
    pub terms: &'static Terms,
    pub puzzle: Arc<Puzzle>,
    pub marks: Marks,
}

impl Sheet {
    pub fn new(terms: &'static Terms, puzzle: Puzzle) -> Self {
        Self {
            terms,
            marks: puzzle.given,
            puzzle: Arc::new(puzzle),
        }
    }

    pub fn with_marks(&self, marks: Marks) -> Self {
        Self {
            marks,
            ..self.clone()
        }
    }

    pub fn number_at(&self, cell: Cell) -> Option<usize> {
        self.puzzle.clues().iter().find_map(|clue| match clue.name {
            ClueName::Number(own, number) if own == cell => Some(number),
            _ => None,
        })
    }

    /// The letter of the area that a cell is in, in a puzzle that has areas.
    pub fn area_at(&self, cell: Cell) -> Option<char> {
        self.puzzle.clues().iter().find_map(|clue| match clue.name {
            ClueName::Area(letter) if clue.cells.contains(cell) => Some(letter),
            _ => None,
        })
    }

    /// The lengths of the ships that the marks do not show whole, the longest first.
    pub fn lengths_left(&self) -> Vec<usize> {
        let left = |fleet: &Fleet| fleet.left(&fleet.hulls(self.marks));
        self.puzzle.fleet().map_or(Vec::new(), left)
    }

    /// The ships of one length that they do show whole.
    pub fn complete_ships(&self, length: usize) -> Vec<CellSet> {
        let hulls = self
            .puzzle
            .fleet()
            .into_iter()
            .flat_map(|fleet| fleet.hulls(self.marks));
        let whole = hulls.filter(|hull| hull.is_closed() && hull.cells.count() == length);
        whole.map(|hull| hull.cells).collect()
    }

    /// A line's total, unless it goes without saying.
    pub fn total(&self, line: Line) -> Option<usize> {
        let total = self
            .puzzle
            .total(line)
            .filter(|_| self.terms.shows_totals)?;
        Some(total.count)
    }

    /// A cell as JSON spells it.
    pub fn letter_at(&self, cell: Cell) -> char {
        let digit = self
            .number_at(cell)
            .and_then(|number| char::from_digit(number as u32, 10));
        match self.marks.at(cell) {
            None => '.',
            Some(Content::Piece) => 'X',
            Some(Content::Empty) => digit.unwrap_or('-'),
        }
    }

    /// The JSON fields that all logic puzzles have.
    pub fn json(&self) -> Value {
        let size = self.puzzle.size;
        let board = Grid::filled(size, ()).to_lines(|cell| self.letter_at(cell));
        let mut json = json!({ "board": board, "hidden": self.puzzle.hidden });
        if self.terms.shows_totals {
            json["row_totals"] = (0..size.rows)
                .map(|row| self.total(Line::Row(row)))
                .collect();
            json["col_totals"] = (0..size.cols)
                .map(|col| self.total(Line::Col(col)))
                .collect();
        }
        json
    }
}
