//! A table with one chosen row, which keys and clicks move.

use std::ops::Range;

use ratatui::layout::{Constraint, Position, Rect};
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::text::Tone;
use crate::tui::framework::{Message, Surface};

const PAGE: usize = 10;
/// The columns that the mark of the chosen row takes.
pub const MARK_WIDTH: u16 = 2;

#[derive(Debug, Clone, Copy, Default)]
pub struct Rows {
    pub chosen: usize,
    first_in_view: usize,
}

/// Where a message moves to from a place in a column of things. It may be past the end.
pub fn moved(place: usize, message: &Message) -> Option<usize> {
    match message {
        Message::Action(Action::Up)
        | Message::Key(Key::BackTab)
        | Message::Wheel(Direction::Up) => Some(place.saturating_sub(1)),
        Message::Action(Action::Down)
        | Message::Key(Key::Tab)
        | Message::Wheel(Direction::Down) => Some(place + 1),
        Message::Action(Action::PageUp) => Some(place.saturating_sub(PAGE)),
        Message::Action(Action::PageDown) => Some(place + PAGE),
        Message::Action(Action::First) => Some(0),
        Message::Action(Action::Last) => Some(usize::MAX),
        &Message::Row(row) => Some(row),
        _ => None,
    }
}

impl Rows {
    pub fn starting_at(chosen: usize) -> Self {
        Self {
            chosen,
            first_in_view: 0,
        }
    }

    /// Returns whether the message was one that moves.
    pub fn steer(&mut self, message: &Message, count: usize) -> bool {
        let Some(place) = moved(self.chosen, message) else {
            return false;
        };
        self.chosen = place.min(count.saturating_sub(1));
        true
    }

    /// Scrolls to the chosen row, and returns the rows that are then in view.
    fn in_view(&mut self, count: usize, height: usize) -> Range<usize> {
        self.chosen = self.chosen.min(count.saturating_sub(1));
        let earliest = (self.chosen + 1).saturating_sub(height.max(1));
        self.first_in_view = self
            .first_in_view
            .clamp(earliest, self.chosen)
            .min(count.saturating_sub(height));
        self.first_in_view..count.min(self.first_in_view + height)
    }

    /// Draws `count` rows, and returns the line of the chosen one. Only those in view are made,
    /// since there may be thousands.
    pub fn draw<'a>(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        widths: &[Constraint],
        count: usize,
        row: impl Fn(usize) -> Row<'a>,
    ) -> Rect {
        let in_view = self.in_view(count, area.height.into());
        let table = Table::new(in_view.clone().map(row), widths)
            .highlight_symbol(surface.theme.span(Tone::Accent, "▶ "))
            .highlight_spacing(HighlightSpacing::Always);
        let mut state = TableState::new().with_selected(self.chosen.checked_sub(in_view.start));
        surface
            .frame
            .render_stateful_widget(table, area, &mut state);

        let mut chosen_line = Rect::ZERO;
        for (index, line) in in_view.zip(area.rows()) {
            surface.clicks.add(line, Message::Row(index));
            if index == self.chosen {
                surface.focus(Position::new(line.x + MARK_WIDTH, line.y));
                chosen_line = line;
            }
        }
        chosen_line
    }
}

/// The names of a table's columns.
pub fn draw_headings(surface: &mut Surface, line: Rect, widths: &[Constraint], names: &[&str]) {
    let row = Row::new(
        names
            .iter()
            .map(|&name| surface.theme.span(Tone::Dim, name)),
    );
    let line = Rect {
        x: line.x + MARK_WIDTH,
        width: line.width.saturating_sub(MARK_WIDTH),
        ..line
    };
    surface.render(Table::new([row], widths), line);
}
