//! Rows of labelled values that the arrows change and digits overwrite.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key};
use crate::engine::game::Knob;
use crate::engine::grid::Direction;
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_left};
use crate::tui::screen::{Gesture, KeyTip};
use crate::tui::wrap;

pub fn row(
    canvas: &mut Canvas,
    line: Rect,
    index: usize,
    is_chosen: bool,
    label: &str,
    value: &Phrase,
) {
    let mut rest = canvas.row(line, is_chosen, Gesture::Item(index));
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
            canvas.on_click(area, Gesture::Action(action));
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

pub fn explain(knob: &Knob) -> String {
    format!(
        "{}. Type a number from {} to {}, or use ← and →.",
        knob.help,
        knob.range.start(),
        knob.range.end()
    )
}

pub fn nudged(knob: &Knob, value: usize, direction: Direction) -> usize {
    let next = if direction == Direction::Left { value.saturating_sub(1) } else { value + 1 };
    next.clamp(*knob.range.start(), *knob.range.end())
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

    /// The new value, if the gesture is one that types. Any other gesture ends the number.
    pub fn edit(&mut self, gesture: &Gesture, value: usize) -> Option<usize> {
        let so_far = if self.has_begun { value } else { 0 };
        let typed = match gesture {
            Gesture::Key(Key::Char(c)) => c.to_digit(10).map(|digit| so_far * 10 + digit as usize),
            Gesture::Key(Key::Backspace) => Some(value / 10),
            Gesture::Key(Key::Delete | Key::Ctrl('u')) => Some(0),
            Gesture::Paste(text) => text.parse().ok(),
            _ => None,
        };
        self.has_begun = typed.is_some();
        typed.map(|number| number.min(Self::LARGEST))
    }
}
