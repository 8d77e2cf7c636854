//! What a screen draws on: ratatui's frame, with the theme and the places that can be clicked.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Clear, Padding, Widget};

use super::message::Message;
use crate::config::keys::Key;
use crate::graphics::{
    BoardLayout, BoardState, Card, LayoutState, Theme, Themed, Wrapped, centred,
};
use crate::text::{Phrase, Tone};

pub struct Surface<'a, 'f> {
    pub frame: &'a mut Frame<'f>,
    pub theme: &'a Theme,
    pub clicks: Clicks,
}

/// What a click means in each place.
#[derive(Default)]
pub struct Clicks {
    /// Later ones lie on top of earlier ones, and all of them on top of the board.
    controls: Vec<(Rect, Message)>,
    board: BoardState,
}

impl Clicks {
    pub fn add(&mut self, area: Rect, message: Message) {
        self.controls.push((area, message));
    }

    /// The message for a click at this position.
    pub fn at(&self, position: Position) -> Message {
        match (self.control_at(position), self.board.cell_at(position)) {
            (Some(index), _) => self.controls[index].1.clone(),
            (None, Some(cell)) => Message::Cell(cell),
            (None, None) => Message::Nothing,
        }
    }

    /// Whether two positions are on the same control, or on the same cell.
    pub fn is_same_target(&self, a: Position, b: Position) -> bool {
        match (self.control_at(a), self.control_at(b)) {
            (None, None) => self.board.cell_at(a) == self.board.cell_at(b),
            (first, second) => first == second,
        }
    }

    fn control_at(&self, position: Position) -> Option<usize> {
        let mut controls = self.controls.iter();
        controls.rposition(|(area, _)| area.contains(position))
    }
}

impl Surface<'_, '_> {
    /// Draws a widget, cut off at the edge of the screen.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let visible = area.intersection(self.frame.area());
        self.frame.render_widget(widget, visible);
    }

    /// Draws a phrase at the left of an area's first line. Words that do not fit are dropped.
    pub fn line(&mut self, phrase: &Phrase, area: Rect) {
        self.render(self.theme.line_within(phrase, area.width), area);
    }

    /// Draws a phrase in the middle of an area's first line.
    pub fn line_centred(&mut self, phrase: &Phrase, area: Rect) {
        self.render(self.theme.line_within(phrase, area.width).centered(), area);
    }

    /// Draws a phrase at the right of an area's first line.
    pub fn line_right(&mut self, phrase: &Phrase, area: Rect) {
        self.render(
            self.theme.line_within(phrase, area.width).right_aligned(),
            area,
        );
    }

    /// Draws a phrase, wrapped to the area.
    pub fn text(&mut self, phrase: &Phrase, area: Rect) {
        self.render(Wrapped(self.theme.paragraph([phrase])), area);
    }

    /// Wipes an area, leaving the theme's background.
    pub fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        let background = self.theme.text(Tone::Plain);
        self.frame.buffer_mut().set_style(area, background);
    }

    /// Wipes an area, and the rest of any word that reaches into it.
    fn clear_with_whole_words(&mut self, area: Rect) {
        let screen = self.frame.area();
        for row in area.rows() {
            let buffer = self.frame.buffer_mut();
            let is_in_a_word = |x: &u16| {
                let symbol = buffer[(*x, row.y)].symbol();
                symbol
                    .chars()
                    .all(|letter| letter.is_alphanumeric() || letter.is_ascii_punctuation())
            };
            let before = (screen.left()..=row.left()).rev().take_while(is_in_a_word);
            let after = (row.right() - 1..screen.right()).take_while(is_in_a_word);
            for x in Vec::from_iter(before.chain(after)) {
                buffer[(x, row.y)].set_char(' ');
            }
        }
        self.clear(area);
    }

    /// Draws a box over the middle of an area, and returns its inside: `width` by `height`, if
    /// that fits.
    pub fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        // What lies below a dialog cannot be clicked.
        self.clicks = Clicks::default();
        let outside = centred(area, width.saturating_add(6), height.saturating_add(2));
        let padding = Padding::horizontal(2);
        let block = self
            .theme
            .block(title, Tone::Accent, outside.width)
            .padding(padding);
        let inside = block.inner(outside);
        // One more column is wiped on each side, so that no half of a wide character is left.
        let (x, width) = (outside.x.saturating_sub(1), outside.width + 2);
        self.clear_with_whole_words(
            Rect::new(x, outside.y, width, outside.height).intersection(area),
        );
        self.render(block, outside);
        inside
    }

    /// Draws a titled box, and returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        let block = self.theme.block(title, tone, area.width);
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws a board with its heading and message, and returns the column that is left for cards.
    pub fn board(&mut self, layout: &BoardLayout, area: Rect, board: &mut BoardState) -> Rect {
        let mut state = LayoutState {
            board: *board,
            ..LayoutState::default()
        };
        self.frame.render_stateful_widget(layout, area, &mut state);
        *board = state.board;
        self.clicks.board = state.board;
        if let Some(position) = board.position_of(layout.board.focus) {
            self.focus(position);
        }
        for (place, cell) in state.choices {
            self.clicks.add(place, Message::Cell(cell));
            if layout.board.cursor == Some(cell) {
                self.focus(Position::new(place.x + 5, place.y));
            }
        }
        state.side
    }

    /// Draws a column of cards. A click on a key that a card lists counts as pressing it.
    pub fn cards<'a>(&mut self, cards: impl IntoIterator<Item = &'a Card>, area: Rect) {
        let cards = Vec::from_iter(cards);
        let (column, mut places) = (Themed(&cards, self.theme), Vec::new());
        self.frame.render_stateful_widget(column, area, &mut places);
        for (place, key) in places {
            self.clicks.add(place, Message::Key(Key::Char(key)));
        }
    }

    /// Puts the terminal's own cursor on what is active, for screen readers and magnifiers.
    pub fn focus(&mut self, position: Position) {
        self.frame.set_cursor_position(position);
    }
}
