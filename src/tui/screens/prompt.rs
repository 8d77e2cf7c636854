//! A dialog that asks for a line of text, again and again until it is accepted.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::config::keys::{Action, Key};
use crate::graphics::indented;
use crate::text::{Phrase, Tone};
use crate::tui::controls::buttons;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Transition};

const WIDTH: u16 = 52;
const HEIGHT: u16 = 8;

/// Called on Enter with the typed text. Returns what happens next, or why the text is refused.
type Submit = Box<dyn FnMut(&str, &mut Context) -> Result<Transition, String>>;

pub struct Prompt {
    title: String,
    question: String,
    pub field: TextField,
    /// Why the last text was refused.
    complaint: Option<String>,
    submit: Submit,
}

impl Prompt {
    pub fn new(
        title: impl Into<String>,
        question: impl Into<String>,
        field: TextField,
        submit: impl FnMut(&str, &mut Context) -> Result<Transition, String> + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            question: question.into(),
            field,
            complaint: None,
            submit: Box::new(submit),
        }
    }

    /// Draws the dialog with `room` spare lines below the field, and returns those lines.
    pub fn draw_with_room(&self, surface: &mut Surface, area: Rect, room: u16) -> Rect {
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
        surface.text(&self.question.as_str().into(), question);
        surface.text(&Phrase::new(Tone::Accent, ">"), answer);
        self.field.draw(surface, indented(answer, 2));
        if let Some(text) = &self.complaint {
            surface.text(&Phrase::new(Tone::Danger, text), complaint);
        }
        let choices = [
            ("OK", Message::Action(Action::Select)),
            ("Cancel", Message::Action(Action::Back)),
        ];
        buttons::draw(surface, bottom, &choices, 0);
        spare
    }
}

impl Screen for Prompt {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        self.draw_with_room(surface, area, 0);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => {
                match (self.submit)(self.field.text().trim(), context) {
                    Ok(transition) => return transition,
                    Err(complaint) => {
                        self.complaint = Some(complaint);
                        self.field = TextField::suggesting(self.field.text());
                    }
                }
            }
            _ => self.field.edit(&message),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::of(Action::Select, "confirm"),
            KeyTip::new(Keys::Fixed(Key::Ctrl('u')), "clear"),
            KeyTip::of(Action::Back, "cancel"),
        ]
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
