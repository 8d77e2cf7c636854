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

/// A few words for a game's card: its collection, or else how its latest mode has gone.
pub fn headline(game: &Game, history: &History) -> Option<String> {
    let seen = history.discovered(game).len();
    if let Some(collection) = game.collection.filter(|_| seen > 0) {
        return Some(format!("{seen} {}", collection.tally));
    }
    let own = Standing::all(history)
        .into_iter()
        .filter(|standing| standing.game == game);
    let latest = own.max_by_key(|standing| standing.latest.ended)?;
    Some(scorecard(latest.mode).headline(&latest))
}
