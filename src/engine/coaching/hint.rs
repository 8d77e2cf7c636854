//! A hint as the player is told it: a page each time that they ask, and then a command.
//!
//! Whoever gives a hint words all of it, so a front end has only to show the next page.

use super::sketch::Sketch;
use crate::engine::board::{Cell, Grid};
use crate::text::Phrase;

#[derive(Debug, Clone)]
pub struct Hint {
    /// For a screen, where each page takes the place of the last. There is at least one.
    pub pages: Vec<HintPage>,
    /// For plain mode, which has no board to draw on, and where earlier lines stay in view: the
    /// lines to print each time that the player asks. There is at least one passage.
    pub passages: Vec<Vec<String>>,
    /// The move that does all that the hint says.
    pub command: String,
    /// Every cell that holds a piece, if the hint has worked that out. Pencil marks are checked
    /// against it.
    pub solution: Option<Grid<bool>>,
}

#[derive(Debug, Clone)]
pub struct HintPage {
    pub title: String,
    /// What earlier pages said, to be kept in view if there is room.
    pub recap: Vec<Phrase>,
    pub lines: Vec<Phrase>,
    /// What to draw over the board. A page without one is short enough for the message line.
    pub sketch: Option<Sketch>,
    pub after: AfterPage,
}

/// What a page leads to. The words follow the name of the key that asks for a hint.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterPage {
    /// Asking again turns the page.
    NextPage(&'static str),
    /// Asking again plays the hint's command.
    Play(&'static str),
    /// The page names this cell, and leaves it to the player.
    Answer(Cell),
}

/// Some words, and what to draw over the board with them.
#[derive(Debug, Clone)]
pub struct Explanation {
    pub words: Phrase,
    pub sketch: Sketch,
}

/// A puzzle's hint comes in three stages, so that a player can stop once they see the rest.
#[derive(Debug, Clone, Copy, strum::Display)]
pub enum HintStage {
    #[strum(serialize = "Hint 1 of 3")]
    WhereToLook,
    #[strum(serialize = "Hint 2 of 3")]
    Why,
    #[strum(serialize = "Hint 3 of 3")]
    Answer,
}

impl Hint {
    /// Ends a passage that is not the last.
    pub const MORE: &str = "Type hint for more.";

    /// A hint that gives its move and its reason in one go.
    pub fn at_once(reason: &str, command: &str, cell: Cell) -> Self {
        let page = HintPage {
            title: "Hint".into(),
            recap: Vec::new(),
            lines: vec![reason.into()],
            sketch: None,
            after: AfterPage::Answer(cell),
        };
        Self {
            pages: vec![page],
            passages: vec![vec![format!("Hint: {reason} Type {command}")]],
            command: command.into(),
            solution: None,
        }
    }
}

impl HintPage {
    pub fn new(title: impl ToString, shown: &Explanation, after: AfterPage) -> Self {
        Self {
            title: title.to_string(),
            recap: Vec::new(),
            lines: vec![shown.words.clone()],
            sketch: Some(shown.sketch.clone()),
            after,
        }
    }
}
