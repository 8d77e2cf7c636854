//! Draws a game in play.

use std::time::Instant;

use ratatui::layout::Rect;

use super::Play;
use crate::engine::grid::Cell;
use crate::text::Phrase;
use crate::tui::context::Context;
use crate::tui::surface::Surface;
use crate::tui::widgets::stage::Stage;
use crate::ui::board::Board;
use crate::ui::card::Card;
use crate::ui::tile::Tile;

impl Play {
    pub(super) fn draw_game(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let mut state = self.cursor.board;
        let (session, tags) = (self.session(), self.autosaved.tags());
        let setup = session.setup();

        let has_cursor = match &self.ending {
            Some(ending) => ending.is_looking,
            None => !self.is_walking(),
        };
        let tile = |cell| self.tile(cell, context.now);
        let board = Board {
            labels: Some(setup.game.labels),
            cursor: has_cursor.then_some(self.cursor.cell),
            advised: self.coaching.hint(session).map(|advice| advice.choice.cell),
            focus: self.cursor.cell,
            ..Board::new(setup.size(), &tile, surface.theme)
        };
        let stage = Stage {
            title: setup.game.title,
            subtitle: match tags.daily {
                Some(date) => format!("{} · daily {date}", setup.mode.name),
                None => setup.variant(),
            },
            tag: if tags.assistance.is_empty() { "" } else { "assisted" },
            status: session.progress(),
            caption: Phrase::dim(self.code.as_deref().map(caption).unwrap_or_default()),
            board,
            message: &self.message(),
        };
        let mut side = stage.draw(surface, area, &mut state);
        self.cursor.board = state;

        if let Some(ending) = &mut self.ending {
            ending.is_board_partial = state.is_partial();
            side = ending.draw(surface, side, context);
        }
        let asked_about = if self.is_walking() { None } else { Some(self.cursor.cell) };
        let odds = self.coaching.odds_card(self.session(), asked_about);
        let cards: Vec<&Card> = odds.iter().chain(&self.cards).collect();
        if side.height >= 3 {
            surface.cards(&cards, side);
        }
    }

    /// The game's own tile, below the odds and any effect.
    fn tile(&self, cell: Cell, now: Instant) -> Tile {
        let mut tile = self.coaching.overlay(self.session(), self.widget.tile(cell), cell);
        if let Some(role) =
            self.animation.as_ref().and_then(|animation| animation.role_at(cell, now))
        {
            tile.role = role;
        }
        tile
    }
}

/// As much as fits above the narrowest cards.
fn caption(code: &str) -> String {
    match code.len() {
        ..=18 => format!("Code {code}"),
        19..=23 => code.into(),
        _ => "The help has the code".into(),
    }
}
