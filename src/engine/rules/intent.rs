//! What a key, a click or a menu choice means to a game.

use std::rc::Rc;

use crate::engine::board::{Cell, Direction};
use crate::text::Refused;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardInput {
    Direction(Direction),
    /// Enter on the cursor's cell, or a click on a cell.
    Choose(Cell),
    /// A key that the player has bound to nothing else.
    Key(char),
}

/// In each of these, a move is written as its command.
#[derive(Clone)]
pub enum Intent {
    Play(String),
    /// A move that is more often a slip of the finger than meant, so it waits to be confirmed.
    Warn {
        warning: String,
        command: String,
    },
    Ask(Question),
    Refuse(Refused),
}

/// Each takes an answer, and says what follows from it or why it will not do.
pub type CellReader = Rc<dyn Fn(Cell) -> Result<Intent, Refused>>;
pub type NameReader = Rc<dyn Fn(&str) -> Result<Intent, Refused>>;

/// Each front end asks these in its own way, and the game checks the answers.
#[derive(Clone)]
pub enum Question {
    /// Whether to play a move that the player might regret.
    YesOrNo {
        question: &'static str,
        command: String,
    },
    /// Where there is a cursor, its cell is the answer.
    Cell(CellReader),
    Name {
        title: &'static str,
        cell: Cell,
        read: NameReader,
    },
    /// `first` is the index of the item that is selected when the menu opens.
    Menu {
        title: String,
        items: Vec<MenuItem>,
        first: usize,
    },
    FileToSave,
    FileToLoad,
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
