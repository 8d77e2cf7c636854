//! Helpers that cut a rectangle of the screen into smaller ones.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// Turns a count into the `u16` that ratatui measures in. A huge one becomes `u16::MAX`.
pub fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

/// A rectangle in the middle of an area, cut down to it if need be. An odd spare cell goes to the
/// right or below, as it does with centred text. `Rect::centered` would put it on the other side.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let x = area.x + (area.width - width) / 2;
    let y = area.y + (area.height - height) / 2;
    Rect::new(x, y, width, height)
}

/// Splits an area into its top `lines` and the rest.
pub fn split_top(area: Rect, lines: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Length(lines), Fill(1)]))
}

/// Splits an area into the rest and its bottom `lines`.
pub fn split_bottom(area: Rect, lines: u16) -> [Rect; 2] {
    area.layout(&Layout::vertical([Fill(1), Length(lines)]))
}

/// Splits an area into its leftmost `columns` and the rest.
pub fn split_left(area: Rect, columns: u16) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Length(columns), Fill(1)]))
}

/// The line at height `y` of the screen, as wide as an area. It may lie above or below the area.
pub fn line_at(area: Rect, y: u16) -> Rect {
    Rect::new(area.x, y, area.width, 1)
}

/// An area without its first few columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let (x, width) = (area.x + columns, area.width.saturating_sub(columns));
    Rect { x, width, ..area }
}
