//! The chosen row of a list, and the rows around it that are in view.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::config::keys::Action;
use crate::engine::grid::Direction;
use crate::tui::canvas::line_of;
use crate::tui::screen::Message;

const PAGE: usize = 10;

#[derive(Debug, Clone, Copy, Default)]
pub struct List {
    pub chosen: usize,
    first: usize,
}

impl List {
    /// Moves the choice if the message is one that does, and returns whether it is.
    pub fn steer(&mut self, message: &Message, length: usize) -> bool {
        let Some(place) = moved(self.chosen, message) else { return false };
        self.chosen = place.min(length.saturating_sub(1));
        true
    }

    /// The rows that fit an area, each with its line.
    pub fn rows(
        &mut self,
        area: Rect,
        length: usize,
    ) -> impl Iterator<Item = (usize, Rect)> + use<> {
        self.visible(area.height.into(), length).zip((0..).map(move |line| line_of(area, line)))
    }

    fn visible(&mut self, height: usize, length: usize) -> Range<usize> {
        self.chosen = self.chosen.min(length.saturating_sub(1));
        self.first = self.first.min(self.chosen).max((self.chosen + 1).saturating_sub(height));
        self.first = self.first.min(length.saturating_sub(height));
        self.first..length.min(self.first + height)
    }
}

/// Where a message moves to in a column of lines, which may be past its end.
pub fn moved(place: usize, message: &Message) -> Option<usize> {
    Some(match (message, message.direction()) {
        (Message::Wheel(Direction::Up), _) | (_, Some(Direction::Up)) => place.saturating_sub(1),
        (Message::Wheel(Direction::Down), _) | (_, Some(Direction::Down)) => {
            place.saturating_add(1)
        }
        (Message::Action(Action::PageUp), _) => place.saturating_sub(PAGE),
        (Message::Action(Action::PageDown), _) => place.saturating_add(PAGE),
        (Message::Action(Action::First), _) => 0,
        (Message::Action(Action::Last), _) => usize::MAX,
        _ => return None,
    })
}
