//! The artwork of the menu: the logo, and a card for each game.

use ratatui::layout::Rect;

use super::board::{Board, Viewport};
use crate::engine::game::Game;
use crate::engine::grid::{Cell, Grid, Size};
use crate::engine::scene::{Tile, TileRole};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, centred, line_of, take_top};
use crate::tui::wrap::columns;

pub const LOGO_LINES: u16 = 3;

/// Two of these rows make a line of the screen.
const LOGO: [&str; 5] = [
    " ##  ###   ###  ##  ###  ####",
    "#  # #  # #    #  # #  # #   ",
    "#### ###  #    #### #  # ### ",
    "#  # #  # #    #  # #  # #   ",
    "#  # #  #  ### #  # ###  ####",
];

/// As large as the area is tall.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    let scale = area.height / LOGO_LINES;
    if scale == 0 || !canvas.has_blocks {
        return canvas
            .centred(centred(area, area.width, 1), &Phrase::new(Tone::Accent, "A R C A D E"));
    }
    let area = centred(area, columns(LOGO[0]) * scale, area.height);
    let theme = canvas.theme;
    let colour = |x: u16, half: u16| {
        let row = usize::from(half / scale);
        let is_lit =
            LOGO.get(row).is_some_and(|pixels| pixels.as_bytes()[usize::from(x / scale)] == b'#');
        let ink = if row < 3 { TileRole::Prize } else { TileRole::Hot };
        theme.tile(ink, Cell::default()).bg.filter(|_| is_lit).unwrap_or(theme.paper)
    };
    for y in 0..area.height {
        for x in 0..area.width {
            canvas.halves(
                Rect::new(area.x + x, area.y + y, 1, 1),
                colour(x, 2 * y),
                colour(x, 2 * y + 1),
            );
        }
    }
}

pub fn game_card(
    canvas: &mut Canvas,
    area: Rect,
    number: usize,
    game: &Game,
    summary_line: &str,
    is_chosen: bool,
) {
    let tone = if is_chosen { Tone::Accent } else { Tone::Strong };
    let title =
        if area.width >= 24 { format!("{number} {}", game.title) } else { game.title.into() };
    let mut inside = canvas.frame(area, &title, tone);
    if is_chosen {
        canvas.text(line_of(area, area.height / 2), tone, "▶");
    }
    let tagline = Phrase::from(game.tagline);
    let words = 2 + u16::from(columns(game.tagline) > inside.width);
    let picture_height = inside.height.saturating_sub(words);
    let tiles = Grid::from_fn(Size::new(game.preview.len(), game.preview[0].len()), |cell| {
        let (mark, ink) = game.preview[cell.row][cell.col];
        Tile::new(mark, ink)
    });
    Board::new(&tiles, None).draw_fitted(
        canvas,
        take_top(&mut inside, picture_height),
        &mut Viewport::default(),
    );
    canvas.paragraph(&mut inside, &tagline);
    canvas.text(inside, Tone::Dim, summary_line);
}
