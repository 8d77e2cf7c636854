//! What the mouse is doing, from when a button goes down until it comes up.

use ratatui::layout::Position;

use crate::engine::board::Cell;
use crate::engine::rules::MouseButton;
use crate::tui::framework::{Clicks, Message};

pub struct Gesture {
    button: MouseButton,
    start: Position,
    end: Position,
    /// The cells that the mouse has passed over, in order.
    cells: Vec<Cell>,
    /// Whether it began in a way that makes a click of it suspect.
    pub is_stray: bool,
}

impl Gesture {
    pub fn new(button: MouseButton, start: Position, is_stray: bool) -> Self {
        Self {
            button,
            start,
            end: start,
            cells: Vec::new(),
            is_stray,
        }
    }

    /// Whether it marks cells, and is no click.
    fn is_run(&self) -> bool {
        self.button == MouseButton::Marking || self.cells.len() > 1
    }

    /// Follows the mouse to a new place. Returns the message that shows how far a run has got.
    pub fn move_to(&mut self, position: Position, clicks: &Clicks) -> Option<Message> {
        if self.button == MouseButton::Choosing
            && !matches!(clicks.at(self.start), Message::Cell(_))
        {
            return None;
        }
        // A quick mouse is reported only every few columns, and must not skip the cells between.
        for point in line(self.end, position) {
            if let Message::Cell(cell) = clicks.at(point)
                && !self.cells.contains(&cell)
            {
                self.cells.push(cell);
            }
        }
        self.end = position;
        self.is_run()
            .then(|| Message::Marking(self.button, self.cells.clone()))
    }

    /// Whether letting go here makes it a click, which must end on the thing where it began.
    pub fn is_click_at(&self, end: Position, clicks: &Clicks) -> bool {
        !self.is_run() && clicks.is_same_target(self.start, end)
    }

    /// The message for a run that has ended, or that something else has cut short.
    pub fn into_marks(self) -> Option<Message> {
        self.is_run()
            .then_some(Message::Marked(self.button, self.cells))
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
