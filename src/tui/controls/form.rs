//! Rows of labelled values that the arrows change and digits overwrite.

use ratatui::layout::Rect;

use super::rows::{MARK_WIDTH, Rows};
use crate::config::keys::{Action, Key};
use crate::engine::board::Direction;
use crate::engine::game::Parameter;
use crate::graphics::length;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{KeyTip, Message, Surface};

const LABEL_WIDTH: usize = 12;
const LEAST_VALUE_WIDTH: usize = 10;

/// One row of a form.
pub struct Field {
    label: String,
    value: String,
    tone: Tone,
}

impl Field {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            value: value.into(),
            tone: Tone::Strong,
        }
    }

    pub fn dimmed(mut self) -> Self {
        self.tone = Tone::Dim;
        self
    }

    fn phrase(&self, is_chosen: bool) -> Phrase {
        let (label_tone, before, after) = if is_chosen {
            (Tone::Accent, "◂ ", " ▸")
        } else {
            (Tone::Plain, "  ", "")
        };
        Phrase::new(label_tone, format!("{:LABEL_WIDTH$}{before}", self.label))
            .then(self.tone, format!("{:^LEAST_VALUE_WIDTH$}", self.value))
            .then(Tone::Accent, after)
    }

    /// Makes the arrows on each side of the value answer clicks.
    fn add_clicks(&self, surface: &mut Surface, line: Rect) {
        let left = line.x + MARK_WIDTH + length(LABEL_WIDTH);
        let value_width = length(self.value.chars().count().max(LEAST_VALUE_WIDTH));
        let right = (left + 2).saturating_add(value_width);
        for (x, action) in [(left, Action::Left), (right, Action::Right)] {
            let arrow = Rect::new(x, line.y, 2, 1).intersection(line);
            surface.clicks.add(arrow, Message::Action(action));
        }
    }
}

/// Draws the fields, with arrows round the value of the chosen one.
pub fn draw(surface: &mut Surface, area: Rect, rows: &mut Rows, fields: &[Field]) {
    let chosen = rows.chosen;
    let phrase = |index: usize| fields[index].phrase(index == chosen);
    let chosen_line = rows.draw_list(surface, area, fields.len(), phrase);
    fields[rows.chosen].add_clicks(surface, chosen_line);
}

/// The keys of a form. `select` says what Enter does, where that is worth a tip.
pub fn tips(select: Option<&'static str>) -> Vec<KeyTip> {
    let mut tips = vec![
        KeyTip::new(KeyTip::UP_DOWN, "choose"),
        KeyTip::new(KeyTip::LEFT_RIGHT, "change"),
    ];
    tips.extend(select.map(|meaning| KeyTip::of(Action::Select, meaning)));
    KeyTip::with_help_and_back(tips, "back")
}

/// Says what a number is for, and how to change it.
pub fn explain(parameter: &Parameter) -> String {
    let (least, most) = (parameter.range.start(), parameter.range.end());
    let help = parameter.help;
    format!("{help}. Type a number from {least} to {most}, or use ← and →.")
}

/// The value after a press of Left or Right, kept within the parameter's range.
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
    let steps = match direction {
        Direction::Up | Direction::Left => options.len() - 1,
        Direction::Down | Direction::Right => 1,
    };
    options[(index_of(options, current) + steps) % options.len()]
}

/// Types a number into a field. The first digit replaces the old value, and the rest follow it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Digits {
    has_begun: bool,
}

impl Digits {
    const LARGEST: usize = 99_999;

    pub fn has_begun(self) -> bool {
        self.has_begun
    }

    /// The value after a digit, a deletion or a paste. Any other message ends the number: `None`.
    pub fn edit(&mut self, message: &Message, value: usize) -> Option<usize> {
        let so_far = if self.has_begun { value } else { 0 };
        let typed = match message {
            Message::Key(Key::Char(c)) => c.to_digit(10).map(|digit| so_far * 10 + digit as usize),
            Message::Key(Key::Backspace) => Some(value / 10),
            Message::Key(Key::Delete | Key::Ctrl('u')) => Some(0),
            Message::Paste(text) => text.line().parse().ok(),
            _ => None,
        };
        self.has_begun = typed.is_some();
        typed.map(|number| number.min(Self::LARGEST))
    }
}

/// Where something is among some options.
pub fn index_of<T: PartialEq>(options: &[T], wanted: T) -> usize {
    let found = options.iter().position(|option| *option == wanted);
    found.expect("what is chosen is one of the options")
}
