//! What games and screens both draw with. Nothing here names a game.

mod areas;
pub mod art;
mod board;
mod card;
mod colour;
mod cover;
mod effect;
mod fitting;
mod game_entry;
mod game_widget;
pub mod heat;
pub mod puzzle;
mod sea_chart;
mod sketch;
mod stars;
mod theme;
mod tile;
mod warm_up;

pub use areas::{centred, indented, length, line_at, split_bottom, split_left, split_top};
pub(crate) use art::sprite;
pub use art::{Brush, Picture, Sprite};
pub use board::{Board, BoardLayout, BoardState, LayoutState};
pub use card::{
    Card, Chart, Column, Icons, Insets, KeyList, Legend, Meter, Painting, Part, Portrait,
};
pub use colour::{Depth, Rgb, is_xterm};
pub use cover::Cover;
pub use effect::{Animation, Effect};
pub use fitting::Wrapped;
pub use game_entry::{GameEntry, Pictures, Scene};
pub use game_widget::{GameWidget, Heading, Poster, TileGrid};
pub use heat::Layer;
pub use puzzle::PaperLook;
pub use sea_chart::{ChartedIsland, SeaChart};
pub use sketch::overlays;
pub use stars::StarRow;
pub use theme::{Theme, ThemeName, Themed};
pub use tile::{Lettering, Overlay, Standing, Tile, TileRole, Total};
pub use warm_up::{WarmUpArt, WarmUpWidget};
