//! A dialog that offers a few options, and hands the chosen one to the screen below.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{Gesture, KeyTip, Screen, Step};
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
    pub reply: Option<Gesture>,
}

impl Offer {
    pub fn new(key: Option<char>, label: impl Into<Phrase>, reply: Gesture) -> Self {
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
    pub fn confirm(question: impl Into<String>, if_yes: Gesture) -> Self {
        let no = Offer { key: Some('n'), label: "No".into(), reply: None };
        Self::new(question, vec![no, Offer::new(Some('y'), "Yes", if_yes)])
    }

    fn pick(&mut self, option: usize) -> Step {
        self.options
            .get_mut(option)
            .and_then(|offer| offer.reply.take())
            .map_or(Step::Pop, Step::Reply)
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
            let rest = canvas.row(line, index == self.list.chosen, Gesture::Item(index));
            let key = offer.key.map(|key| format!("{} ", key.to_uppercase()));
            let rest = canvas.text(rest, Tone::Accent, &key.unwrap_or_default());
            canvas.phrase(rest, &offer.label);
        }
    }

    fn handle(&mut self, gesture: Gesture, _: &mut Context) -> Step {
        let keyed =
            |offer: &Offer| offer.key.is_some_and(|key| gesture == Gesture::Key(Key::Char(key)));
        match gesture {
            _ if self.list.steer(&gesture, self.options.len()) => Step::Stay,
            Gesture::Action(Action::Select) => self.pick(self.list.chosen),
            Gesture::Action(Action::Back) => Step::Pop,
            Gesture::Item(option) => self.pick(option),
            _ => self.options.iter().position(keyed).map_or(Step::Stay, |option| self.pick(option)),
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
