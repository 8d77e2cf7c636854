//! How a front end may act on a position, without knowing which game it is.

use super::grid::{Cell, Direction};

#[derive(Debug, Clone)]
pub struct Controls {
    pub steering: Steering,
    /// The game's own menu, which stays in view.
    pub commands: Vec<Command>,
}

/// What the direction keys do.
#[derive(Debug, Clone, Copy)]
pub enum Steering {
    /// They move a cursor, and choosing a cell plays it.
    Aim { verb: &'static str },
    /// They move a cursor, and choosing a cell offers the commands for it.
    Survey,
    /// They are the moves.
    Walk(fn(Direction) -> &'static str),
}

#[derive(Debug, Clone)]
pub struct Command {
    pub key: char,
    pub label: &'static str,
    pub effect: Effect,
}

#[derive(Debug, Clone)]
pub enum Effect {
    Play(&'static str),
    /// Plays a move that the player might regret, so a slip of the finger must not.
    Confirm {
        question: &'static str,
        command: &'static str,
    },
    Ask(Question),
    /// The command cannot be used now, for this reason.
    Unavailable(String),
    SaveBoard,
    LoadBoard,
}

/// A command that needs a cell, and perhaps a name after it.
#[derive(Debug, Clone, Copy)]
pub struct Question {
    pub verb: &'static str,
    pub needs_name: bool,
}

impl Question {
    pub fn command(self, cell: Cell, name: &str) -> String {
        format!("{} {} {} {name}", self.verb, cell.row, cell.col)
    }
}
