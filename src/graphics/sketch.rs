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
    for drawn in cells {
        let own = widget.tile(drawn.cell).role;
        overlays[drawn.cell] = overlay(drawn, own, &overlays[drawn.cell]);
    }
    overlays
}

/// `own` is the role of the game's tile, and `earlier` what the sketch has put on it so far.
fn overlay(
    SketchCell { label, shade, .. }: &SketchCell,
    own: TileRole,
    earlier: &Overlay,
) -> Overlay {
    let covered = |role, tint| Overlay {
        tint,
        ..Overlay::with_cover((!label.is_empty()).then(|| Tile::new(label, role)))
    };
    let (role, half) = match *shade {
        Shade::Key => (TileRole::Prize, None),
        Shade::Group(number) => (GROUPS[number % GROUPS.len()], None),
        Shade::Danger if label.is_empty() => (TileRole::Enemy, None),
        Shade::Danger => (TileRole::Threat, None),
        Shade::Clues(first, second) => (TileRole::Clue(first), second.map(TileRole::Clue)),
        Shade::Cleared => (TileRole::Miss, None),
        // A cell that is decided stays as it is, and is only spared the muting.
        Shade::Area { .. } | Shade::Line if label.is_empty() => return Overlay::default(),
        Shade::Area {
            number,
            is_in_a_line,
        } => {
            return covered(
                TileRole::NamedArea(number),
                is_in_a_line.then_some(TileRole::Line),
            );
        }
        Shade::Line => return covered(own, Some(TileRole::Line)),
        Shade::Struck => {
            let role = earlier.cover.as_ref().map(|cover| cover.role);
            return covered(
                role.unwrap_or(TileRole::Empty),
                role.map(|_| TileRole::Empty),
            );
        }
    };
    Overlay {
        half: half.filter(|_| !label.is_empty()),
        ..covered(role, label.is_empty().then_some(role))
    }
}
