//! The heading and the tabs at the top of a screen that has no board.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

use super::buttons;
use crate::graphics::{centred, indented, length, line_at, split_top};
use crate::text::{Phrase, Tone};
use crate::tui::framework::Surface;

/// A page stops growing at this size, because longer lines are hard to follow.
const WIDEST: u16 = 124;
const TALLEST: u16 = 46;

pub fn title(text: &str) -> Phrase {
    Phrase::new(Tone::Accent, text.to_uppercase())
}

/// Draws a title with a status to its right, and returns the page below them.
pub fn heading(surface: &mut Surface, area: Rect, title: &Phrase, status: &Phrase) -> Rect {
    let page = centred(area, WIDEST, TALLEST).inner(Margin::new(1, 0));
    let [top, rest] = below_a_line(page);
    surface.line(title, top);
    let width_of = |phrase| length(surface.theme.line(phrase).width());
    let has_room = width_of(title) + 2 + width_of(status) <= top.width;
    // The line below the title is blank.
    surface.line_right(status, line_at(top, top.y + u16::from(!has_room)));
    rest
}

/// Draws tabs on one line, with a title and a status if there is room. Returns the page below.
pub fn heading_with_tabs(
    surface: &mut Surface,
    area: Rect,
    name: &str,
    tabs: &[String],
    chosen: usize,
    status: &Phrase,
) -> Rect {
    let page = centred(area, WIDEST, TALLEST).inner(Margin::new(1, 0));
    let [top, rest] = split_top(page, 1);
    let tabs = buttons::numbered(tabs.iter().map(String::as_str));
    let (indent, width) = (length(name.len()) + 2, buttons::width(&tabs));
    let mut line = top;
    if indent + width <= top.width {
        surface.line(&title(name), top);
        line = indented(top, indent);
    }
    buttons::draw(surface, line, &tabs, chosen);
    if width + 2 + length(surface.theme.line(status).width()) <= line.width {
        surface.line_right(status, top);
    }
    rest
}

/// Draws a row of tabs, and returns the page below them.
pub fn tabs(surface: &mut Surface, page: Rect, titles: &[&str], chosen: usize) -> Rect {
    let [top, rest] = below_a_line(page);
    let tabs = buttons::numbered(titles.iter().copied());
    let start = buttons::draw(surface, top, &tabs, chosen);
    surface.focus(start);
    rest
}

/// Splits an area into its first line and, after a blank one, the rest.
fn below_a_line(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(1))
}
