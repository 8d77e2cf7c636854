//! The cursor on a board, and the keys that move it.

use crate::config::keys::Action;
use crate::engine::board::{Cell, Direction, Size};
use crate::graphics::BoardState;
use crate::tui::framework::Message;

/// How many rows Page Up and Page Down move.
const PAGE: usize = 10;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub cell: Cell,
    /// How the board is scrolled, and where it was last drawn.
    pub board: BoardState,
    size: Size,
}

impl Cursor {
    pub fn new(cell: Cell, size: Size) -> Self {
        let board = BoardState::default();
        Self { cell, board, size }
    }

    pub fn is_moved_by(action: Action) -> bool {
        slide_of(action).is_some()
    }

    /// Moves the cursor or scrolls the board. Returns false if the message does neither.
    pub fn steer(&mut self, message: &Message) -> bool {
        let slide = match *message {
            Message::Wheel(direction) => {
                self.board.scroll(direction);
                self.cell = self.board.confine(self.cell);
                return true;
            }
            Message::MoveTo(cell) => {
                self.cell = cell;
                return true;
            }
            Message::Stretch(direction) => Some((direction, 1)),
            _ => message.action().and_then(slide_of),
        };
        let Some((direction, steps)) = slide else {
            return false;
        };
        self.cell = self.size.slide(self.cell, direction, steps);
        true
    }
}

/// Which way a key moves the cursor, and by at most how many cells.
fn slide_of(action: Action) -> Option<(Direction, usize)> {
    Some(match action {
        Action::PageUp => (Direction::Up, PAGE),
        Action::PageDown => (Direction::Down, PAGE),
        Action::First => (Direction::Left, Size::MAX_SIDE),
        Action::Last => (Direction::Right, Size::MAX_SIDE),
        _ => (action.direction()?, 1),
    })
}
