//! What screens are told: by a key, by a click, or by a dialog that has closed.

use std::path::PathBuf;

use jiff::civil::Date;

use crate::config::keys::{Action, Key};
use crate::engine::board::{Cell, Direction};
use crate::engine::rules::{BoardInput, Intent, MouseButton};
use crate::text::clean_typed;

#[derive(Clone)]
pub enum Message {
    Action(Action),
    /// A key that is bound to no action here, or that is meant for a text field.
    Key(Key),
    /// Shift with an arrow, where that marks a run.
    Stretch(Direction),
    Paste(Pasted),
    Wheel(Direction),
    /// A cell of the board that the player has clicked, or has typed into a dialog.
    Cell(Cell),
    /// A cell that the cursor is to go to, and no more.
    MoveTo(Cell),
    /// A cell that has been clicked with the marking button.
    RightClick(Cell),
    /// The cells that a button has been dragged over, while it is still down.
    Marking(MouseButton, Vec<Cell>),
    /// The same, once it has been let go.
    Marked(MouseButton, Vec<Cell>),
    /// A click on nothing in particular.
    Nothing,
    /// A click on a row of the screen's list.
    Row(usize),

    /// What a game's menu or question has come to.
    Intent(Intent),
    /// What a dialog has done, in a sentence.
    Told(String),
    /// A file that the player has chosen. `None` if they want none.
    File(Option<PathBuf>),
    /// A day of the calendar.
    Day(Date),
    /// A click on one of the screen's buttons or tabs, by its index.
    Button(usize),
    /// A yes: from a Start button, or from the screen above as it closes.
    Confirmed,
}

impl Message {
    pub fn action(&self) -> Option<Action> {
        match self {
            Self::Action(action) => Some(*action),
            _ => None,
        }
    }

    /// What it is to a board whose cursor is on this cell.
    pub fn as_input(&self, cursor: Cell) -> Option<BoardInput> {
        Some(match *self {
            Self::Action(Action::Select) => BoardInput::Choose(cursor),
            Self::Cell(cell) => BoardInput::Choose(cell),
            Self::Action(Action::Tool(tool)) => BoardInput::Tool(tool, cursor),
            Self::Action(action) => BoardInput::Direction(action.direction()?),
            Self::RightClick(cell) => BoardInput::RightClick(cell),
            Self::Marked(button, ref cells) => BoardInput::Drag(button, cells.clone()),
            Self::Key(Key::Char(key)) => BoardInput::Key(key),
            _ => return None,
        })
    }

    /// Where an arrow key or its equal points. Tab goes down.
    pub fn direction(&self) -> Option<Direction> {
        match self {
            Self::Action(action) => action.direction(),
            Self::Key(Key::BackTab) => Some(Direction::Up),
            Self::Key(Key::Tab) => Some(Direction::Down),
            _ => None,
        }
    }

    /// Left or right, if that is where it points.
    pub fn side(&self) -> Option<Direction> {
        self.direction()
            .filter(|direction| matches!(direction, Direction::Left | Direction::Right))
    }
}

/// Text that was pasted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pasted(String);

impl Pasted {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    /// As one line, which is safe to show.
    pub fn line(&self) -> String {
        clean_typed(self.0.trim())
    }

    /// With its lines, tabs and spaces, for a parser.
    pub fn whole(&self) -> &str {
        &self.0
    }
}
