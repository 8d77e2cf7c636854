//! Shows what the clue under the cursor says: as colours on the board, and as a card.

use std::collections::BTreeMap;

use super::pane::BoardPane;
use crate::config::keys::Action;
use crate::engine::board::{Cell, Mark};
use crate::engine::play::Playthrough;
use crate::engine::rules::Reminder;
use crate::graphics::{Card, Theme, TileRole};
use crate::text::{Phrase, Tone, count};
use crate::tui::framework::Context;

/// Colours to lay over some cells.
pub type Tints = BTreeMap<Cell, TileRole>;

pub fn tints(
    reminder: &Reminder,
    game: &Playthrough,
    pane: &BoardPane,
    is_walking: bool,
    theme: &Theme,
) -> Tints {
    let mut tints = Tints::new();
    if game.session().puzzle().is_some() {
        // Without art a tile has one colour only, and an area must keep its own.
        let keeps_its_colour = |cell| {
            theme.has_colour()
                && !theme.has_art()
                && matches!(pane.widget.tile(cell).role, TileRole::Area(_))
        };
        let lit = reminder.lit.iter().filter(|&&cell| !keeps_its_colour(cell));
        return lit.map(|&cell| (cell, TileRole::Lit)).collect();
    }
    // Round someone who walks, the cleared ground would only flicker along with every step.
    if !is_walking {
        tints.extend(open(&reminder.cleared, game, pane).map(|cell| (cell, TileRole::Empty)));
    }
    tints.extend(
        reminder
            .threatened
            .iter()
            .map(|&cell| (cell, TileRole::Threat)),
    );
    let lit = open(&reminder.lit, game, pane)
        .filter(|&cell| pane.widget.tile(cell).role != TileRole::Forest);
    tints.extend(lit.map(|cell| (cell, TileRole::Lit)));
    tints
}

pub fn card(reminder: &Reminder, game: &Playthrough, pane: &BoardPane, context: &Context) -> Card {
    let mut lines = reminder.lines.clone();
    let cells = match game.session().puzzle() {
        Some(puzzle) => puzzle.finishable(pane.cursor.cell),
        None => open(&reminder.cleared, game, pane).count(),
    };
    let key = context.key_for(Action::Clear);
    if cells > 0 && !key.is_empty() {
        let offer = match game.session().puzzle() {
            Some(_) => format!(" marks {}", count(cells, "cell")),
            None => format!(" crosses out {cells}"),
        };
        lines.push(Phrase::new(Tone::Accent, key).then(Tone::Dim, offer));
    }
    Card::new(&reminder.title).with_lines(lines)
}

/// Those of some cells that neither the player nor the board has ruled out yet.
fn open(cells: &[Cell], game: &Playthrough, pane: &BoardPane) -> impl Iterator<Item = Cell> {
    cells.iter().copied().filter(|&cell| {
        game.session().can_mark(cell)
            && game.mark_at(cell) != Some(Mark::Cross)
            && pane.widget.tile(cell).role != TileRole::Empty
    })
}
