//! A dialog that asks for a line of text, again and again until it is accepted.

use ratatui::layout::Rect;

use crate::config::keys::Action;
use crate::text::Phrase;
use crate::tui::controls::prompt_box::PromptBox;
use crate::tui::controls::text_field::TextField;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

/// Called on Enter with the typed text. Returns what happens next, or why the text is refused.
type Submit = Box<dyn FnMut(&str, &mut Context) -> Result<Transition, String>>;

/// Words to show below the field, given the text in it.
type Note = Box<dyn Fn(&str) -> Phrase>;

const NOTE_LINES: u16 = 11;

pub struct Prompt {
    prompt: PromptBox,
    submit: Submit,
    note: Option<Note>,
}

impl Prompt {
    pub fn new(
        title: impl Into<String>,
        question: impl Into<String>,
        field: TextField,
        submit: impl FnMut(&str, &mut Context) -> Result<Transition, String> + 'static,
    ) -> Self {
        Self {
            prompt: PromptBox::new(title, question, field),
            submit: Box::new(submit),
            note: None,
        }
    }

    /// Says what Enter does, on the button and in the footer.
    pub fn with_verb(mut self, verb: &'static str) -> Self {
        self.prompt.verb = Some(verb);
        self
    }

    pub fn with_note(mut self, note: impl Fn(&str) -> Phrase + 'static) -> Self {
        self.note = Some(Box::new(note));
        self
    }
}

impl Screen for Prompt {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let Some(note) = &self.note else {
            return self.prompt.draw(surface, area);
        };
        let words = note(self.prompt.field.text().trim());
        self.prompt
            .draw_around(surface, area, NOTE_LINES, |surface, spare| {
                surface.text(&words, spare)
            });
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => {
                match (self.submit)(self.prompt.field.text().trim(), context) {
                    Ok(transition) => return transition,
                    Err(complaint) => self.prompt.complain(complaint),
                }
            }
            _ => self.prompt.field.edit(&message),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        self.prompt.tips()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn is_typing(&self) -> bool {
        true
    }
}
