//! Measures the logic puzzles for docs/figures.md, on the release build.
//!
//! Set SAMPLES to a folder of puzzle files to time `arcade solve` on each of them too.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::BTreeMap;
use std::time::Instant;

use grid_arcade::{Game, Setup, Status};
use support::{ARCADE, User};

const MODES: [(&str, &str); 3] = [
    ("treasure", "survey"),
    ("jungle", "habitats"),
    ("battleship", "solitaire"),
];
const DEALS: u64 = 1000;
/// How many of those are also played.
const GAMES: u64 = 100;

fn main() {
    for (game, mode) in MODES {
        for level in 1..=5 {
            let setup = Setup::new(game).mode(mode).number("level", level);
            let (mut deals, mut worst) = (Vec::new(), 0.0_f64);
            for seed in 0..DEALS {
                let (dealt, time) = timed(|| setup.clone().seed(seed).start().unwrap());
                deals.push(time);
                if seed < GAMES {
                    worst = worst.max(slowest_answer(dealt));
                }
            }
            deals.sort_by(f64::total_cmp);
            let (median, p99) = (deals[deals.len() / 2], deals[deals.len() * 99 / 100 - 1]);
            let steps = hard_steps(&format!("play {game} --mode {mode} --level {level}"));
            println!(
                "{mode} {level}: deal {median:.1} ms median, {p99:.0} ms p99 | hint or move {worst:.1} ms worst | {steps}"
            );
        }
    }
    if let Ok(folder) = std::env::var("SAMPLES") {
        solve_each(&folder);
    }
}

/// What some work gives, and how many milliseconds it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = Instant::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

/// Follows the hints. In each position it also tries both moves on every cell, since a guess in a
/// survey takes more searching than a proved move does.
fn slowest_answer(mut game: Game) -> f64 {
    let mut worst = 0.0_f64;
    while game.view().status() == Status::Playing {
        let (hint, time) = timed(|| game.hint().unwrap());
        worst = worst.max(time);
        let is_lettered = hint.command().contains(|c: char| c.is_ascii_uppercase());
        let board = if is_lettered {
            game.view().board()
        } else {
            Vec::new()
        };
        for (row, line) in ('A'..).zip(board) {
            for (col, _) in line.match_indices('.') {
                for word in ["piece", "empty"] {
                    let mut trial = game.clone();
                    worst = worst.max(timed(|| trial.play(&format!("{word} {row}{}", col + 1))).1);
                }
            }
        }
        worst = worst.max(timed(|| game.play(hint.command()).unwrap()).1);
    }
    worst
}

/// Counts the steps above tier 1 in the reasoning that the review of a won game prints.
fn hard_steps(args: &str) -> String {
    let (mut counts, mut techniques) = (Vec::new(), BTreeMap::<String, usize>::new());
    for seed in 0..GAMES {
        let (user, args) = (User::new(), format!("{args} --seed {seed}"));
        user.arcade(&args, &user.coached_moves(&args).join("\n"));
        let review = user.arcade("review", "");
        let (_, reasoning) = review.split_once("The reasoning:").unwrap();
        let names = reasoning
            .lines()
            .filter_map(|line| Some(line.split_once(". ")?.1.split_once(':')?.0));
        let hard = Vec::from_iter(names.filter(|name| !["One clue", "No touching"].contains(name)));
        counts.push(hard.len());
        hard.into_iter()
            .for_each(|name| *techniques.entry(name.into()).or_default() += 1);
    }
    let mean = |total: usize| total as f64 / GAMES as f64;
    let each = Vec::from_iter(
        techniques
            .iter()
            .map(|(name, &total)| format!("{name} {:.1}", mean(total))),
    );
    let (least, most) = (counts.iter().min().unwrap(), counts.iter().max().unwrap());
    format!(
        "hard steps {least} to {most}, mean {:.1}: {}",
        mean(counts.iter().sum()),
        each.join(", ")
    )
}

/// From launch to exit. `play` stops once it has shown that there is one solution.
fn solve_each(folder: &str) {
    let (user, mut solving, mut proving) = (User::new(), Vec::new(), Vec::new());
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|ending| ending == "txt") {
            let text = std::fs::read_to_string(path).unwrap();
            user.write("puzzle.txt", &text);
            solving.push(timed(|| user.run(ARCADE, "solve puzzle.txt", "")).1);
            if text.contains("fleet") {
                proving.push(timed(|| user.json("play battleship --map puzzle.txt", "")).1);
            }
        }
    }
    for (what, mut times) in [("solve", solving), ("open a solitaire", proving)] {
        times.sort_by(f64::total_cmp);
        if let Some(worst) = times.last() {
            println!(
                "{what}, {} files: {:.1} ms median, {worst:.1} ms worst",
                times.len(),
                times[times.len() / 2]
            );
        }
    }
}
