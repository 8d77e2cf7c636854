//! A scorecard for each way of measuring a game.

mod by_moves;
mod by_points;
mod by_time;
mod card;

pub use card::{Comparison, Gauge, Headline, Past, ResultLine, Scorecard, Trend};

use super::standings::Standing;
use crate::engine::game::{Game, Measure, Mode, Voyage};
use crate::text::count;

pub fn scorecard(mode: &Mode) -> &'static dyn Scorecard {
    match mode.measure {
        Measure::Moves => &by_moves::ByMoves,
        Measure::Points => &by_points::ByPoints,
        Measure::Time => &by_time::ByTime,
    }
}

/// How the player has done in the mode of a game that they last finished.
pub fn headline(game: &Game, past: Past) -> Headline {
    let latest = past.history.games.iter().rfind(|own| own.game == game.key);
    if let Some(island) = latest.filter(|own| own.island.is_some()) {
        let (game, mode) = island.game_and_mode();
        let solved = past.history.logbook(Voyage { game, mode }).solved();
        return Headline {
            mode: mode.name.into(),
            feat: count(solved, "island"),
        };
    }
    let mut standings = Standing::all(past.history);
    standings.retain(|standing| standing.game == game);
    match standings.iter().max_by_key(|own| own.latest.ended) {
        Some(last) => scorecard(last.mode).headline(last, past),
        None => Headline {
            mode: String::new(),
            feat: "Not played yet".into(),
        },
    }
}
