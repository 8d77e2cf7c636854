//! What the board tells a player who is thinking about one cell.

use crate::engine::board::Cell;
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
