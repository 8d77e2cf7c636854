//! Measures the logic puzzles for docs/figures.md, on the release build.
//!
//! Set SAMPLES to a folder that has a folder of puzzle files for each collection, to measure those instead.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;

use grid_arcade::{Game, Setup, Status};
use jiff::ToSpan;
use jiff::civil::date;
use serde_json::Value;
use support::{ARCADE, User};

/// Each with its levels, and the newest version of its rules.
const MODES: [(&str, &str, usize, u8); 4] = [
    ("treasure", "survey", 5, 1),
    ("jungle", "habitats", 5, 2),
    ("jungle", "pairs", 3, 1),
    ("battleship", "solitaire", 5, 2),
];
const DEALS: u64 = 1000;
/// How many of those are also played.
const GAMES: u64 = 100;

fn main() {
    if let Ok(samples) = std::env::var("SAMPLES") {
        return paths_in(Path::new(&samples))
            .iter()
            .for_each(|folder| solve_each(folder));
    }
    for (game, mode, levels, rules) in MODES {
        for level in 1..=levels {
            let setup = Setup::new(game)
                .mode(mode)
                .number("level", level)
                .rules(rules);
            let (mut deals, mut worst) = (Vec::new(), 0.0_f64);
            for seed in 0..DEALS {
                let (dealt, time) = timed(|| setup.clone().seed(seed).start().unwrap());
                deals.push(time);
                if seed < GAMES {
                    worst = worst.max(slowest_answer(dealt));
                }
            }
            let args = format!("play {game} --mode {mode} --level {level} --rules {rules}");
            let (deals, steps) = (spread(deals), hard_steps(&args));
            println!("{mode} {level}: deal {deals} | hint or move {worst:.1} ms worst | {steps}");
        }
    }
    count_repeats();
    deal_the_dailies();
}

fn spread(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let [median, p99, most] = [50, 99, 100].map(|percent| times[times.len() * percent / 100 - 1]);
    format!("{median:.1} ms median, {p99:.0} ms p99, {most:.0} ms worst")
}

/// The first level of `habitats` has the fewest boards.
fn count_repeats() {
    const SEEDS: u64 = 10_000;
    for rules in [1, 2] {
        let setup = Setup::new("jungle").mode("habitats").rules(rules);
        let board = |seed| setup.clone().seed(seed).start().unwrap().view().to_json();
        let boards = BTreeSet::from_iter((0..SEEDS).map(board));
        let repeats = SEEDS as usize - boards.len();
        println!("habitats 1, rules {rules}: {repeats} repeats in {SEEDS} seeds");
    }
}

/// Starts every daily of 2027 and 2028, each in a program of its own. None may be refused.
fn deal_the_dailies() {
    let (user, first) = (User::new(), date(2027, 1, 1));
    let others = [
        ("treasure", "fair"),
        ("jungle", "expedition"),
        ("battleship", "fleet"),
    ];
    let warm_ups = others.map(|(game, _)| (game, "puzzle"));
    let puzzles = MODES.iter().map(|&(game, mode, ..)| (game, mode));
    for (game, mode) in puzzles
        .filter(|&(_, mode)| mode != "pairs")
        .chain(others)
        .chain(warm_ups)
    {
        let deal = |day| {
            let args = format!("daily {game} --mode {mode} --date {day} --plain");
            let (output, time) = timed(|| user.arcade(&args, ""));
            assert!(output.contains(" Code "), "{args}");
            time
        };
        let times = Vec::from_iter(first.series(1.day()).take(365 + 366).map(deal));
        println!(
            "{} dailies of {game} {mode}: {}",
            times.len(),
            spread(times)
        );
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

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(
        folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path()),
    );
    paths.sort();
    paths
}

/// How many of a collection's puzzles need no search, and the slowest times. Those without just one
/// solution are left out.
fn solve_each(folder: &Path) {
    let (user, mut puzzles, mut explained) = (User::new(), 0, 0);
    let (mut solving, mut opening, mut hinting) = (0.0_f64, 0.0_f64, 0.0_f64);
    for path in paths_in(folder) {
        user.write("puzzle.txt", std::fs::read(path).unwrap());
        let (output, time) = timed(|| user.run(ARCADE, "solve puzzle.txt --json", ""));
        let report: Value = serde_json::from_str(&output.stdout).unwrap();
        let Some(steps) = report["steps"].as_array() else {
            continue;
        };
        puzzles += 1;
        explained += usize::from(steps.iter().all(|step| step["technique"] != "search"));
        let (opened, slowest_hint) = follow_hints(&user, report["game"].as_str().unwrap());
        (solving, opening, hinting) = (
            solving.max(time),
            opening.max(opened),
            hinting.max(slowest_hint),
        );
    }
    println!(
        "{}: {explained} of {puzzles} explained | slowest: solve {solving:.0} ms, opening {opening:.0} ms, hint {hinting:.0} ms",
        folder.file_name().unwrap().display()
    );
}

/// Plays the user's puzzle through the protocol. Returns the times of its start and its slowest hint.
fn follow_hints(user: &User, game: &str) -> (f64, f64) {
    let mut command = user.command(ARCADE, &format!("play {game} --map puzzle.txt --json"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut replies = BufReader::new(output).lines();
    let mut reply = || serde_json::from_str::<Value>(&replies.next().unwrap().unwrap()).unwrap();
    let ((mut state, opening), mut slowest) = (timed(&mut reply), 0.0_f64);
    while state["status"] == "playing" {
        writeln!(input, "hint").unwrap();
        let (hinted, time) = timed(&mut reply);
        slowest = slowest.max(time);
        writeln!(input, "{}", hinted["hint"]["move"].as_str().unwrap()).unwrap();
        state = reply();
    }
    child.wait().unwrap();
    (opening, slowest)
}
