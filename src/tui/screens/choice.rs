//! A dialog that offers a few options, and hands the chosen one to the screen below.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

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

pub struct Offer {
    pub key: Option<char>,
    pub label: Phrase,
    /// `None` just closes the dialog.
    pub reply: Option<Message>,
}

impl Offer {
    pub fn new(key: Option<char>, label: impl Into<Phrase>, reply: Message) -> Self {
        Self {
            key,
            label: label.into(),
            reply: Some(reply),
        }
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

    /// No comes first, so that a hasty Enter does no harm.
    pub fn confirm(question: impl Into<String>, if_yes: Message) -> Self {
        let no = Offer {
            key: Some('n'),
            label: "No".into(),
            reply: None,
        };
        Self::new(question, vec![no, Offer::new(Some('y'), "Yes", if_yes)])
    }

    fn pick(&mut self, option: usize) -> Transition {
        self.options
            .get_mut(option)
            .and_then(|offer| offer.reply.take())
            .map_or(Transition::Pop, Transition::Reply)
    }
}

impl Screen for ChoiceDialog {
    fn draw(&mut self, surface: &mut Surface, area: Rect, _: &Context) {
        let line_of = |offer: &Offer| {
            let key = offer.key.map(|key| format!("{} ", key.to_uppercase()));
            surface.theme.line(
                &Phrase::new(Tone::Accent, key.unwrap_or_default())
                    .followed_by(offer.label.clone()),
            )
        };
        let lines: Vec<Line> = self.options.iter().map(line_of).collect();
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        let width = (length(widest) + MARK_WIDTH).max(length(self.title.chars().count()));
        let inside = surface.dialog(area, &self.title, width, length(lines.len() + 2));
        let row = |index: usize| Row::new([lines[index].clone()]);
        self.rows.draw(
            surface,
            inside.inner(Margin::new(0, 1)),
            &[Constraint::Fill(1)],
            lines.len(),
            row,
        );
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Select) => self.pick(self.rows.chosen),
            Message::Action(Action::Back) => Transition::Pop,
            Message::Row(option) => self.pick(option),
            Message::Key(Key::Char(key)) => {
                match self.options.iter().position(|offer| offer.key == Some(key)) {
                    Some(option) => self.pick(option),
                    None => Transition::Stay,
                }
            }
            _ => {
                self.rows.steer(&message, self.options.len());
                Transition::Stay
            }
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
