//! A dialog that asks for a line of text, again and again until it is accepted.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Keys, Message, Screen, Transition};
use crate::tui::widgets::text_field::TextField;

/// Takes the text and says what happens next, or why it will not do.
type Submit = Box<dyn FnMut(&str, &mut Context) -> Result<Transition, String>>;

pub struct Prompt {
    title: String,
    question: String,
    field: TextField,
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
}

impl Screen for Prompt {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut inside = canvas.dialog(area, &self.title, 52, 9);
        take_top(&mut inside, 1);
        canvas.text(take_top(&mut inside, 2), Tone::Plain, &self.question);
        let line = canvas.text(take_top(&mut inside, 2), Tone::Accent, "> ");
        self.field.draw(canvas, line);

        let mut complaint_area = take_top(&mut inside, 3);
        canvas.paragraph(
            &mut complaint_area,
            &Phrase::new(Tone::Danger, self.complaint.clone().unwrap_or_default()),
        );
        let rest = canvas.button(inside, "OK", true, Message::Action(Action::Select));
        canvas.button(rest, "Cancel", false, Message::Action(Action::Back));
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            _ if self.field.edit(&message) => Transition::Stay,
            Message::Action(Action::Back) => Transition::Pop,
            Message::Action(Action::Select) => (self.submit)(self.field.text().trim(), context)
                .unwrap_or_else(|complaint| {
                    self.complaint = Some(complaint);
                    self.field = TextField::suggesting(self.field.text());
                    Transition::Stay
                }),
            _ => Transition::Stay,
        }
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
