//! One of a game's pictures, or a corner of its board in a terminal that cannot show art.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::art::{Brush, Picture};
use super::board::Board;
use super::game_entry::{Pictures, Scene};
use super::game_widget::TileGrid;
use super::theme::Themed;
use super::tile::Tile;
use crate::engine::board::{Grid, Size};

pub struct Cover<'a>(pub &'a Pictures, pub Scene);

impl Widget for Themed<'_, Cover<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Cover(pictures, scene), theme) = self;
        if theme.has_art() {
            let paint = |brush: &mut Brush| (pictures.paint)(scene, brush);
            return Picture(theme, paint).render(area, buffer);
        }
        let corner = TileGrid(Grid::from_fn(Size::new(3, 4), |cell| {
            let (letter, role) = pictures.letters[cell.row][cell.col];
            Tile::new(letter, role)
        }));
        Board::new(corner.0.size(), &corner, theme).render(area, buffer);
    }
}
