//! The heading of a screen that is not a board, with its tabs.

use ratatui::layout::Rect;

use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, take_top};
use crate::tui::screen::Gesture;

/// Draws a heading, and returns the room below it.
pub fn heading(canvas: &mut Canvas, area: Rect, title: &Phrase, status: &Phrase) -> Rect {
    let mut page = centred(area, (area.width - 2).min(110), 36);
    let rest = canvas.phrase(take_top(&mut page, 2), title);
    if crate::tui::wrap::width(status) < rest.width {
        canvas.right(rest, status);
    }
    page
}

pub fn title(text: &str) -> Phrase {
    Phrase::new(Tone::Accent, text.to_uppercase())
}

/// Takes its lines off the top of the page. A click on a tab is [`Gesture::Tab`].
pub fn tabs(canvas: &mut Canvas, page: &mut Rect, names: &[&str], chosen: usize) {
    let mut line = take_top(page, 2);
    for (index, name) in names.iter().enumerate() {
        line = canvas.button(line, name, index == chosen, Gesture::Tab(index));
    }
}
