//! What the mouse is doing, from when a button goes down until it comes up.

use ratatui::layout::{Direction as Axis, Position};

use crate::engine::board::Cell;
use crate::engine::rules::MouseButton;
use crate::tui::framework::{Clicks, Message};

/// A line of text is about as high as this many columns are wide.
const COLUMNS_IN_A_LINE: u16 = 2;
/// A hand may slip by a line as it sets off. After this many columns, its way is clear.
const PAST_A_SLIP: u16 = 2 * COLUMNS_IN_A_LINE;

pub struct Gesture {
    button: MouseButton,
    start: Position,
    /// The way that a run goes, once that is clear.
    axis: Option<Axis>,
    /// The cells from the start to the mouse, along one row or column.
    cells: Vec<Cell>,
    /// Whether it has ever reached a second cell. From then on it is no click.
    is_run: bool,
    /// Whether it began in a way that makes a click of it suspect.
    pub is_stray: bool,
}

impl Gesture {
    pub fn new(button: MouseButton, start: Position, is_stray: bool) -> Self {
        Self {
            button,
            start,
            axis: None,
            cells: Vec::new(),
            is_run: false,
            is_stray,
        }
    }

    /// Follows the mouse to a new place. Returns the message that shows how far a run has got.
    pub fn move_to(&mut self, position: Position, clicks: &Clicks) -> Option<Message> {
        if self.button == MouseButton::Choosing
            && !matches!(clicks.at(self.start), Message::Cell(_))
        {
            return None;
        }
        let across = self.start.x.abs_diff(position.x);
        let down = self
            .start
            .y
            .abs_diff(position.y)
            .saturating_mul(COLUMNS_IN_A_LINE);
        let likelier = if across >= down {
            Axis::Horizontal
        } else {
            Axis::Vertical
        };
        let axis = self.axis.unwrap_or(likelier);
        self.cells = self.cells_along(axis, position, clicks);
        if self.cells.len() > 1 {
            self.is_run = true;
            if across.max(down) >= PAST_A_SLIP {
                self.axis = Some(axis);
            }
        }
        self.is_run
            .then(|| Message::Marking(self.button, self.cells.clone()))
    }

    /// The cells that lie level with the start, as far as the mouse has come along the axis.
    fn cells_along(&self, axis: Axis, mouse: Position, clicks: &Clicks) -> Vec<Cell> {
        let Position { x, y } = self.start;
        let points = match axis {
            Axis::Horizontal => Vec::from_iter(span(x, mouse.x).map(|x| Position { x, y })),
            Axis::Vertical => Vec::from_iter(span(y, mouse.y).map(|y| Position { x, y })),
        };
        let mut cells = Vec::from_iter(points.into_iter().filter_map(
            |point| match clicks.at(point) {
                Message::Cell(cell) => Some(cell),
                _ => None,
            },
        ));
        cells.dedup();
        cells
    }

    /// The message if letting go here makes it a click, which must end on the thing where it began.
    pub fn click_at(&self, end: Position, clicks: &Clicks) -> Option<Message> {
        if self.is_run || !clicks.is_same_target(self.start, end) {
            return None;
        }
        match (self.button, clicks.at(end)) {
            (MouseButton::Choosing, message) => Some(message),
            (MouseButton::Marking, Message::Cell(cell)) => Some(Message::RightClick(cell)),
            (MouseButton::Marking, _) => None,
        }
    }

    /// The message for a run that has ended, or that something else has cut short.
    pub fn into_marks(self) -> Option<Message> {
        self.is_run
            .then_some(Message::Marked(self.button, self.cells))
    }
}

/// The numbers from one to another, up or down, with both ends.
fn span(from: u16, to: u16) -> impl Iterator<Item = u16> {
    (0..=from.abs_diff(to)).map(move |step| if from < to { from + step } else { from - step })
}
