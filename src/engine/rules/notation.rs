//! A game as text: commands in, and sentences, letters and JSON out.

use serde_json::{Value, json};

use super::intent::MenuItem;
use super::machine::Rules;
use crate::engine::board::{Cell, Grid};
use crate::text::{Phrase, Refused};

/// Where a method takes a `secret`, it is given only once the game is over.
pub trait Notation: Rules {
    fn parse(view: &Self::View, command: &str) -> Result<Self::Move, Refused>;
    /// The standard command for a move, which [`parse`](Self::parse) reads back.
    fn command(view: &Self::View, chosen: &Self::Move) -> String;
    /// The message before the first move.
    fn welcome(view: &Self::View) -> Phrase;
    fn outcome(view: &Self::View, outcome: &Self::Outcome) -> Phrase;
    fn refusal(view: &Self::View, refusal: &Self::Refusal) -> String;
    /// The board as the rules spell it.
    fn letters(view: &Self::View, secret: Option<&Self::Secret>) -> Grid<String>;

    /// How far the game has come, in a few words. `None` leaves it to the score.
    fn progress(_view: &Self::View) -> Option<String> {
        None
    }

    /// What there is to know besides the board.
    fn reports(_view: &Self::View, _secret: Option<&Self::Secret>) -> Vec<Report> {
        Vec::new()
    }

    /// The choices of a game that is played from a menu. Empty where a move is a cell.
    fn menu(_view: &Self::View) -> Vec<MenuItem> {
        Vec::new()
    }

    /// Whether something may still be hidden on a cell, as far as its own face shows.
    fn can_mark(_view: &Self::View, _cell: Cell) -> bool {
        true
    }

    /// What the clue on a cell says, spelled out.
    fn reminder(_view: &Self::View, _cell: Cell) -> Option<Reminder> {
        None
    }

    /// What the player has seen that belongs in the game's collection.
    fn discoveries(_view: &Self::View) -> Vec<String> {
        Vec::new()
    }

    /// Boards for the review to show side by side.
    fn route_maps(_view: &Self::View, _secret: &Self::Secret) -> Vec<RouteMap> {
        Vec::new()
    }
}

/// The game's own fields in the JSON protocol. Without a `board` among them, its letters are sent.
pub trait Json: Rules {
    fn json(_view: &Self::View) -> Value {
        json!({})
    }

    fn outcome_json(_outcome: &Self::Outcome) -> Value {
        json!({})
    }

    fn solution(_view: &Self::View, _secret: &Self::Secret) -> Value {
        json!({})
    }
}

/// A few lines under a title, the most important first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub title: String,
    pub lines: Vec<Phrase>,
}

impl Report {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().collect(),
        }
    }

    /// Says this if there is nothing else to say.
    pub fn or(mut self, if_empty: &str) -> Self {
        if self.lines.is_empty() {
            self.lines.push(Phrase::dim(if_empty));
        }
        self
    }
}

/// A captioned board of letters.
#[derive(Debug, Clone)]
pub struct RouteMap {
    pub caption: String,
    pub letters: Grid<String>,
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
