//! Tiles as letters on plain colour, for terminals and themes without art.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::geometry::Geometry;
use super::{Board, write_centred};
use crate::engine::board::{Cell, Direction, Mark};
use crate::graphics::areas::line_at;
use crate::graphics::tile::{Overlay, Tile, TileRole};

pub fn draw(board: &Board, geometry: Geometry, buffer: &mut Buffer) {
    for cell in geometry.cells() {
        let Tile { label, role } = with_overlay(board.widget.tile(cell), (board.overlay)(cell));
        let pointer = board.pointer(cell);
        let role = pointer.map_or(role, |pointer| pointer.role);
        let style = board.theme.tile(role, cell);
        let (pixels, line) = (geometry.pixels_of(cell), geometry.middle_of(cell));
        let (y, height) = (geometry.area.y + pixels.y / 2, pixels.height / 2);
        buffer.set_style(Rect { y, height, ..line }, style);
        draw_walls(board, cell, Rect { y, height, ..line }, buffer);
        write_centred(&label, line, style, buffer);
        if let Some(pointer) = pointer {
            pointer.write_brackets(&label, line, style, buffer);
        }
    }
}

/// A tile of one line has no room for a wall below its label, so it is underlined instead.
fn draw_walls(board: &Board, cell: Cell, tile: Rect, buffer: &mut Buffer) {
    if board.has_wall(cell, Direction::Down) {
        for position in line_at(tile, tile.bottom() - 1).positions() {
            if tile.height > 1 {
                buffer[position].set_char('_');
            } else {
                buffer[position].modifier.insert(Modifier::UNDERLINED);
            }
        }
    }
    if board.has_wall(cell, Direction::Right) {
        for y in tile.top()..tile.bottom() {
            buffer[(tile.right() - 1, y)].set_char('│');
        }
    }
}

fn with_overlay(own: Tile, overlay: Overlay) -> Tile {
    let mut tile = match (overlay.cover, overlay.mark) {
        (Some(cover), _) => cover,
        (None, Some(mark)) => marked(own, mark),
        (None, None) => own,
    };
    tile.role = match (tile.role, overlay.tint) {
        // A tile has one colour only, and the margin shows the line.
        (TileRole::NamedArea(_), Some(TileRole::Line)) | (_, None) => tile.role,
        (_, Some(tint)) => tint,
    };
    tile
}

/// A tile with a pencil mark on it. A mark never hides a danger.
pub fn marked(own: Tile, mark: Mark) -> Tile {
    match (own.role, mark) {
        (TileRole::Enemy, _) => own,
        (TileRole::Threat, Mark::Flag) => Tile::new("F!", own.role),
        (TileRole::Threat, Mark::Cross) => Tile::new("-!-", own.role),
        (_, Mark::Flag) => Tile::new('F', TileRole::Flag),
        (_, Mark::Cross) => Tile::new("---", TileRole::Empty),
    }
}
