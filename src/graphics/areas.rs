//! Small steps of layout that many screens take.

use ratatui::layout::{Constraint, Layout, Rect};

/// A count as ratatui measures things.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A rectangle in the middle of an area, cut down to it if need be.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
        width,
        height,
    )
}

/// So many lines at the top of an area, and the rest.
pub fn split_top(area: Rect, lines: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([
        Constraint::Length(lines),
        Constraint::Fill(1),
    ]))
}

/// The rest of an area, and so many lines at its bottom.
pub fn split_bottom(area: Rect, lines: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([
        Constraint::Fill(1),
        Constraint::Length(lines),
    ]))
}

/// So many columns at the left of an area, and the rest.
pub fn split_left(area: Rect, columns: u16) -> [Rect; 2] {
    area.layout(&Layout::horizontal([
        Constraint::Length(columns),
        Constraint::Fill(1),
    ]))
}

/// An area without its first few columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let (x, width) = (area.x + columns, area.width.saturating_sub(columns));
    Rect { x, width, ..area }
}
