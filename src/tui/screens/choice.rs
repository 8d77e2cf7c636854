//! A dialog that offers a few options, and hands the chosen one to the screen below.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::list::List;
use crate::tui::wrap::{self, columns, columns_of};

pub struct Choice {
    title: String,
    options: Vec<Offer>,
    list: List,
}

pub struct Offer {
    pub key: Option<char>,
    pub label: Phrase,
    /// `None` just closes the dialog.
    pub reply: Option<Message>,
}

impl Offer {
    pub fn new(key: Option<char>, label: impl Into<Phrase>, reply: Message) -> Self {
        Self { key, label: label.into(), reply: Some(reply) }
    }
}

impl Choice {
    pub fn new(title: impl Into<String>, options: Vec<Offer>) -> Self {
        Self { title: title.into(), options, list: List::default() }
    }

    pub fn starting_at(mut self, option: usize) -> Self {
        self.list.chosen = option;
        self
    }

    /// No comes first, so that a hasty Enter does no harm.
    pub fn confirm(question: impl Into<String>, if_yes: Message) -> Self {
        let no = Offer { key: Some('n'), label: "No".into(), reply: None };
        Self::new(question, vec![no, Offer::new(Some('y'), "Yes", if_yes)])
    }

    fn pick(&mut self, option: usize) -> Transition {
        self.options
            .get_mut(option)
            .and_then(|offer| offer.reply.take())
            .map_or(Transition::Pop, Transition::Reply)
    }
}

impl Screen for Choice {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let widest =
            self.options.iter().map(|offer| wrap::width(&offer.label) + 4).max().unwrap_or(0);
        let (width, height) = (widest.max(columns(&self.title)), columns_of(self.options.len()));
        let mut inside = canvas.dialog(area, &self.title, width, height + 2);
        take_top(&mut inside, 1);
        for (index, line) in self.list.rows(inside, self.options.len()) {
            let offer = &self.options[index];
            let rest = canvas.row(line, index == self.list.chosen, Message::Item(index));
            let key = offer.key.map(|key| format!("{} ", key.to_uppercase()));
            let rest = canvas.text(rest, Tone::Accent, &key.unwrap_or_default());
            canvas.phrase(rest, &offer.label);
        }
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        let keyed =
            |offer: &Offer| offer.key.is_some_and(|key| message == Message::Key(Key::Char(key)));
        match message {
            _ if self.list.steer(&message, self.options.len()) => Transition::Stay,
            Message::Action(Action::Select) => self.pick(self.list.chosen),
            Message::Action(Action::Back) => Transition::Pop,
            Message::Item(option) => self.pick(option),
            _ => self
                .options
                .iter()
                .position(keyed)
                .map_or(Transition::Stay, |option| self.pick(option)),
        }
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
