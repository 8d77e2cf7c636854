//! A table with one chosen row, which keys and clicks move.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::widgets::{HighlightSpacing, Row, Table, TableState};

use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::graphics::{indented, split_bottom};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Message, Surface};

/// How many rows Page Up and Page Down move.
const PAGE: usize = 10;
/// The columns that the mark of the chosen row takes.
pub const MARK_WIDTH: u16 = 2;

#[derive(Debug, Clone, Copy, Default)]
pub struct Rows {
    pub chosen: usize,
    /// The row that was at the top when the table was last drawn.
    first_in_view: usize,
    count_in_view: usize,
    /// Leaves out the mark, for a list in which nothing has been chosen yet.
    pub is_unmarked: bool,
}

/// The row that a key, a click or the wheel leads to from `place`, which may be past the last one.
/// `None` if the message is not about moving.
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
            ..Self::default()
        }
    }

    /// Moves the choice among `count` rows, if the message is about moving.
    pub fn steer(&mut self, message: &Message, count: usize) {
        if let Some(place) = moved(self.chosen, message) {
            self.chosen = place.min(count.saturating_sub(1));
        }
    }

    /// The rows that were in view when the table was last drawn.
    pub fn in_view(&self) -> Range<usize> {
        self.first_in_view..self.first_in_view + self.count_in_view
    }

    /// Scrolls to the chosen row, and returns the rows that are then in view.
    fn scroll(&mut self, count: usize, height: usize) -> Range<usize> {
        self.chosen = self.chosen.min(count.saturating_sub(1));
        let earliest = (self.chosen + 1).saturating_sub(height.max(1));
        let latest = count.saturating_sub(height);
        self.first_in_view = self.first_in_view.clamp(earliest, self.chosen).min(latest);
        self.first_in_view..count.min(self.first_in_view + height)
    }

    /// Draws a table of `count` rows, and returns the line of the chosen one. There may be
    /// thousands, so `row` is asked only for those in view.
    pub fn draw(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        widths: &[Constraint],
        count: usize,
        row: impl Fn(usize) -> Vec<Phrase>,
    ) -> Rect {
        let is_partial = count > usize::from(area.height) && area.height > 1;
        let [area, below] = split_bottom(area, u16::from(is_partial));
        let in_view = self.scroll(count, area.height.into());
        self.count_in_view = in_view.len();
        if is_partial {
            draw_what_is_hidden(surface, below, in_view.start, count - in_view.end);
        }
        let columns = Layout::horizontal(widths)
            .flex(Flex::Start)
            .spacing(1)
            .split(indented(area, MARK_WIDTH));
        let fitted = |index| {
            let cells = row(index).into_iter().zip(columns.iter());
            Row::new(cells.map(|(phrase, column)| surface.theme.line_within(&phrase, column.width)))
        };
        let table = Table::new(in_view.clone().map(fitted), widths)
            .highlight_symbol(surface.theme.span(Tone::Accent, "▶ "))
            .highlight_spacing(HighlightSpacing::Always);
        let marked = self.chosen.checked_sub(in_view.start);
        let mut state = TableState::new().with_selected(marked.filter(|_| !self.is_unmarked));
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

    /// Draws a table that has only one column, and returns the line of the chosen row.
    pub fn draw_list(
        &mut self,
        surface: &mut Surface,
        area: Rect,
        count: usize,
        phrase: impl Fn(usize) -> Phrase,
    ) -> Rect {
        let row = |index| vec![phrase(index)];
        self.draw(surface, area, &[Constraint::Fill(1)], count, row)
    }
}

/// Draws the names of a table's columns, on the line above it.
pub fn draw_headings(surface: &mut Surface, line: Rect, widths: &[Constraint], names: &[&str]) {
    let theme = surface.theme;
    let row = Row::new(names.iter().map(|&name| theme.span(Tone::Dim, name)));
    surface.render(Table::new([row], widths), indented(line, MARK_WIDTH));
}

/// Says how many rows are out of view, such as "more: ↑3 ↓5".
fn draw_what_is_hidden(surface: &mut Surface, line: Rect, above: usize, below: usize) {
    let mut words = Phrase::dim("more:");
    for (arrow, count) in [('↑', above), ('↓', below)] {
        if count > 0 {
            words = words.then(Tone::Accent, format!(" {arrow}{count}"));
        }
    }
    surface.line(&words, indented(line, MARK_WIDTH));
}
