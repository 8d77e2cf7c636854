//! The logo, and a game's card on the menu.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::text::Line;

use crate::engine::board::{Grid, Size};
use crate::graphics::{
    Board, Brush, GameEntry, Picture, Rgb, Scene, Sprite, Tile, TileGrid, sprite,
};
use crate::stats::Headline;
use crate::text::Tone;
use crate::tui::framework::Surface;

static LOGO: Sprite = sprite!("logo");

pub fn logo(surface: &mut Surface, area: Rect) {
    if !surface.theme.has_art() || area.height < 3 {
        let line = Rect {
            y: area.y + area.height / 2,
            height: 1,
            ..area
        };
        return surface.render(
            Line::from(surface.theme.span(Tone::Accent, "A  R  C  A  D  E")).centered(),
            line,
        );
    }
    // One stripe at a time, so that it glows from gold down to orange.
    for (place, stripe) in (0..).zip(area.rows()) {
        let paint = |brush: &mut Brush| {
            brush.coat[0] = Rgb::hex(0xffc83a).mixed(
                Rgb::hex(0xf06a2a),
                (100 * place / i32::from(area.height - 1)) as u8,
            );
            let (width, height) = (brush.size().0, 2 * i32::from(area.height));
            brush.stand(&LOGO, (width / 2, height - 2 * place), (width, height));
        };
        surface.render(Picture(surface.theme, paint), stripe);
    }
}

pub struct GameCard<'a> {
    pub game_entry: &'a GameEntry,
    pub number: usize,
    /// How the player has done in it.
    pub headline: Option<&'a Headline>,
    pub is_chosen: bool,
}

impl GameCard<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let (game, theme) = (self.game_entry.game, surface.theme);
        let (mark, tone) = if self.is_chosen {
            ("▶ ", Tone::Accent)
        } else {
            ("", Tone::Dim)
        };
        let inside = surface.panel(area, &format!("{mark}{} {}", self.number, game.title), tone);
        if self.is_chosen {
            surface.focus(Position::new(area.x + 5, area.y));
        }
        let rows = [
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(1),
        ];
        let [picture, tagline, bottom] = inside.layout(&Layout::vertical(rows));
        self.draw_picture(surface, picture.outer(Margin::new(1, 0)));
        surface.render(theme.span(Tone::Plain, game.tagline), tagline);
        if let Some(Headline { mode, feat }) = self.headline {
            surface.render(
                Line::from(theme.span(Tone::Dim, feat)).right_aligned(),
                bottom,
            );
            if mode.len() + feat.len() < usize::from(bottom.width) {
                surface.render(theme.span(Tone::Cool, mode), bottom);
            }
        }
    }

    fn draw_picture(&self, surface: &mut Surface, area: Rect) {
        if surface.theme.has_art() {
            let paint = |brush: &mut Brush| (self.game_entry.picture)(Scene::Cover, brush);
            return surface.render(Picture(surface.theme, paint), area);
        }
        let sample = TileGrid(Grid::from_fn(Size::new(3, 4), |cell| {
            let (letter, role) = self.game_entry.sample[cell.row][cell.col];
            Tile::new(letter, role)
        }));
        let board = Board::new(sample.0.size(), &sample, surface.theme);
        surface.render(board, area);
    }
}
