//! The top of a screen that has no board.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::buttons;
use crate::graphics::centred;
use crate::text::{Phrase, Tone};
use crate::tui::framework::Surface;

/// Lines longer than this are hard to follow.
const WIDEST: u16 = 124;
const TALLEST: u16 = 46;

pub fn title(text: &str) -> Phrase {
    Phrase::new(Tone::Accent, text.to_uppercase())
}

/// Draws a title with a status to its right, and returns the page below them.
pub fn heading(surface: &mut Surface, area: Rect, title: &Phrase, status: &Phrase) -> Rect {
    let page = centred(area, WIDEST, TALLEST).inner(Margin::new(1, 0));
    let [top, rest] = below_a_line(page);
    surface.render(surface.theme.line(status).right_aligned(), top);
    surface.render(surface.theme.line(&title.clone().plain(" ")), top);
    rest
}

/// Draws a row of tabs, and returns the page below them.
pub fn tabs<'a>(
    surface: &mut Surface,
    page: Rect,
    titles: impl IntoIterator<Item = &'a str>,
    chosen: usize,
) -> Rect {
    let [top, rest] = below_a_line(page);
    let start = buttons::draw(surface, top, buttons::numbered(titles), chosen);
    surface.focus(start);
    rest
}

fn below_a_line(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1))
}
