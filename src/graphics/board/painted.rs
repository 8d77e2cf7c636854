//! Tiles as pixel art. The game paints each one, and what all games share goes on top.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

use super::geometry::Geometry;
use super::{Board, Pointer, lettered, write_centred};
use crate::engine::board::{Cell, Direction, Mark};
use crate::graphics::art::{Brush, Pixels, Sprite, sprite};
use crate::graphics::colour::Rgb;
use crate::graphics::theme::Themed;
use crate::graphics::tile::{Lettering, Tile, TileRole};

static FLAG: Sprite = sprite!("flag");

/// On a lower tile, a label would cover part of the sprite.
const ROOM_BESIDE_A_SPRITE: u16 = 12;
const WALL: Rgb = Rgb::hex(0x11141c);
const MUTED: Rgb = Rgb::hex(0x565c6a);

/// Paints the shore and the tiles, and then writes the labels and the pointers over them.
pub fn draw(board: &Board, geometry: Geometry, shore: Margin, buffer: &mut Buffer) {
    let (area, theme) = (geometry.area.outer(shore), board.theme);
    let mut pixels = Pixels::covering(area);
    let place_of = |cell| {
        let own = geometry.pixels_of(cell);
        let (x, y) = (own.x + shore.horizontal, own.y + 2 * shore.vertical);
        Rect { x, y, ..own }
    };
    let whole = Rect::new(0, 0, area.width, 2 * area.height);
    let land = place_of(geometry.first).union(place_of(geometry.last()));
    let mut brush = Brush::new(&mut pixels, whole, theme);
    paint_shore(&mut brush, land, board.widget.shore());

    let mut labels = Vec::new();
    for cell in geometry.cells() {
        let mut brush = Brush::new(&mut pixels, place_of(cell), theme).for_tile(cell);
        labels.push((cell, paint_tile(board, cell, &mut brush)));
    }
    Themed(&pixels, theme).render(area, buffer);

    for (cell, (tile, lettering)) in labels {
        let line = geometry.middle_of(cell);
        let is_centred = matches!(lettering, Lettering::Centred | Lettering::Faint);
        let label = if is_centred { tile.label.as_str() } else { "" };
        if !label.is_empty() {
            let x = usize::from(line.x - area.x + line.width / 2);
            let y = 2 * usize::from(line.y - area.y);
            let ground = usual_colour(&pixels, x, y);
            let mut style = theme.letters_on(tile.role, ground);
            if lettering == Lettering::Faint && !ground.is_light() {
                style = style.fg(theme.depth.colour(Some(ground.lighter(50))));
            }
            write_centred(label, line, style, buffer);
            if let Some(half) = (board.overlay)(cell).half {
                write_in_two_colours(board, &tile, half, line, buffer);
            }
        }
        if geometry.tile.height < Brush::ROOM_FOR_WALLS {
            write_walls(board, cell, line, buffer);
        }
        if let Some(pointer) = board.pointer(cell) {
            let style = theme.letters_on(pointer.role, pointer_colour(board, pointer));
            pointer.write_brackets(label, line, style, buffer);
        }
        if lettering == Lettering::Corner && geometry.tile.height >= ROOM_BESIDE_A_SPRITE {
            let y = area.y + place_of(cell).bottom() / 2 - 1;
            let style = theme.tile(tile.role, cell);
            buffer.set_stringn(line.x, y, &tile.label, line.width.into(), style);
        }
    }
}

/// Writes a label over a tile of two colours, so that each letter stands on its own.
fn write_in_two_colours(
    board: &Board,
    tile: &Tile,
    half: TileRole,
    line: Rect,
    buffer: &mut Buffer,
) {
    let middle = line.x + line.width / 2;
    for (x, role) in [(line.x, tile.role), (middle, half)] {
        let own = Rect {
            x,
            width: line.right() - x,
            ..line
        };
        buffer.set_string(
            x,
            line.y,
            " ".repeat(own.width.into()),
            board.theme.tile(role, Cell::default()),
        );
    }
    for (x, letter) in (middle - 1..line.right()).zip(tile.label.chars()) {
        buffer[(x, line.y)].set_char(letter);
    }
}

/// The background for a label at a pixel. It is the median of the pixels there, so that one fleck
/// of another colour does not decide it.
fn usual_colour(pixels: &Pixels, x: usize, y: usize) -> Rgb {
    let around = [(x, y), (x, y + 1), (x - 1, y), (x - 1, y + 1), (x, y)];
    let mut colours = around.map(|(x, y)| pixels.at(x, y).unwrap_or(Rgb::BLACK));
    colours.sort_by_key(|colour| colour.brightness());
    colours[2]
}

/// Paints one tile with its overlay and any pointer. Returns its label, and where that goes.
fn paint_tile(board: &Board, cell: Cell, brush: &mut Brush) -> (Tile, Lettering) {
    let overlay = (board.overlay)(cell);
    let is_covered = overlay.cover.is_some();
    let (mut tile, mut lettering);
    if let Some(cover) = overlay.cover {
        brush.fill(brush.colour_of(cover.role));
        (tile, lettering) = (cover, Lettering::Centred);
    } else {
        (tile, lettering) = (board.widget.tile(cell), board.widget.paint(cell, brush));
    }
    if let Some(half) = overlay.half {
        let (colour, middle) = (brush.colour_of(half), brush.size().0 / 2);
        brush.each(|x, _| (x >= middle).then_some(colour));
    }
    match overlay.tint {
        // The colours of areas would compete with those of a hint.
        Some(TileRole::Empty) if matches!(tile.role, TileRole::Area(_)) => brush.tint(MUTED, 62),
        Some(TileRole::Lit) if matches!(tile.role, TileRole::Area(_)) => brush.tint(Rgb::WHITE, 20),
        Some(role @ TileRole::Line) => {
            let is_named = matches!(tile.role, TileRole::NamedArea(_));
            brush.tint(brush.colour_of(role), if is_named { 22 } else { 78 })
        }
        Some(TileRole::Empty) if is_covered => brush.tint(Rgb::BLACK, 55),
        Some(role @ TileRole::Clue(_)) if tile.role != TileRole::Hull => {
            brush.tint(brush.colour_of(role), 100)
        }
        Some(TileRole::Empty) => brush.tint(Rgb::BLACK, 25),
        Some(role @ TileRole::Advised) => brush.tint(brush.colour_of(role), 90),
        Some(role) => brush.tint(brush.colour_of(role), 60),
        None => {}
    }

    if let Some(mark) = overlay.mark
        && !is_covered
        && tile.role != TileRole::Enemy
    {
        (tile, lettering) = paint_mark(mark, tile, board, brush);
    }
    let is_a_figure = matches!(tile.role, TileRole::Prize | TileRole::Hull) && !is_covered;
    if board.widget.has_edges() && !is_a_figure {
        paint_edges(cell, tile.role, brush);
    }
    // A wall would cut into a figure, which fills its tile.
    if tile.role != TileRole::Prize || is_covered {
        paint_walls(board, cell, brush);
    }
    if lettering == Lettering::Large {
        lettering = write_large(board, &tile, brush);
    } else if lettering == Lettering::LastSign {
        (tile.label, lettering) = (String::from_iter(tile.label.pop()), Lettering::Centred);
    }
    if let Some(pointer) = board.pointer(cell) {
        // On a low tile, a whole outline would hide too much of a flag or a prize.
        let has_figure = lettering != Lettering::Centred
            && (overlay.mark.is_some() || matches!(tile.role, TileRole::Prize | TileRole::Hull));
        if has_figure && brush.size().1 <= 4 {
            brush.sides(pointer_colour(board, pointer));
        } else {
            brush.outline(pointer_colour(board, pointer));
        }
    }
    (tile, lettering)
}

/// Paints a clue's label if the tile has room. Returns what is then left to be written as text.
fn write_large(board: &Board, tile: &Tile, brush: &mut Brush) -> Lettering {
    // Brackets show that a clue is spent where there are no colours to do so.
    let sign = tile.label.trim_matches(['(', ')']);
    let ink = board
        .theme
        .ink_on(tile.role, brush.middle().unwrap_or(Rgb::BLACK));
    if brush.write(sign, ink) {
        Lettering::Hidden
    } else {
        Lettering::Centred
    }
}

/// Sets a tile off from its neighbours, so that cells can be counted: by a darker rim to its right and
/// below it or, if it is too small for that, as the squares of a chessboard are.
fn paint_edges(cell: Cell, role: TileRole, brush: &mut Brush) {
    let (width, height) = brush.size();
    let is_area = matches!(role, TileRole::Area(_) | TileRole::NamedArea(_));
    if is_area && !brush.has_fine_shades() {
        // A coarse shade would look like another area, so only the corner is marked.
        brush.tint_where(Rgb::BLACK, 45, |x, y| {
            height > 2 && (x, y) == (width - 1, height - 1)
        });
    } else if height > 4 {
        brush.tint_where(Rgb::BLACK, 24, |x, y| x == width - 1 || y == height - 1);
    } else if (cell.row + cell.col) % 2 == 1 {
        brush.tint(Rgb::BLACK, if brush.has_fine_shades() { 17 } else { 24 });
    }
}

/// The walls of a tile that is one line high: a thin bar at its right, and an underline.
fn write_walls(board: &Board, cell: Cell, line: Rect, buffer: &mut Buffer) {
    let [right, below] = [Direction::Right, Direction::Down].map(|side| board.has_wall(cell, side));
    let colour = |own| board.theme.depth.colour(Some(own));
    for position in line.positions() {
        let (own, is_last) = (&mut buffer[position], position.x + 1 == line.right());
        if own.symbol() == " " && (below || (right && is_last)) {
            own.set_fg(colour(WALL));
            own.set_char(if right && is_last { '▐' } else { ' ' });
        }
        // An underline has its letter's colour, and a light one would not look like a wall.
        let is_dark = [WALL, Rgb::BLACK].map(colour).contains(&own.fg);
        own.modifier.set(Modifier::UNDERLINED, below && is_dark);
    }
}

/// Each tile has the walls to its right and below it, and the corner where two others meet.
fn paint_walls(board: &Board, cell: Cell, brush: &mut Brush) {
    let (width, height) = brush.size();
    if !brush.has_room_for_walls() {
        return;
    }
    let [right, below] = [Direction::Right, Direction::Down].map(|side| board.has_wall(cell, side));
    let beyond = Cell::new(cell.row + 1, cell.col + 1);
    let corner = board.size.contains(beyond) && board.widget.is_walled(cell, beyond);
    brush.each(|x, y| {
        let (is_last_x, is_last_y) = (x == width - 1, y == height - 1);
        ((right && is_last_x) || (below && is_last_y) || (corner && is_last_x && is_last_y))
            .then_some(WALL)
    });
}

/// Paints a pencil mark over a tile. Returns the label that the tile then has, and where it goes.
fn paint_mark(mark: Mark, own: Tile, board: &Board, brush: &mut Brush) -> (Tile, Lettering) {
    let is_threat = own.role == TileRole::Threat;
    if mark == Mark::Cross {
        brush.tint(Rgb::BLACK, 45);
        let label = if is_threat { "×!" } else { "×" };
        return (Tile::new(label, TileRole::Empty), Lettering::Centred);
    }
    let colours = board.theme.markers_over(board.widget.ground());
    brush.coat[..2].copy_from_slice(&[colours.pole, colours.flag]);
    if brush.size().1 >= 3 && brush.sprite(&FLAG) {
        return match own.role {
            TileRole::Threat => (own, Lettering::Corner),
            _ => (own, Lettering::Hidden),
        };
    }
    brush.fill(brush.colour_of(TileRole::Flag));
    (lettered::marked(own, mark), Lettering::Centred)
}

fn pointer_colour(board: &Board, pointer: Pointer) -> Rgb {
    match pointer.role {
        TileRole::Cursor => board.theme.markers_over(board.widget.ground()).cursor,
        role => board.theme.pigment(role, Cell::default()),
    }
}

/// Bands of colour round the land, from the nearest outward, with a wavering edge.
fn paint_shore(brush: &mut Brush, land: Rect, bands: &[Rgb]) {
    let Some(&outermost) = bands.last() else {
        return;
    };
    let noise = brush.noise();
    let past = |at: i32, start: u16, end: u16| (i32::from(start) - at).max(at + 1 - i32::from(end));
    brush.each(|x, y| {
        let distance = past(x, land.left(), land.right()).max(past(y, land.top(), land.bottom()));
        if distance < 1 {
            return None;
        }
        let band = distance as usize - 1 + usize::from(noise(x / 3, y / 3) < 40);
        Some(bands.get(band).copied().unwrap_or(outermost))
    });
}
