//! Warnings, laid over the bottom of the screen until the next key.

use ratatui::layout::Rect;

use crate::graphics::length;
use crate::text::{Phrase, Tone, clean, count};
use crate::tui::framework::{Message, Surface};

const MOST_SHOWN: usize = 2;

pub fn draw(surface: &mut Surface, area: Rect, notices: &[String]) {
    if notices.is_empty() {
        return;
    }
    let mut phrases = Vec::new();
    for notice in notices.iter().take(MOST_SHOWN) {
        phrases.push(Phrase::new(Tone::Warm, clean(notice)));
    }
    if notices.len() > MOST_SHOWN {
        let more = count(notices.len() - MOST_SHOWN, "warning");
        let text = format!("And {more} more: `arcade config` and `arcade stats` list them.");
        phrases.push(Phrase::dim(text));
    }
    let paragraph = surface.theme.paragraph(&phrases);
    let height = length(paragraph.line_count(area.width - 4) + 2).min(area.height);
    let y = area.bottom() - height;
    let outside = Rect { y, height, ..area };
    surface.clear(outside);
    surface.clicks.add(outside, Message::Nothing);
    let inside = surface.panel(outside, "Warning", Tone::Danger);
    surface.render(paragraph, inside);
}
