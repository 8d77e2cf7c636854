//! The keys along the bottom of the screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::config::keys::{Action, Key, Keymap};
use crate::graphics::length;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{KeyTip, Keys, Message, Surface};

/// The columns between one key's tip and the next.
const GAP: u16 = 2;

/// Draws as many of the tips as fit on the line. A click on one counts as pressing its key.
pub fn draw(surface: &mut Surface, area: Rect, tips: &[KeyTip], keymap: &Keymap) {
    let mut shown: Vec<(Keys, Line)> = Vec::new();
    for tip in tips.iter().filter(|tip| !tip.is_only_in_help) {
        let name = tip.keys.main_name(keymap);
        if !name.is_empty() {
            let meaning = format!(" {}", tip.meaning);
            let phrase = Phrase::new(Tone::Accent, name).then(Tone::Dim, meaning);
            shown.push((tip.keys, surface.theme.line(&phrase)));
        }
    }
    // Tips are dropped from the end. Back always stays, and so does Help, which lists them all.
    let is_spare =
        |(keys, _): &(Keys, Line)| !matches!(keys, Keys::Of(Action::Help | Action::Back));
    while width_of(&shown) > area.width + 1
        && let Some(spare) = shown.iter().rposition(is_spare)
    {
        shown.remove(spare);
    }
    let centring = (area.width + GAP).saturating_sub(width_of(&shown)) / 2;
    let mut x = area.x + if area.width > 100 { centring } else { 1 };
    for (keys, line) in shown {
        let place = Rect::new(x, area.y, length(line.width()), area.height);
        surface.render(line, place);
        match keys {
            Keys::Of(action) => surface.clicks.add(place, Message::Action(action)),
            Keys::Fixed(key) => surface.clicks.add(place, Message::Key(key)),
            Keys::Group(_) => {}
        }
        x = place.right() + GAP;
    }
}

/// Says, in place of the tips, why a key does nothing.
pub fn draw_held(surface: &mut Surface, area: Rect, key: Key) {
    let words = format!("{key} seems to be held down. Let go, and press it again.");
    surface.line_centred(&Phrase::new(Tone::Warm, words), area);
}

fn width_of(tips: &[(Keys, Line)]) -> u16 {
    let widths = tips.iter().map(|(_, line)| length(line.width()) + GAP);
    widths.sum()
}
