//! The box of a dialog that asks for text: a question, a field, a complaint and two buttons.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::buttons;
use super::text_field::TextField;
use crate::config::keys::Action;
use crate::graphics::indented;
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{Message, Surface};

const WIDTH: u16 = 52;
const HEIGHT: u16 = 8;

pub struct PromptBox {
    title: String,
    question: String,
    pub field: TextField,
    /// The word on the first button, in place of "OK".
    pub verb: Option<&'static str>,
    /// Why the last text was refused.
    complaint: Option<String>,
}

impl PromptBox {
    pub fn new(title: impl Into<String>, question: impl Into<String>, field: TextField) -> Self {
        Self {
            title: title.into(),
            question: question.into(),
            field,
            verb: None,
            complaint: None,
        }
    }

    /// Says why the text was refused, and selects it so that typing replaces it.
    pub fn complain(&mut self, why: impl Display) {
        self.complaint = Some(why.to_string());
        self.field = TextField::suggesting(self.field.text());
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        self.draw_around(surface, area, 0, |_, _| {});
    }

    /// Draws the box with `room` spare lines below the field, which `fill` draws on.
    pub fn draw_around(
        &self,
        surface: &mut Surface,
        area: Rect,
        room: u16,
        fill: impl FnOnce(&mut Surface, Rect),
    ) {
        let inside = surface.dialog(area, &self.title, WIDTH, HEIGHT + room);
        let heights = [
            Length(1),
            Length(2),
            Length(1),
            Fill(1),
            Length(3),
            Length(1),
        ];
        let [_, question, answer, spare, complaint, bottom] =
            inside.layout(&Layout::vertical(heights));
        // The field is drawn after this, so that a screen reader follows its caret.
        fill(surface, spare);
        surface.text(&self.question.as_str().into(), question);
        surface.text(&Phrase::new(Tone::Accent, ">"), answer);
        self.field.draw(surface, indented(answer, 2));
        if let Some(text) = &self.complaint {
            surface.text(&Phrase::new(Tone::Danger, text), complaint);
        }
        let accept = self.verb.map_or("OK".into(), capitalise);
        let choices = [
            (accept.as_str(), Message::Action(Action::Select)),
            ("Cancel", Message::Action(Action::Back)),
        ];
        buttons::draw(surface, bottom, &choices, 0);
    }
}
