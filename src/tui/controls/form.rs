//! Rows of labelled values that the arrows change and digits overwrite.

use ratatui::layout::{Constraint, Rect};
use ratatui::widgets::Row;

use super::rows::MARK_WIDTH;
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::game::Parameter;
use crate::graphics::{Theme, length};
use crate::text::{Phrase, Tone};
use crate::tui::framework::{KeyTip, Message, Surface};

const LABEL_WIDTH: usize = 12;
const LEAST_VALUE_WIDTH: usize = 10;
pub const WIDTHS: [Constraint; 1] = [Constraint::Fill(1)];

/// One row of a form.
pub struct Field {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

impl Field {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            tone: Tone::Strong,
        }
    }

    pub fn dimmed(self) -> Self {
        Self {
            tone: Tone::Dim,
            ..self
        }
    }

    pub fn row(&self, is_chosen: bool, theme: &Theme) -> Row<'static> {
        let (label_tone, before, after) = if is_chosen {
            (Tone::Accent, "◂ ", " ▸")
        } else {
            (Tone::Plain, "  ", "")
        };
        let phrase = Phrase::new(label_tone, format!("{:LABEL_WIDTH$}{before}", self.label))
            .then(self.tone, format!("{:^LEAST_VALUE_WIDTH$}", self.value))
            .then(Tone::Accent, after);
        Row::new([theme.line(&phrase)])
    }

    /// Lets the arrows of the chosen row be clicked.
    pub fn add_clicks(&self, surface: &mut Surface, line: Rect) {
        let left = Rect {
            x: line.x + MARK_WIDTH + length(LABEL_WIDTH),
            width: 2,
            ..line
        };
        let value_width = length(self.value.chars().count().max(LEAST_VALUE_WIDTH));
        let right = Rect {
            x: left.right().saturating_add(value_width),
            ..left
        };
        surface
            .clicks
            .add(left.intersection(line), Message::Action(Action::Left));
        surface
            .clicks
            .add(right.intersection(line), Message::Action(Action::Right));
    }
}

/// `select` is what Enter does, if it does more than the arrows.
pub fn tips(select: Option<&'static str>) -> Vec<KeyTip> {
    let mut tips = vec![
        KeyTip::new(KeyTip::UP_DOWN, "choose"),
        KeyTip::new(KeyTip::LEFT_RIGHT, "change"),
    ];
    tips.extend(select.map(|meaning| KeyTip::of(Action::Select, meaning)));
    KeyTip::with_help_and_back(tips, "back")
}

pub fn explain(parameter: &Parameter) -> String {
    let (least, most) = (parameter.range.start(), parameter.range.end());
    format!(
        "{}. Type a number from {least} to {most}, or use ← and →.",
        parameter.help
    )
}

pub fn nudged(parameter: &Parameter, value: usize, direction: Direction) -> usize {
    let next = if direction == Direction::Left {
        value.saturating_sub(1)
    } else {
        value + 1
    };
    next.clamp(*parameter.range.start(), *parameter.range.end())
}

/// The option before or after this one, going round at the ends.
pub fn cycled<T: PartialEq + Copy>(options: &[T], current: T, direction: Direction) -> T {
    let place = index_of(options, current);
    let is_back = matches!(direction, Direction::Up | Direction::Left);
    let next = if is_back {
        place + options.len() - 1
    } else {
        place + 1
    };
    options[next % options.len()]
}

/// The typing of a number. The first digit replaces the old value, and the next ones follow it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Digits {
    has_begun: bool,
}

impl Digits {
    const LARGEST: usize = 99_999;

    /// The new value, if the message is one that types. Any other message ends the number.
    pub fn edit(&mut self, message: &Message, value: usize) -> Option<usize> {
        let so_far = if self.has_begun { value } else { 0 };
        let typed = match message {
            Message::Key(Key::Char(c)) => c.to_digit(10).map(|digit| so_far * 10 + digit as usize),
            Message::Key(Key::Backspace) => Some(value / 10),
            Message::Key(Key::Delete | Key::Ctrl('u')) => Some(0),
            Message::Paste(text) => text.parse().ok(),
            _ => None,
        };
        self.has_begun = typed.is_some();
        typed.map(|number| number.min(Self::LARGEST))
    }
}

/// 0 for something that is not among the options.
pub fn index_of<T: PartialEq>(options: &[T], wanted: T) -> usize {
    options
        .iter()
        .position(|option| *option == wanted)
        .unwrap_or(0)
}
