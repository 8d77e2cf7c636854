//! What a move would tell, as labels to draw over the board.

use crate::engine::board::{Cell, Line};
use crate::engine::rules::Report;
use crate::text::{Phrase, Tone};

#[derive(Debug, Clone, Default)]
pub struct Sketch {
    /// One sentence.
    pub caption: String,
    /// The labels. If a cell is listed twice, the later label is drawn.
    pub cells: Vec<SketchCell>,
    /// Rows and columns whose names and totals take the colour of a clue.
    pub lines: Vec<(Line, Tone)>,
    /// Small pictures to show beside the board, where there is room.
    pub insets: Vec<Inset>,
    /// What the dangerous cells mean, to be shown beside a move that lost the game.
    pub danger: Option<Report>,
}

/// A picture made of text, as its lines. Each part of a line is one cell, one column wide.
#[derive(Debug, Clone)]
pub struct Inset(pub Vec<Phrase>);

#[derive(Debug, Clone)]
pub struct SketchCell {
    pub cell: Cell,
    /// At most three columns wide. If it is empty, the cell keeps its own.
    pub label: String,
    pub shade: Shade,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shade {
    /// What matters most, such as a hit.
    Key,
    /// Cells that the move could not tell apart have the same number, from 1 up.
    Group(usize),
    Danger,
    /// In one of a hint's clues, or in two, by their numbers from 0.
    Clues(usize, Option<usize>),
    /// In an area that a hint speaks of, and perhaps in one of its lines too.
    Area {
        number: usize,
        is_in_a_line: bool,
    },
    /// In a row or a column that a hint speaks of, on a board of areas.
    Line,
    /// Supposed or proved to be empty.
    Cleared,
    /// Ruled out by what a hint supposes. It darkens any shade that the cell had before.
    Struck,
}

impl Sketch {
    /// A sketch with nothing dangerous on it.
    pub fn new(caption: impl Into<String>, cells: Vec<SketchCell>) -> Self {
        Self {
            caption: caption.into(),
            cells,
            ..Self::default()
        }
    }
}

impl SketchCell {
    pub fn new(cell: Cell, label: impl ToString, shade: Shade) -> Self {
        let label = label.to_string();
        Self { cell, label, shade }
    }
}
