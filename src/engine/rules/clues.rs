//! What the board tells a player who is thinking, beyond its letters.

use crate::engine::board::{Cell, Content, Line, Mark};
use crate::text::Phrase;

/// A game's view implements this. Without it, any cell takes a pencil mark and none has a clue.
pub trait Clues {
    /// Whether something may still be hidden on a cell, going by what that cell shows.
    fn can_mark(&self, _cell: Cell) -> bool {
        true
    }

    /// What the clue on a cell says, spelled out.
    fn reminder(&self, _cell: Cell) -> Option<Reminder> {
        None
    }

    /// Whether a clue should still light a cell up, given the pencil mark on it.
    fn is_open(&self, cell: Cell, mark: Option<Mark>) -> bool {
        self.can_mark(cell) && mark != Some(Mark::Cross)
    }

    /// What the player's moves say that a cell holds, in a game whose moves say so.
    fn content_at(&self, _cell: Cell) -> Option<Content> {
        None
    }

    /// The number in the margin of a row or a column.
    fn total(&self, _line: Line) -> Option<usize> {
        None
    }

    /// The lines that answer a typed word, if it is one that asks about this board.
    fn answer(&self, _word: &str) -> Option<Vec<String>> {
        None
    }
}

/// One clue, restated. It never combines clues, and never gives odds.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Reminder {
    pub title: String,
    pub lines: Vec<Phrase>,
    /// The cells where it says that something is.
    pub lit: Vec<Cell>,
    /// The cells where it says that nothing is.
    pub cleared: Vec<Cell>,
    /// The cells that an enemy could reach.
    pub threatened: Vec<Cell>,
    /// How many cells a move that finishes the clue would mark, in a game that has such a move.
    pub finishable: usize,
}

impl Reminder {
    pub fn new(title: impl Into<String>, line: impl Into<Phrase>) -> Self {
        Self {
            title: title.into(),
            lines: vec![line.into()],
            ..Self::default()
        }
    }
}

/// Whether a board keeps the notes that a player would otherwise keep on paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bookkeeping {
    On,
    Off,
}
