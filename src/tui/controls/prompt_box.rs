//! The box of a dialog that asks for text: a question, a field, a complaint and two buttons.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::buttons;
use super::text_field::TextField;
use crate::config::keys::{Action, Key};
use crate::graphics::{indented, length, line_at};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{KeyTip, Keys, Message, Surface};

const WIDTH: u16 = 52;
/// Without the complaint.
const HEIGHT: u16 = 5;
/// The box keeps this much room for a complaint, so that a short one does not move it.
const COMPLAINT_LINES: u16 = 3;

pub struct PromptBox {
    title: String,
    question: String,
    pub field: TextField,
    /// The word on the first button, in place of "OK".
    pub verb: Option<&'static str>,
    pub width: u16,
    /// Why the last text was refused. It may have several lines.
    complaint: Option<String>,
}

impl PromptBox {
    pub fn new(title: impl Into<String>, question: impl Into<String>, field: TextField) -> Self {
        Self {
            title: title.into(),
            question: question.into(),
            field,
            verb: None,
            width: WIDTH,
            complaint: None,
        }
    }

    /// Says why the text was refused, and selects it so that typing replaces it.
    pub fn complain(&mut self, why: impl Display) {
        self.complaint = Some(why.to_string());
        self.field = TextField::suggesting(self.field.text());
    }

    pub fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::of(Action::Select, self.verb.unwrap_or("confirm")),
            KeyTip::new(Keys::Fixed(Key::Ctrl('u')), "clear"),
            KeyTip::of(Action::Back, "cancel"),
        ]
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
        let width = self.width.min(area.width.saturating_sub(6));
        let mut lines = self.complaint.iter().flat_map(|text| text.lines());
        let mut phrases = Vec::from_iter(lines.next().map(|why| Phrase::new(Tone::Danger, why)));
        phrases.extend(lines.map(Phrase::from));
        let words = surface.theme.paragraph(&phrases);
        let wanted = length(words.line_count(width));
        let given = wanted
            .min(area.height.saturating_sub(HEIGHT + room + 2))
            .max(COMPLAINT_LINES);
        let inside = surface.dialog(area, &self.title, self.width, HEIGHT + room + given);
        let heights = [
            Length(1),
            Length(2),
            Length(1),
            Fill(1),
            Length(given),
            Length(1),
        ];
        let [_, question, answer, spare, complaint, bottom] =
            inside.layout(&Layout::vertical(heights));
        // The field is drawn after this, so that a screen reader follows its caret.
        fill(surface, spare);
        surface.text(&self.question.as_str().into(), question);
        surface.text(&Phrase::new(Tone::Accent, ">"), answer);
        self.field.draw(surface, indented(answer, 2));
        surface.render(words, complaint);
        if wanted > given {
            surface.line_right(
                &Phrase::dim(" …"),
                line_at(complaint, complaint.bottom() - 1),
            );
        }
        let accept = self.verb.map_or("OK".into(), capitalise);
        let choices = [
            (accept.as_str(), Message::Action(Action::Select)),
            ("Cancel", Message::Action(Action::Back)),
        ];
        buttons::draw(surface, bottom, &choices, 0);
    }
}
