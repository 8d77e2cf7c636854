//! Marks a run of cells from the keyboard: each cell that the cursor passes, at one key a cell.

use crate::config::keys::Action;
use crate::engine::board::Cell;
use crate::engine::rules::{Banner, BoardInput, Control, Tip};
use crate::tui::controls::cursor::Cursor;
use crate::tui::framework::Message;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Run {
    #[default]
    None,
    /// From this cell, for as long as Shift is held with the arrows. Not every terminal tells.
    Shifted(Cell),
    /// From this cell, by the run key. It goes on until the player does anything but move.
    Latched(Cell),
}

pub enum Step {
    Marks(BoardInput),
    Ends,
    /// The message has nothing to do with a run, and has ended any that there was.
    Unrelated,
}

impl Run {
    /// Moves the cursor, if the message takes a run further.
    pub fn follow(&mut self, message: &Message, cursor: &mut Cursor) -> Step {
        let from = cursor.cell;
        let (run, start) = match (std::mem::take(self), message) {
            (Self::Latched(_), Message::Action(Action::Run | Action::Back)) => return Step::Ends,
            (_, Message::Action(Action::Run)) => (Self::Latched(from), from),
            (Self::None, Message::Stretch(_)) => (Self::Shifted(from), from),
            (run @ (Self::Shifted(start) | Self::Latched(start)), Message::Stretch(_)) => {
                (run, start)
            }
            (run @ Self::Latched(start), Message::Action(action))
                if Cursor::is_moved_by(*action) =>
            {
                (run, start)
            }
            _ => return Step::Unrelated,
        };
        *self = run;
        cursor.steer(message);
        let passed = between(from, cursor.cell);
        Step::Marks(BoardInput::Run { start, passed })
    }

    /// What to keep beside the board while the plain arrows make marks.
    pub fn banner(self) -> Option<Banner> {
        matches!(self, Self::Latched(_)).then(|| Banner {
            title: "Marking a run",
            tips: vec![
                Tip(Control::Arrows, "mark as they go"),
                Tip(Control::Run, "ends it"),
            ],
        })
    }
}

/// The cells from one to another in the same row or column, with both.
fn between(a: Cell, b: Cell) -> Vec<Cell> {
    let (first, last) = (a.min(b), a.max(b));
    let row_of = |row| (first.col..=last.col).map(move |col| Cell::new(row, col));
    (first.row..=last.row).flat_map(row_of).collect()
}
