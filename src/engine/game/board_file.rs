//! How a mode reads and writes its boards: as files, and for some puzzles as links.

use super::parameter::Parameter;
use super::recipe::Recipe;
use crate::engine::board::{BoardPlan, BoardSource, Drawing};
use crate::text::Fault;
use crate::text::link::LinkFormat;

/// Names the mode that a file is for. It takes the text, the name of the mode in force, and warnings.
pub type ModeOf = fn(&str, &str, &mut Vec<Fault>) -> Result<&'static str, Fault>;

/// A kind of file that holds a board.
#[derive(Debug)]
pub struct BoardFile {
    /// Its name as a flag and in sentences: "map".
    pub key: &'static str,
    pub help: &'static str,
    pub usual_name: &'static str,
    /// What stands on its boards: "animal".
    pub piece: &'static str,
    /// The largest file that is read. It must have room for the largest that can be written.
    pub limit_mib: u64,
    /// Whether a file of the usual name in the current folder is offered unasked.
    pub is_offered: bool,
    /// The parameter that counts the file's pieces.
    pub counted_by: Option<&'static Parameter>,
    pub resembles: fn(&str) -> Likeness,
    /// Reads the text of a file, or a link, adding to a list of warnings.
    pub read: fn(&str, &mut Vec<Fault>) -> Result<BoardSource, Fault>,
    /// For a format that several modes share.
    pub mode_of: Option<ModeOf>,
    /// `None` if the arcade only reads such files.
    pub write: Option<fn(&BoardPlan) -> String>,
    /// The board that a seed gives, in a game where a file could hold that very board.
    pub of_seed: Option<fn(&Recipe) -> BoardPlan>,
    /// For a puzzle that other programs play too.
    pub links: Option<Links>,
}

#[derive(Debug)]
pub struct Links {
    pub format: &'static LinkFormat,
    pub write: fn(&Drawing) -> Portable,
}

impl BoardFile {
    pub fn likeness(&self, text: &str) -> Likeness {
        if text.len() as u64 > self.limit_mib << 20 {
            return Likeness::None;
        }
        let links = self.links.as_ref().filter(|links| links.format.is_in(text));
        (self.resembles)(text).max(links.map_or(Likeness::None, |_| Likeness::Linked))
    }
}

/// How much some text looks like a board of one kind. The text is read as whatever ranks highest,
/// so a grid comes before a link, which may only say where it was copied from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    Possible,
    /// It has only a line that goes with such a grid, such as the one that lists a fleet.
    Heading,
    /// One line of it could be a whole grid, but for some fault.
    OneLine,
    /// It has a link to one, which may be faulty.
    Linked,
    /// It has the rows of one, and some fault.
    Faulty,
    /// There is such a board in it, whatever else there is.
    Certain,
}

/// A puzzle on one line, for someone who may not have the arcade.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Portable {
    Link(String),
    /// Its rows, joined by `/`. This is for a puzzle that no link can hold.
    Grid(String),
}

impl Portable {
    pub fn text(&self) -> &str {
        let (Self::Link(text) | Self::Grid(text)) = self;
        text
    }

    pub fn link(&self) -> Option<&str> {
        matches!(self, Self::Link(_)).then(|| self.text())
    }

    /// The words that go before it in the help.
    pub fn introduction(&self) -> &'static str {
        match self {
            Self::Link(_) => "This link opens the puzzle in a browser, or in the arcade:",
            Self::Grid(_) => "No link can hold this puzzle. Its grid opens it in the arcade:",
        }
    }
}
