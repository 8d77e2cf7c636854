//! Rows of labelled values that the arrows change and digits overwrite.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key};
use crate::engine::game::Parameter;
use crate::engine::grid::Direction;
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_left};
use crate::tui::screen::{KeyTip, Message};
use crate::tui::wrap;

pub fn row(
    canvas: &mut Canvas,
    line: Rect,
    index: usize,
    is_chosen: bool,
    label: &str,
    value: &Phrase,
) {
    let mut rest = canvas.row(line, is_chosen, Message::Item(index));
    canvas.text(
        take_left(&mut rest, 12),
        if is_chosen { Tone::Accent } else { Tone::Plain },
        label,
    );
    let before = take_left(&mut rest, 2);
    let width = wrap::width(value).max(10).min(rest.width.saturating_sub(2));
    canvas.centred(take_left(&mut rest, width), value);
    if is_chosen {
        for (area, arrow, action) in
            [(before, "◂ ", Action::Left), (take_left(&mut rest, 2), " ▸", Action::Right)]
        {
            canvas.text(area, Tone::Accent, arrow);
            canvas.on_click(area, Message::Action(action));
        }
    }
}

/// `select` is what Enter does, if it does more than the arrows.
pub fn tips(select: Option<&'static str>) -> Vec<KeyTip> {
    let steering =
        [KeyTip::new(KeyTip::UP_DOWN, "choose"), KeyTip::new(KeyTip::LEFT_RIGHT, "change")];
    let rest = [KeyTip::of(Action::Help, "help"), KeyTip::of(Action::Back, "back")];
    steering
        .into_iter()
        .chain(select.map(|meaning| KeyTip::of(Action::Select, meaning)))
        .chain(rest)
        .collect()
}

pub fn explain(parameter: &Parameter) -> String {
    format!(
        "{}. Type a number from {} to {}, or use ← and →.",
        parameter.help,
        parameter.range.start(),
        parameter.range.end()
    )
}

pub fn nudged(parameter: &Parameter, value: usize, direction: Direction) -> usize {
    let next = if direction == Direction::Left { value.saturating_sub(1) } else { value + 1 };
    next.clamp(*parameter.range.start(), *parameter.range.end())
}

pub fn cycled(place: usize, count: usize, direction: Direction) -> usize {
    let is_back = matches!(direction, Direction::Up | Direction::Left);
    (place + if is_back { count - 1 } else { 1 }) % count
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
