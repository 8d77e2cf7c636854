//! What a key, a click or a menu choice means to a game.

use std::rc::Rc;

use crate::engine::board::{Cell, Content, Direction, Mark};
use crate::text::Refused;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BoardInput {
    Direction(Direction),
    /// Enter on the cursor's cell, or a click on a cell.
    Choose(Cell),
    /// A tool's key, with the cursor's cell.
    Tool(Tool, Cell),
    /// A mark that is asked for by name, as in plain mode's `flag B2`.
    Mark(Mark, Cell),
    /// A click on a cell with the marking button.
    RightClick(Cell),
    /// The cells that a button has been dragged over. A drag that came back may have only one.
    Drag(MouseButton, Vec<Cell>),
    /// The cells that a run of marks from the keyboard has just passed over.
    Run {
        start: Cell,
        passed: Vec<Cell>,
    },
    /// A key that the player has bound to nothing else.
    Key(char),
}

/// The keys whose meaning each game decides for itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Flag,
    Cross,
    Undo,
    Clear,
    Confirm,
    Erase,
    CrossRow,
    CrossColumn,
    Redo,
    Restart,
    Check,
    Idea,
    DropIdea,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MouseButton {
    Choosing,
    /// The right button or, for those who have none, the left one with Ctrl or Alt.
    Marking,
}

/// In each of these, a move is written as its command.
#[derive(Clone)]
pub enum Intent {
    Play(String),
    Pick(Pick),
    /// A move that is more often a slip of the finger than meant, so it waits to be confirmed.
    Warn {
        warning: String,
        command: String,
    },
    Pencil(PencilUse),
    Ask(Question),
    Refuse(Refused),
}

/// A move on one cell that cannot be taken back. It is held back if it looks like a slip, such as
/// digging where the player has put a cross.
#[derive(Clone)]
pub struct Pick {
    pub cell: Cell,
    /// What the player hopes to find there.
    pub content: Content,
    pub command: String,
}

/// What can be done with the pencil, whose marks are the player's own notes and no moves.
#[derive(Clone)]
pub enum PencilUse {
    /// Makes a mark, or rubs it out if it is there.
    Toggle(Mark, Cell),
    /// A flag, then a cross, then nothing.
    Cycle(Cell),
    /// Crosses out a run of cells in one stroke or, if it starts on a cross, rubs its crosses out.
    Run(Vec<Cell>),
    /// Crosses out the cells that the clue on this one clears by itself.
    ClearBy(Cell),
    Undo,
    /// Gives a cursor to a player who has none, to make marks with.
    PickUp,
    PutDown,
}

impl Intent {
    /// The move that it leads to, if it leads straight to one.
    pub fn command(&self) -> Option<&str> {
        match self {
            Self::Play(command) | Self::Pick(Pick { command, .. }) | Self::Warn { command, .. } => {
                Some(command)
            }
            Self::Pencil(_) | Self::Ask(_) | Self::Refuse(_) => None,
        }
    }
}

/// Each takes an answer, and says what follows from it or why it will not do.
pub type CellReader = Rc<dyn Fn(Cell) -> Result<Intent, Refused>>;
pub type NameReader = Rc<dyn Fn(&str) -> Result<Intent, Refused>>;

/// Each front end asks these in its own way, and the game checks the answers.
#[derive(Clone)]
pub enum Question {
    /// Whether to play a move that the player might regret.
    YesOrNo {
        question: String,
        command: String,
    },
    /// Where there is a cursor, its cell is the answer.
    Cell(CellReader),
    Name {
        title: &'static str,
        cell: Cell,
        /// The names that the full screen has a picture for.
        pictured: Vec<&'static str>,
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
