//! The keys along the bottom of the screen, and notices above them.

use ratatui::layout::Rect;

use crate::config::keys::{Action, Key, Keymap};
use crate::engine::grid::Direction;
use crate::text::{Phrase, Tone, count};
use crate::tui::canvas::{Canvas, take_left, take_top};
use crate::tui::screen::{KeyTip, Keys, Message};
use crate::tui::wrap::{self, columns_of};

const MOST_NOTICES: usize = 2;

/// The names of the keys: the main one first, and then each alternative.
pub fn names(keys: Keys, keymap: &Keymap) -> Vec<String> {
    match keys {
        Keys::Fixed(key) => vec![name(key)],
        Keys::Of(action) => keymap.keys(action).iter().copied().map(name).collect(),
        Keys::Group(actions) => (0..)
            .map_while(|place| {
                actions
                    .iter()
                    .map(|&action| keymap.keys(action).get(place).copied().map(name))
                    .collect()
            })
            .map(|set: Vec<String>| {
                set.join(if set.iter().all(|key| key.chars().count() == 1) { "" } else { "/" })
            })
            // Players know these two sets in this order.
            .map(|set| set.replace("awsd", "wasd").replace("hkjl", "hjkl"))
            .collect(),
    }
}

pub fn main_name(keys: Keys, keymap: &Keymap) -> String {
    names(keys, keymap).into_iter().next().unwrap_or_default()
}

fn name(key: Key) -> String {
    let arrow = |direction: Direction| direction.arrow().to_string();
    match key {
        Key::Up => arrow(Direction::Up),
        Key::Down => arrow(Direction::Down),
        Key::Left => arrow(Direction::Left),
        Key::Right => arrow(Direction::Right),
        _ => key.to_string(),
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, tips: &[KeyTip], keymap: &Keymap) {
    let phrase = |tip: &KeyTip| {
        Phrase::new(Tone::Accent, main_name(tip.keys, keymap))
            .then(Tone::Dim, format!(" {}", tip.meaning))
    };
    let mut shown: Vec<(Keys, Phrase)> = tips.iter().map(|tip| (tip.keys, phrase(tip))).collect();
    let needs = |shown: &[(Keys, Phrase)], gap: u16| {
        shown.iter().map(|(_, phrase)| wrap::width(phrase) + gap).sum::<u16>()
    };
    // The way to the help, which lists them all, and the way back are the last to go.
    let is_spare =
        |(keys, _): &(Keys, Phrase)| !matches!(keys, Keys::Of(Action::Help | Action::Back));
    while let Some(spare) =
        shown.iter().rposition(is_spare).filter(|_| needs(&shown, 2) > area.width + 1)
    {
        shown.remove(spare);
    }
    let gap = if needs(&shown, 3) <= area.width + 2 { 3 } else { 2 };
    let margin = if area.width > 100 {
        (area.width + gap).saturating_sub(needs(&shown, gap)) / 2
    } else {
        1
    };
    take_left(&mut area, margin);
    for (keys, phrase) in shown {
        let place = take_left(&mut area, wrap::width(&phrase));
        canvas.phrase(place, &phrase);
        match keys {
            Keys::Of(action) => canvas.on_click(place, Message::Action(action)),
            Keys::Fixed(key) => canvas.on_click(place, Message::Key(key)),
            Keys::Group(_) => {}
        }
        take_left(&mut area, gap);
    }
}

/// Lays notices over the bottom of an area.
pub fn notices(canvas: &mut Canvas, mut area: Rect, notices: &[String]) {
    if notices.is_empty() {
        return;
    }
    let more = notices.len().saturating_sub(MOST_NOTICES);
    let more = (more > 0).then(|| {
        format!(
            "And {} more: `arcade config` and `arcade stats` list them.",
            count(more, "warning")
        )
    });
    let all = notices.iter().take(MOST_NOTICES).cloned().chain(more);
    let lines: Vec<_> = all
        .flat_map(|notice| wrap::wrap(&Phrase::new(Tone::Warm, notice), area.width - 4))
        .collect();
    let above = area.height.saturating_sub(columns_of(lines.len()) + 2);
    take_top(&mut area, above);
    canvas.clear(area);
    let inside = canvas.frame(area, "Warning", Tone::Danger);
    canvas.lines(inside, &lines);
}
