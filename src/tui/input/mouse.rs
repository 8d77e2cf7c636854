//! What the mouse is doing, from when a button goes down until it comes up.

use ratatui::layout::Position;

use crate::engine::board::Cell;
use crate::tui::framework::{Clicks, Message};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Choosing,
    /// The right button or, for those who have none, the left one with Ctrl or Alt.
    Marking,
}

pub enum Gesture {
    /// It counts only if it ends on the thing where it began.
    Click { start: Position, is_stray: bool },
    /// The cells that the mouse has passed over, in order, and where it is now.
    Run { cells: Vec<Cell>, end: Position },
}

impl Gesture {
    pub fn run_from(start: Position) -> Self {
        let cells = Vec::new();
        Self::Run { cells, end: start }
    }

    /// Follows the mouse to a new place. Returns the message that shows how far a run has got.
    pub fn move_to(&mut self, position: Position, clicks: &Clicks) -> Option<Message> {
        let Self::Run { cells, end } = self else {
            return None;
        };
        // A quick mouse is reported only every few columns, and must not skip the cells between.
        for point in line(*end, position) {
            if let Message::Cell(cell) = clicks.at(point)
                && !cells.contains(&cell)
            {
                cells.push(cell);
            }
        }
        *end = position;
        Some(Message::Marking(cells.clone()))
    }

    /// The message for a gesture that something else has cut short. Marks are kept.
    pub fn interrupt(self) -> Option<Message> {
        match self {
            Self::Click { .. } => None,
            Self::Run { cells, .. } => Some(Message::Marked(cells)),
        }
    }
}

/// The points of a straight line, with both of its ends.
fn line(from: Position, to: Position) -> Vec<Position> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    let between = |start: u16, end: u16, step: u16| {
        let share = f64::from(step) / f64::from(steps);
        let distance = f64::from(end) - f64::from(start);
        (f64::from(start) + share * distance).round() as u16
    };
    let point = |step| Position::new(between(from.x, to.x, step), between(from.y, to.y, step));
    (0..=steps).map(point).collect()
}
