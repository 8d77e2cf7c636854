//! `arcade stats`.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::catalog::{games, ladders};
use crate::config::Config;
use crate::plain::{Console, records};
use crate::stats::{History, Standing};
use crate::store::GameStore;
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
    let history = store.history(warnings);
    if as_json {
        return writeln!(out, "{}", escape(&to_json(store, &history, unfinished)));
    }
    let lines = records::lines(&history.with_times_if(config.shows_times()), &store.clock);
    Console::new(&mut io::empty(), out, config.ascii).say_all(lines)
}

fn to_json(store: &GameStore, history: &History, unfinished: usize) -> Value {
    let standings = Standing::all(history);
    let high_scores = standings.iter().flat_map(|standing| &standing.high_scores);
    let modes = standings.iter().map(|standing| {
        let latest = &standing.latest;
        json!({
            "game": latest.game, "mode": latest.mode, "rows": latest.rows, "cols": latest.cols,
            "variant": latest.variant, "played": standing.played, "won": standing.wins.len(),
            "best": standing.best, "streak": standing.streak,
            "best_seconds": standing.times.best, "usual_seconds": standing.times.usual,
        })
    });
    let recent = history.games.iter().rev().take(RECENT_GAMES).map(|game| {
        json!({
            "game": game.game, "mode": game.mode, "rows": game.rows, "cols": game.cols,
            "status": game.status, "score": game.score, "assisted": game.assisted,
            "daily": game.daily, "ended": game.ended, "seconds": game.time,
            "island": game.island.as_ref().map(|island| &island.key),
            "record": store.path_of(game).to_string_lossy(),
        })
    });
    let discovered = games().iter().flat_map(|game| history.discovered(game));
    let warm_ups = games().iter().filter_map(|game| {
        let first = game.ladder_modes().next()?;
        Some((game.key, json!(history.ladder(game, first))))
    });
    let mut by_mode = json!({});
    for (game, mode) in ladders() {
        by_mode[game.key][mode.name] = json!(history.ladder(game, mode));
    }
    json!({
        "played": history.games.len(),
        "won": history.won(),
        "unfinished": unfinished,
        "daily_streak": history.daily_streak(store.clock.today()),
        "modes": Value::from_iter(modes),
        "recent": Value::from_iter(recent),
        "high_scores": Vec::from_iter(high_scores),
        "ladder": Value::from_iter(warm_ups),
        "ladders": by_mode,
        "discovered": Value::from_iter(discovered.map(|entry| entry.name)),
    })
}
