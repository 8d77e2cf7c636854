//! What a move would tell, as labels to draw over the board.

use crate::engine::board::Cell;
use crate::engine::rules::Report;

#[derive(Debug, Clone, Default)]
pub struct Sketch {
    /// One sentence.
    pub caption: String,
    /// Where two name the same cell, the later one is drawn.
    pub cells: Vec<SketchCell>,
    /// What the dangerous cells mean, to be shown beside a move that lost the game.
    pub danger: Option<Report>,
}

#[derive(Debug, Clone)]
pub struct SketchCell {
    pub cell: Cell,
    /// At most three columns wide.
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
}

impl SketchCell {
    pub fn new(cell: Cell, label: impl ToString, shade: Shade) -> Self {
        let label = label.to_string();
        Self { cell, label, shade }
    }
}
