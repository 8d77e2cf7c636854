//! `arcade stats`.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::catalog::games;
use crate::config::Config;
use crate::plain::{Console, reports};
use crate::store::{self, GameStore, History};
use crate::text::{Fault, escape};

const RECENT_GAMES: usize = 20;

pub fn print(
    store: &GameStore,
    as_json: bool,
    config: &Config,
    out: &mut dyn Write,
    warnings: &mut Vec<Fault>,
) -> io::Result<()> {
    let unfinished = store.saved_with_latest(warnings).len();
    let history = History::load(store, warnings);
    if as_json {
        return writeln!(out, "{}", escape(&to_json(&history, unfinished)));
    }
    Console::new(&mut io::empty(), out, config.ascii)
        .say_all(reports::records(&history, store::today()))
}

fn to_json(history: &History, unfinished: usize) -> Value {
    let modes = history.standings().into_iter().map(|standing| {
        let latest = &standing.latest;
        json!({
            "game": latest.game, "mode": latest.mode, "rows": latest.rows, "cols": latest.cols,
            "variant": latest.variant, "played": standing.played, "won": standing.wins.len(),
            "best": standing.best, "streak": standing.streak,
        })
    });
    let recent = history.games.iter().rev().take(RECENT_GAMES).map(|game| {
        json!({
            "game": game.game, "mode": game.mode, "rows": game.rows, "cols": game.cols,
            "status": game.status, "score": game.score, "assisted": game.assisted,
            "daily": game.daily, "ended": game.ended, "record": history.path_of(game).to_string_lossy(),
        })
    });
    let entries = games().iter().flat_map(|game| history.collection(game));
    json!({
        "played": history.games.len(),
        "won": history.won(),
        "unfinished": unfinished,
        "daily_streak": history.daily_streak(store::today()),
        "modes": Value::from_iter(modes),
        "recent": Value::from_iter(recent),
        "ladder": Value::from_iter(games().iter().map(|game| (game.key, json!(history.ladder(game))))),
        "discovered": Value::from_iter(entries.filter(|entry| entry.2).map(|entry| entry.0)),
    })
}
