//! A dialog that offers a few options, and hands the chosen one to the screen below.

use ratatui::layout::{Margin, Rect};

use crate::config::keys::{Action, Key};
use crate::graphics::length;
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows::{MARK_WIDTH, Rows};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct ChoiceDialog {
    title: String,
    options: Vec<Offer>,
    rows: Rows,
}

/// One option of a [`ChoiceDialog`].
pub struct Offer {
    /// A key that picks it at once.
    key: Option<char>,
    label: Phrase,
    /// What the screen below is told. `None` just closes the dialog.
    reply: Option<Message>,
}

impl Offer {
    pub fn new(key: Option<char>, label: impl Into<Phrase>, reply: Message) -> Self {
        let (label, reply) = (label.into(), Some(reply));
        Self { key, label, reply }
    }

    fn phrase(&self) -> Phrase {
        let key = self.key.map(|key| format!("{} ", key.to_uppercase()));
        Phrase::new(Tone::Accent, key.unwrap_or_default()).followed_by(self.label.clone())
    }
}

impl ChoiceDialog {
    pub fn new(title: impl Into<String>, options: Vec<Offer>) -> Self {
        Self {
            title: title.into(),
            options,
            rows: Rows::default(),
        }
    }

    pub fn starting_at(mut self, option: usize) -> Self {
        self.rows = Rows::starting_at(option);
        self
    }

    /// Asks a yes-or-no question. No comes first, so that a hasty Enter does no harm.
    pub fn confirm(question: impl Into<String>, if_yes: Message) -> Self {
        let no = Offer {
            key: Some('n'),
            label: "No".into(),
            reply: None,
        };
        Self::new(question, vec![no, Offer::new(Some('y'), "Yes", if_yes)])
    }

    fn pick(&self, option: usize) -> Transition {
        let offer = self.options.get(option);
        let reply = offer.and_then(|offer| offer.reply.clone());
        reply.map_or(Transition::Pop, Transition::Return)
    }
}

impl Screen for ChoiceDialog {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let width_of = |offer: &Offer| surface.theme.line(&offer.phrase()).width();
        let widest = self.options.iter().map(width_of).max().unwrap_or(0);
        let width = (length(widest) + MARK_WIDTH).max(length(self.title.chars().count()));
        let count = self.options.len();
        let inside = surface.dialog(area, &self.title, width, length(count + 2));
        let list = inside.inner(Margin::new(0, 1));
        let phrase = |index: usize| self.options[index].phrase();
        self.rows.draw_list(surface, list, count, phrase);
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Select) => self.pick(self.rows.chosen),
            Message::Action(Action::Back) => Transition::Pop,
            Message::Row(option) => self.pick(option),
            Message::Key(Key::Char(key)) => {
                let found = self.options.iter().position(|offer| offer.key == Some(key));
                found.map_or(Transition::Stay, |option| self.pick(option))
            }
            _ => {
                self.rows.steer(&message, self.options.len());
                Transition::Stay
            }
        }
    }

    /// The second half of a double click might land on a Yes.
    fn needs_guard(&self, message: &Message) -> bool {
        matches!(message, Message::Row(_))
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::of(Action::Select, "confirm"),
            KeyTip::of(Action::Back, "cancel"),
        ]
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
