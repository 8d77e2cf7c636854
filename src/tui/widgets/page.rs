//! The heading of a screen that is not a board, with its tabs.

use ratatui::layout::Rect;

use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, take_top};
use crate::tui::screen::Message;
use crate::tui::wrap;

/// Draws a heading, and returns the room below it.
pub fn heading(canvas: &mut Canvas, area: Rect, title: &Phrase, status: &Phrase) -> Rect {
    let mut page = centred(area, (area.width - 2).min(110), 36);
    title_line(canvas, take_top(&mut page, 2), title, status);
    page
}

/// The status goes at the right, if there is room for it.
pub fn title_line(canvas: &mut Canvas, line: Rect, title: &Phrase, status: &Phrase) {
    let rest = canvas.phrase(line, title);
    if wrap::width(status) < rest.width {
        canvas.right(rest, status);
    }
}

pub fn title(text: &str) -> Phrase {
    Phrase::new(Tone::Accent, text.to_uppercase())
}

/// Takes its lines off the top of the page. A click on a tab is [`Message::Tab`].
pub fn tabs(canvas: &mut Canvas, page: &mut Rect, names: &[&str], chosen: usize) {
    let mut line = take_top(page, 2);
    for (index, name) in names.iter().enumerate() {
        line = canvas.button(line, name, index == chosen, Message::Tab(index));
    }
}
