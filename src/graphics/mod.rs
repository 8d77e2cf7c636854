//! What games and screens both draw with. Nothing here names a game.

pub mod art;
mod board;
pub mod card;
mod chart;
mod colour;
mod effect;
mod game_entry;
mod game_widget;
pub mod heat;
mod theme;
mod tile;
mod warm_up;

use ratatui::layout::Rect;

pub(crate) use art::sprite;
pub use art::{Brush, Sprite};
pub use board::{Board, BoardState};
pub use card::{Card, Icons, KeyList, Legend, Meter, Part, Portrait};
pub use chart::{Chart, Column};
pub use colour::{Depth, Rgb};
pub use effect::{Animation, Effect};
pub use game_entry::{GameEntry, Scene};
pub use game_widget::{GameWidget, TileGrid};
pub use heat::Layer;
pub use theme::{Theme, ThemeName};
pub use tile::{Lettering, Overlay, Tile, TileRole};
pub use warm_up::{WarmUpArt, WarmUpWidget};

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
