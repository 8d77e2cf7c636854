//! What games and screens both draw with. Nothing here names a game.

pub mod art;
pub mod board;
pub mod card;
pub mod colour;
pub mod effect;
pub mod game_widget;
pub mod puzzle;
pub mod theme;
pub mod tile;

use ratatui::layout::Rect;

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
