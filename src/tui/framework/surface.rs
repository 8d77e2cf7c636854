//! What a screen draws on: ratatui's frame, with the theme and the places that can be clicked.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Clear, Padding, Widget};

use super::message::Message;
use crate::config::keys::Key;
use crate::graphics::{BoardLayout, BoardState, Card, LayoutState, Theme, Themed, centred};
use crate::text::{Phrase, Tone};

pub struct Surface<'a, 'f> {
    pub frame: &'a mut Frame<'f>,
    pub theme: &'a Theme,
    pub clicks: Clicks,
}

/// What a click means in each place. Later places lie on top of earlier ones.
#[derive(Default)]
pub struct Clicks(Vec<(Rect, Message)>);

impl Clicks {
    pub fn add(&mut self, area: Rect, message: Message) {
        self.0.push((area, message));
    }

    pub fn at(&self, position: Position) -> Message {
        let top = self.0.iter().rfind(|(area, _)| area.contains(position));
        top.map_or(Message::Click(position), |(_, message)| message.clone())
    }
}

impl Surface<'_, '_> {
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        self.frame
            .render_widget(widget, area.intersection(self.frame.area()));
    }

    /// Draws a phrase, wrapped to the area.
    pub fn text(&mut self, phrase: &Phrase, area: Rect) {
        self.render(self.theme.paragraph([phrase]), area);
    }

    pub fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        self.frame
            .buffer_mut()
            .set_style(area, self.theme.text(Tone::Plain));
    }

    /// Opens a box over the middle of an area, and returns the inside, which has this size if it fits.
    pub fn dialog(&mut self, area: Rect, title: &str, width: u16, height: u16) -> Rect {
        // What lies below a dialog cannot be clicked.
        self.clicks = Clicks::default();
        let outside = centred(area, width.saturating_add(6), height.saturating_add(2));
        let block = self
            .theme
            .block(title, Tone::Accent)
            .padding(Padding::horizontal(2));
        let inside = block.inner(outside);
        // Half of a wide character must not be left beside the border.
        self.clear(
            Rect {
                x: outside.x.saturating_sub(1),
                width: outside.width + 2,
                ..outside
            }
            .intersection(area),
        );
        self.render(block, outside);
        inside
    }

    /// Draws a titled box, and returns its inside.
    pub fn panel(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        let block = self.theme.block(title, tone);
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws a board with its heading and message, and returns the column that is left for cards.
    pub fn board(&mut self, layout: &BoardLayout, area: Rect, board: &mut BoardState) -> Rect {
        let mut state = LayoutState {
            board: *board,
            side: Rect::ZERO,
        };
        self.frame.render_stateful_widget(layout, area, &mut state);
        *board = state.board;
        if let Some(position) = board.position_of(layout.board.focus) {
            self.focus(position);
        }
        state.side
    }

    pub fn cards<'a>(&mut self, cards: impl IntoIterator<Item = &'a Card>, area: Rect) {
        let (cards, mut places) = (Vec::from_iter(cards), Vec::new());
        self.frame
            .render_stateful_widget(Themed(&cards, self.theme), area, &mut places);
        for (place, key) in places {
            self.clicks.add(place, Message::Key(Key::Char(key)));
        }
    }

    /// Puts the terminal's own cursor on what is active, for screen readers and magnifiers.
    pub fn focus(&mut self, position: Position) {
        self.frame.set_cursor_position(position);
    }
}
