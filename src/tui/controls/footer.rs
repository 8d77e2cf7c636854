//! The keys along the bottom of the screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::keys::{Action, Keymap};
use crate::graphics::length;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{KeyTip, Keys, Message, Surface};

const GAP: u16 = 2;

pub fn draw(surface: &mut Surface, area: Rect, tips: &[KeyTip], keymap: &Keymap) {
    let mut shown: Vec<(Keys, Line)> = Vec::new();
    for tip in tips {
        let name = tip.keys.main_name(keymap);
        if !name.is_empty() {
            let phrase =
                Phrase::new(Tone::Accent, name).then(Tone::Dim, format!(" {}", tip.meaning));
            shown.push((tip.keys, surface.theme.line(&phrase)));
        }
    }
    let width_of = |shown: &[(Keys, Line)]| {
        shown
            .iter()
            .map(|(_, line)| length(line.width()) + GAP)
            .sum::<u16>()
    };
    // The way to the help, which lists them all, and the way back are the last to go.
    let is_spare =
        |(keys, _): &(Keys, Line)| !matches!(keys, Keys::Of(Action::Help | Action::Back));
    while width_of(&shown) > area.width + 1
        && let Some(spare) = shown.iter().rposition(is_spare)
    {
        shown.remove(spare);
    }
    let is_wide = area.width > 100;
    let mut x = area.x
        + if is_wide {
            (area.width + GAP).saturating_sub(width_of(&shown)) / 2
        } else {
            1
        };
    for (keys, line) in shown {
        let place = Rect {
            x,
            width: length(line.width()),
            ..area
        };
        surface.render(line, place);
        match keys {
            Keys::Of(action) => surface.clicks.add(place, Message::Action(action)),
            Keys::Fixed(key) => surface.clicks.add(place, Message::Key(key)),
            Keys::Group(_) => {}
        }
        x = place.right() + GAP;
    }
}
