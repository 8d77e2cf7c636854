//! What a game wants a front end to do about a key or a menu choice. Each front end asks the
//! questions in its own way, and the game checks the answers.

use std::rc::Rc;

use super::notation::Notation;
use crate::engine::board::Cell;
use crate::text::Refused;

/// A move whose type has been erased. It can only be made from a typed one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Command(String);

impl Command {
    pub fn of<R: Notation>(view: &R::View, chosen: &R::Move) -> Self {
        Self(R::command(view, chosen))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Each takes an answer, and says what follows from it or why it will not do.
pub type CellReader = Rc<dyn Fn(Cell) -> Result<Intent, Refused>>;
pub type NameReader = Rc<dyn Fn(&str) -> Result<Intent, Refused>>;

#[derive(Clone)]
pub enum Intent {
    Play(Command),
    /// A move that the player might regret, so a slip of the finger must not play it.
    Confirm {
        question: &'static str,
        command: Command,
    },
    /// A move that is more often a slip than meant. It is not worth a question, only a second key.
    Warn {
        warning: String,
        command: Command,
    },
    AskCell {
        title: &'static str,
        read: CellReader,
    },
    AskName {
        title: &'static str,
        cell: Cell,
        read: NameReader,
    },
    /// Offers a menu, starting at the item in place `first`.
    Choose {
        title: String,
        items: Vec<MenuItem>,
        first: usize,
    },
    Refuse(Refused),
    SaveBoard,
    LoadBoard,
}

impl Intent {
    pub fn play<R: Notation>(view: &R::View, chosen: &R::Move) -> Self {
        Self::Play(Command::of::<R>(view, chosen))
    }
}

#[derive(Clone)]
pub struct MenuItem {
    pub key: char,
    pub label: &'static str,
    pub intent: Intent,
}

impl MenuItem {
    pub fn new(key: char, label: &'static str, intent: Intent) -> Self {
        Self { key, label, intent }
    }
}
