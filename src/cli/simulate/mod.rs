//! `arcade simulate`: the coach plays by its own hints.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;

use super::{Failure, progress};
use crate::engine::game::{Setup, SetupDraft};
use crate::engine::rules::Status;
use crate::plain::Console;
use crate::text::{Fault, count};

#[derive(Debug, Serialize)]
struct Results {
    game: &'static str,
    mode: &'static str,
    rows: usize,
    cols: usize,
    games: u32,
    wins: u32,
    win_rate: f64,
    /// `mean_moves` and `max_moves` count only the games that were won. `None` if none was.
    mean_moves: Option<f64>,
    max_moves: Option<usize>,
    hint_median_ms: f64,
    hint_max_ms: f64,
}

pub fn run(
    draft: &SetupDraft,
    first_seed: u64,
    games: u32,
    as_json: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let setup = draft.resolve(first_seed)?;
    if !setup.mode.can_be_won() {
        let name = setup.mode.name;
        let cause = format!("mode {name} cannot be won, so the coach has nothing to play");
        let remedy = match setup.game.modes.iter().find(|mode| mode.has_coach) {
            Some(coached) => format!("Try --mode {}.", coached.name),
            None => "Try another game.".into(),
        };
        return Err(Fault::new(cause, remedy).into());
    }
    let results = play(draft, first_seed, games)?;
    if as_json {
        return Ok(writeln!(out, "{}", serde_json::json!(results))?);
    }
    Ok(Console::new(&mut io::empty(), out, false).say_all(in_words(&results, &setup))?)
}

fn in_words(results: &Results, setup: &Setup) -> Vec<String> {
    let games = count(results.games as usize, "game");
    let percent = results.win_rate * 100.0;
    let mut lines = vec![
        format!("{}, {}", setup.game.title, setup.variant()),
        format!("Won {} of {games} ({percent:.2}%)", results.wins),
    ];
    if let (Some(mean), Some(most)) = (results.mean_moves, results.max_moves) {
        let unit = setup.mode.unit;
        lines.push(format!("{mean:.2} {unit}s per win, {most} at most"));
    }
    let (median, worst) = (results.hint_median_ms, results.hint_max_ms);
    let speed = format!("{median:.3} ms per hint at the median, {worst:.3} ms at worst");
    lines.push(speed);
    lines
}

fn play(draft: &SetupDraft, first_seed: u64, games: u32) -> Result<Results, Fault> {
    let progress = progress::bar("Playing", games.into());
    let (mut wins, mut total_moves, mut max_moves) = (0, 0, None);
    // How many hints took each time. A list of every time would grow with the number of games.
    let mut hints_by_microseconds: BTreeMap<u128, u64> = BTreeMap::new();
    for game in 0..games {
        progress.set_position(game.into());
        let mut session = draft.start(first_seed.wrapping_add(game.into()))?;
        loop {
            let asked = Instant::now();
            let Some(advice) = session.coach().advise() else {
                break;
            };
            let microseconds = asked.elapsed().as_micros();
            *hints_by_microseconds.entry(microseconds).or_default() += 1;
            if session.play(&advice.choice.command).is_err() {
                break;
            }
        }
        if session.status() == Status::Won {
            wins += 1;
            total_moves += session.score();
            max_moves = max_moves.max(Some(session.score()));
        }
    }

    let mut to_middle = hints_by_microseconds.values().sum::<u64>().div_ceil(2);
    let median = hints_by_microseconds.iter().find(|&(_, &hints)| {
        to_middle = to_middle.saturating_sub(hints);
        to_middle == 0
    });
    let in_ms =
        |entry: Option<(&u128, _)>| entry.map_or(0.0, |(&micros, _)| micros as f64 / 1000.0);
    Ok(Results {
        game: draft.game.key,
        mode: draft.mode.name,
        rows: draft.size().rows,
        cols: draft.size().cols,
        games,
        wins,
        win_rate: f64::from(wins) / f64::from(games),
        mean_moves: max_moves.map(|_| total_moves as f64 / f64::from(wins)),
        max_moves,
        hint_median_ms: in_ms(median),
        hint_max_ms: in_ms(hints_by_microseconds.last_key_value()),
    })
}
