//! Shows what the clue under the cursor says: as colours on the board, and as a card.

use std::collections::BTreeMap;

use super::pane::BoardPane;
use crate::config::keys::Action;
use crate::engine::board::Cell;
use crate::engine::play::Playthrough;
use crate::engine::rules::Reminder;
use crate::engine::rules::Tool;
use crate::graphics::{Card, Theme, TileRole};
use crate::text::{Phrase, Tone, count};
use crate::tui::framework::Context;

/// Colours to lay over some cells.
pub type Tints = BTreeMap<Cell, TileRole>;

pub fn tints(
    reminder: &Reminder,
    game: &Playthrough,
    pane: &BoardPane,
    cursor: Option<Cell>,
    theme: &Theme,
) -> Tints {
    let mut tints = Tints::new();
    // Round a figure that moves, the cleared ground would only flicker along with every step.
    if cursor.is_some() {
        tints.extend(open(&reminder.cleared, game, pane).map(|cell| (cell, TileRole::Empty)));
    }
    tints.extend(
        reminder
            .threatened
            .iter()
            .map(|&cell| (cell, TileRole::Threat)),
    );
    let keeps_its_colour = |cell| match pane.widget.tile(cell).role {
        TileRole::Forest => true,
        // Without art a tile has one colour only.
        TileRole::Area(_) => theme.has_colour() && !theme.has_art(),
        _ => false,
    };
    let lit = Vec::from_iter(open(&reminder.lit, game, pane));
    // To light the one cell that is left would point at the answer, which only a guide may do.
    if lit.len() > 1 || game.instruction().is_some() {
        let lit = lit.into_iter().filter(|&cell| !keeps_its_colour(cell));
        tints.extend(lit.map(|cell| (cell, TileRole::Lit)));
    }
    tints
}

pub fn card(reminder: &Reminder, game: &Playthrough, pane: &BoardPane, context: &Context) -> Card {
    let mut lines = reminder.lines.clone();
    let offer = match (
        reminder.finishable,
        open(&reminder.cleared, game, pane).count(),
    ) {
        (0, 0) => None,
        (0, cells) => Some(format!(" crosses out {cells}")),
        (cells, _) => Some(format!(" marks {}", count(cells, "cell"))),
    };
    let key = context.key_for(Action::Tool(Tool::Clear));
    if let Some(offer) = offer.filter(|_| !key.is_empty()) {
        lines.push(Phrase::new(Tone::Accent, key).then(Tone::Dim, offer));
    }
    Card::new(&reminder.title).with_lines(lines)
}

/// Those of some cells that neither the player nor the board has ruled out yet.
fn open(cells: &[Cell], game: &Playthrough, pane: &BoardPane) -> impl Iterator<Item = Cell> {
    cells.iter().copied().filter(|&cell| {
        game.session().clues().is_open(cell, game.mark_at(cell))
            && pane.widget.tile(cell).role != TileRole::Empty
    })
}
