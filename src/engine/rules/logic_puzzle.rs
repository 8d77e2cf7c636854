//! The extra abilities of a logic puzzle, in which a move says what some cells hold.

use crate::engine::board::{Cell, Content, Line};

/// A puzzle's view implements this.
pub trait LogicPuzzle {
    fn style(&self) -> PuzzleStyle;

    /// What it calls a content on a key: "ship", "water".
    fn word_for(&self, content: Content) -> &'static str;

    fn content_at(&self, cell: Cell) -> Option<Content>;

    fn total(&self, line: Line) -> Option<usize>;

    /// Every clue that shows, a sentence each.
    fn clues_in_words(&self) -> Vec<String>;

    /// How many cells `finish` would mark from this one.
    fn finishable(&self, cell: Cell) -> usize;

    /// Whether one piece can cover a run of cells.
    fn has_long_pieces(&self) -> bool {
        false
    }

    fn is_trying_an_idea(&self) -> bool {
        false
    }

    /// Whether the player has asked if their marks are right.
    fn was_checked(&self) -> bool {
        false
    }

    /// The right moves that nothing on the board had proved.
    fn guesses(&self) -> usize {
        0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleStyle {
    /// Each move is checked and may uncover a clue, so none can be taken back.
    Unfolding,
    /// Marks are the player's own, and can be changed until they are right.
    Paper,
}

/// The words of the moves that are followed by cells, besides those of [`Content`].
pub const ERASE: &str = "erase";
pub const FINISH: &str = "finish";

/// The moves on paper that name no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Edit {
    Undo,
    Redo,
    Restart,
    Check,
    /// Starts an idea, whose marks are then either kept or dropped together.
    Try,
    Keep,
    Drop,
}
