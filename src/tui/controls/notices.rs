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
    let shown = notices.iter().take(MOST_SHOWN);
    let mut phrases: Vec<Phrase> = shown
        .map(|notice| Phrase::new(Tone::Warm, clean(notice)))
        .collect();
    if notices.len() > MOST_SHOWN {
        let more = count(notices.len() - MOST_SHOWN, "warning");
        phrases.push(Phrase::dim(format!(
            "And {more} more: `arcade config` and `arcade stats` list them."
        )));
    }
    let paragraph = surface.theme.paragraph(&phrases);
    let height = length(paragraph.line_count(area.width - 4) + 2).min(area.height);
    let outside = Rect {
        y: area.bottom() - height,
        height,
        ..area
    };
    surface.clear(outside);
    surface.clicks.add(outside, Message::Nothing);
    let inside = surface.panel(outside, "Warning", Tone::Danger);
    surface.render(paragraph, inside);
}
