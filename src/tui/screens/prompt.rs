//! A dialog that asks for a line of text, again and again until it is accepted.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::config::keys::{Action, Key};
use crate::text::{Phrase, Tone};
use crate::tui::controls::buttons;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Transition};

pub const WIDTH: u16 = 52;
pub const HEIGHT: u16 = 8;

/// Takes the text and says what happens next, or why it will not do.
type Submit = Box<dyn FnMut(&str, &mut Context) -> Result<Transition, String>>;

pub struct Prompt {
    title: String,
    question: String,
    pub field: TextField,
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

    /// Draws the dialog with this many lines to spare below the field, and returns those.
    pub fn draw_with_room(&self, surface: &mut Surface, area: Rect, room: u16) -> Rect {
        let inside = surface.dialog(area, &self.title, WIDTH, HEIGHT + room);
        let [_, question, answer, spare, complaint, bottom] = inside.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(2),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(3),
            Constraint::Length(1),
        ]));
        surface.text(&self.question.as_str().into(), question);
        surface.text(&Phrase::new(Tone::Accent, ">"), answer);
        self.field.draw(
            surface,
            Rect {
                x: answer.x + 2,
                width: answer.width - 2,
                ..answer
            },
        );
        if let Some(text) = &self.complaint {
            surface.text(&Phrase::new(Tone::Danger, text), complaint);
        }
        let choices = [
            ("OK", Message::Action(Action::Select)),
            ("Cancel", Message::Action(Action::Back)),
        ];
        buttons::draw(surface, bottom, choices, 0);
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
            _ => {
                self.field.edit(&message);
            }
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
