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

    /// Moves the cursor or scrolls the board. Returns false if the message does neither.
    pub fn steer(&mut self, message: &Message) -> bool {
        let (direction, steps) = match *message {
            Message::Wheel(direction) => {
                self.board.scroll(direction);
                self.cell = self.board.confine(self.cell);
                return true;
            }
            Message::MoveTo(cell) => {
                self.cell = cell;
                return true;
            }
            Message::Action(Action::PageUp) => (Direction::Up, PAGE),
            Message::Action(Action::PageDown) => (Direction::Down, PAGE),
            Message::Action(Action::First) => (Direction::Left, self.size.cols),
            Message::Action(Action::Last) => (Direction::Right, self.size.cols),
            _ => match message.action().and_then(Action::direction) {
                Some(direction) => (direction, 1),
                None => return false,
            },
        };
        self.cell = self.size.slide(self.cell, direction, steps);
        true
    }
}
