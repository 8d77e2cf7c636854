//! A last look at a board that has ended, in a game that goes on to another or to its result.

use std::time::Instant;

use ratatui::layout::Rect;

use super::pane::BoardPane;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::formats::Record;
use crate::graphics::Overlay;
use crate::text::Phrase;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct Interlude {
    pub pane: BoardPane,
    pub record: Record,
    /// What takes its place. Without one, the game is on the screen below.
    pub result: Option<Box<dyn Screen>>,
}

impl Screen for Interlude {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let overlay = |cell| Overlay {
            tint: self.pane.effect_at(cell, context.now),
            ..Overlay::default()
        };
        let mut layout = self.pane.layout(&self.record, surface.theme, context.now);
        (layout.board.overlay, layout.board.cursor) = (&overlay, None);
        let mut state = self.pane.cursor.board;
        let side = surface.board(&layout, area, &mut state);
        self.pane.cursor.board = state;
        self.pane.draw_captions(surface, context.now);
        surface.cards(&self.pane.cards, side);
    }

    /// The arrows do nothing, since one may still be held from the last step.
    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        let is_for_the_game = match message {
            Message::Action(Action::Select) | Message::Cell(_) | Message::Nothing => false,
            Message::Action(Action::Back | Action::Hint) | Message::Key(Key::Char('1'..='9')) => {
                true
            }
            _ => return Transition::Stay,
        };
        match self.result.take() {
            Some(result) => Transition::Replace(result),
            None if is_for_the_game => Transition::Return(message),
            None => Transition::Pop,
        }
    }

    /// It does not come back, so the key or the click that ended the board must not close it too.
    fn needs_guard(&self, message: &Message) -> bool {
        matches!(message, Message::Action(Action::Select) | Message::Cell(_))
    }

    fn tips(&self) -> Vec<KeyTip> {
        let back = if self.result.is_some() {
            "result"
        } else {
            "menu"
        };
        KeyTip::with_help_and_back(vec![KeyTip::of(Action::Select, "go on")], back)
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.pane.help(&self.record.session))
    }

    fn scope(&self) -> Scope {
        Scope::Board
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.pane.next_frame(context.now)
    }
}
