//! The logo, and a game's card on the menu.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use crate::engine::grid::{Cell, Size};
use crate::text::{Phrase, Tone};
use crate::tui::surface::Surface;
use crate::ui::board::Board;
use crate::ui::game_widget::Cabinet;
use crate::ui::geometry::BoardState;
use crate::ui::tile::Tile;

const LOGO: [&str; 3] = [
    "▄▀▀▄ █▀▀▄ ▄▀▀▀ ▄▀▀▄ █▀▀▄ █▀▀▀",
    "█▄▄█ █▄▄▀ █    █▄▄█ █  █ █▀▀ ",
    "▀  ▀ ▀  ▀  ▀▀▀ ▀  ▀ ▀▀▀  ▀▀▀▀",
];

pub fn logo(surface: &mut Surface, area: Rect) {
    let lines: &[&str] = if area.height >= 3 { &LOGO } else { &["A R C A D E"] };
    for (&text, row) in lines.iter().zip(area.rows()) {
        surface.render(Line::from(surface.theme.span(Tone::Accent, text)).centered(), row);
    }
}

pub struct GameCard<'a> {
    pub cabinet: &'a Cabinet,
    pub number: usize,
    /// How the player has done in it.
    pub summary: &'a str,
    pub is_chosen: bool,
}

impl GameCard<'_> {
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let game = self.cabinet.game;
        let (mark, tone) = if self.is_chosen { ("▶ ", Tone::Accent) } else { ("", Tone::Dim) };
        let inside = surface.panel(area, &format!("{mark}{} {}", self.number, game.title), tone);
        if self.is_chosen {
            surface.focus(Position::new(area.x + 5, area.y));
        }
        let rows = [Constraint::Fill(1), Constraint::Length(1), Constraint::Length(1)];
        let [picture, tagline, summary] = inside.layout(&Layout::vertical(rows));
        let tile = |cell: Cell| {
            let (letter, role) = self.cabinet.sample[cell.row][cell.col];
            Tile::new(letter, role)
        };
        let board = Board::new(Size::new(3, 4), &tile, surface.theme);
        surface.frame.render_stateful_widget(&board, picture, &mut BoardState::default());
        surface.text(&game.tagline.into(), tagline);
        surface.text(&Phrase::new(Tone::Cool, self.summary), summary);
    }
}
