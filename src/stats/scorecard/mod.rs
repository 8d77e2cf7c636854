//! A scorecard for each way of measuring a game.

mod by_moves;
mod by_points;
mod by_time;
mod card;

pub use card::{Comparison, Past, ResultLine, Scorecard, Trend};

use super::history::History;
use super::standings::Standing;
use crate::engine::game::{Game, Measure, Mode};

pub fn scorecard(mode: &Mode) -> &'static dyn Scorecard {
    match mode.measure {
        Measure::Moves => &by_moves::ByMoves,
        Measure::Points => &by_points::ByPoints,
        Measure::Time => &by_time::ByTime,
    }
}

/// A few words for a game's card: its collection, or else a best, if possible of the original.
pub fn headline(game: &Game, history: &History) -> Option<String> {
    let seen = history.discovered(game).len();
    if let Some(collection) = game.collection.filter(|_| seen > 0) {
        return Some(format!("{seen} {}", collection.tally));
    }
    let own = Standing::all(history)
        .into_iter()
        .filter(|standing| standing.game == game);
    let shown = own.max_by_key(|standing| {
        let has_a_best = scorecard(standing.mode).best(standing).is_some();
        (
            has_a_best,
            standing.mode == game.original(),
            standing.latest.ended,
        )
    })?;
    Some(scorecard(shown.mode).headline(&shown))
}
