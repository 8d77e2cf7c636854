//! Spots the clicks that were not aimed at what is now on the screen: the one that only brings
//! the window forward, and the second half of a double click whose first half opened a screen.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// A click this soon after the window gained the focus is the click that focused it.
const FOCUS_CLICK: Duration = Duration::from_millis(200);

#[derive(Debug, Default)]
pub struct StrayClicks {
    /// The last click that changed the screen.
    opening: Option<(Position, Instant)>,
    is_unfocused: bool,
    focused_at: Option<Instant>,
}

impl StrayClicks {
    pub fn focus_lost(&mut self) {
        self.is_unfocused = true;
    }

    pub fn focus_gained(&mut self, now: Instant) {
        self.is_unfocused = false;
        self.focused_at = Some(now);
    }

    pub fn changed_the_screen(&mut self, position: Position, now: Instant) {
        self.opening = Some((position, now));
    }

    /// Whether a click that starts now is one of these.
    pub fn is_stray(&mut self, position: Position, now: Instant) -> bool {
        // The terminal may report the focus before the click that gave it, or after.
        let was_unfocused = std::mem::take(&mut self.is_unfocused);
        let focused_at = self.focused_at.take();
        let was_just_focused = focused_at.is_some_and(|at| now < at + FOCUS_CLICK);
        let is_double = self.opening.is_some_and(|(first, at)| {
            let is_near = position.x.abs_diff(first.x) <= 2 && position.y.abs_diff(first.y) <= 1;
            is_near && now < at + DOUBLE_CLICK
        });
        was_unfocused || was_just_focused || is_double
    }
}
