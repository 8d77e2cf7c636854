//! Lays a coach's sketch over a board.

use super::game_widget::GameWidget;
use super::tile::{Overlay, Tile, TileRole};
use crate::engine::board::{Grid, Size};
use crate::engine::coaching::{Shade, SketchCell};

/// The colours that tell the groups of a sketch apart.
const GROUPS: [TileRole; 4] = [
    TileRole::Heat3,
    TileRole::Lit,
    TileRole::Heat2,
    TileRole::Cold,
];

/// What goes over each tile. Any areas of the board are muted, so that the sketch stands out.
pub fn overlays<'a>(
    cells: impl IntoIterator<Item = &'a SketchCell>,
    size: Size,
    widget: &dyn GameWidget,
) -> Grid<Overlay> {
    let mut overlays = Grid::from_fn(size, |cell| {
        let is_area = matches!(widget.tile(cell).role, TileRole::Area(_));
        Overlay {
            tint: is_area.then_some(TileRole::Empty),
            ..Overlay::default()
        }
    });
    for SketchCell { cell, label, shade } in cells {
        let (role, half) = match *shade {
            Shade::Key => (TileRole::Prize, None),
            Shade::Group(number) => (GROUPS[number % GROUPS.len()], None),
            Shade::Danger if label.is_empty() => (TileRole::Enemy, None),
            Shade::Danger => (TileRole::Threat, None),
            Shade::Clues(first, second) => (TileRole::Clue(first), second.map(TileRole::Clue)),
            Shade::Cleared => (TileRole::Miss, None),
        };
        overlays[*cell] = if label.is_empty() {
            Overlay {
                tint: Some(role),
                ..Overlay::default()
            }
        } else {
            Overlay {
                half,
                ..Overlay::with_cover(Some(Tile::new(label, role)))
            }
        };
    }
    overlays
}
