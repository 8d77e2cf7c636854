//! A game as text: commands in, and sentences and letters out.

use super::clues::Clues;
use super::controls::Controls;
use super::machine::Rules;
use super::world::{NoWorld, World};
use crate::engine::board::{Grid, Labels, Size};
use crate::text::{Phrase, Refused};

/// Where a method takes a `secret`, it is given only once the game is over.
pub trait Notation: Rules<View: Clues> {
    fn parse(view: &Self::View, command: &str) -> Result<Self::Move, Refused>;
    /// The standard command for a move, which [`parse`](Self::parse) reads back.
    fn command(view: &Self::View, chosen: &Self::Move) -> String;
    /// The message before the first move.
    fn welcome(view: &Self::View) -> Phrase;
    fn outcome(view: &Self::View, outcome: &Self::Outcome) -> Phrase;
    fn refusal(view: &Self::View, refusal: &Self::Refusal) -> String;
    /// The board as the rules spell it.
    fn letters(view: &Self::View, secret: Option<&Self::Secret>) -> Grid<String>;

    /// How far the game has come, in a few words.
    fn progress(view: &Self::View) -> String;

    /// What there is to know besides the board.
    fn reports(_view: &Self::View, _secret: Option<&Self::Secret>) -> Vec<Report> {
        Vec::new()
    }

    /// The board in play, for a game that moves from one board to another. Any other game has the
    /// size of its setup throughout.
    fn frame(_view: &Self::View) -> Option<Frame> {
        None
    }

    /// Without controls of its own, a game is played by choosing cells.
    fn controls(_view: &Self::View) -> Option<&dyn Controls> {
        None
    }

    fn world(&self) -> &dyn World {
        &NoWorld
    }
}

/// Which board is in play, how large it is, and how its cells are named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    /// It changes whenever one board gives way to another. Pencil marks go with the old one.
    pub number: usize,
    pub size: Size,
    pub labels: Labels,
    /// False where the cells only stand for a few things to choose from.
    pub is_a_board: bool,
}

/// A few lines under a title, the most important first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    pub title: String,
    pub lines: Vec<Phrase>,
    /// Whether plain mode keeps its lines apart. It runs those of any other report together.
    pub is_one_a_line: bool,
}

impl Report {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self {
            title: title.into(),
            lines: lines.into_iter().collect(),
            is_one_a_line: false,
        }
    }

    pub fn one_a_line(mut self) -> Self {
        self.is_one_a_line = true;
        self
    }

    /// Says this if there is nothing else to say.
    pub fn or(mut self, if_empty: &str) -> Self {
        if self.lines.is_empty() {
            self.lines.push(Phrase::dim(if_empty));
        }
        self
    }
}
