//! Measures the figures in docs/figures.md, from outside, on the release build.
//!
//! `cargo bench` runs every part. Words after `--` choose parts: `coach`, `largest`, `puzzles`, `pace`,
//! `opening`. Set PEER to another terminal game to measure its pace in the same run.

#![allow(clippy::unwrap_used)]

#[path = "../tests/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::thread::sleep;
use std::time::{Duration, Instant};

use grid_arcade::Setup;
use support::{ARCADE, DOWN, LEFT, RIGHT, Terminal, User};

const RUNS: usize = 21;

/// Each game that can be won, its mode, and how many games the coach plays of it.
const PRESETS: [(&str, &str, usize); 10] = [
    ("treasure", "classic", 10_000),
    ("treasure", "easy", 1000),
    ("treasure", "fair", 1000),
    ("treasure", "hard", 1000),
    ("treasure", "expert", 1000),
    ("battleship", "classic", 1000),
    ("battleship", "warmer", 1000),
    ("battleship", "runner", 1000),
    ("battleship", "fleet", 1000),
    ("jungle", "expedition", 1000),
];

fn main() {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 5] = [
        ("coach", coach),
        ("largest", largest),
        ("puzzles", puzzles),
        ("pace", pace),
        ("opening", opening),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            println!("\n{name}");
            part();
        }
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn ms(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

fn coach() {
    for (game, mode, games) in PRESETS {
        let report = &User::new().json(
            &format!("simulate {game} --mode {mode} --games {games}"),
            "",
        )[0];
        let figure = |name: &str| report[name].as_f64().unwrap();
        println!(
            "{game} {mode}: won {} of {games} | {:.2} moves a win | hint {:.3} ms median, {:.1} ms worst",
            report["wins"],
            figure("mean_moves"),
            figure("hint_median_ms"),
            figure("hint_max_ms"),
        );
    }
}

/// Follows the hints on 99×99, and times the slowest from question to answer.
fn largest() {
    for setup in [
        "treasure --pirates 9",
        "treasure --pirates 9 --treasures 1500 --mode expert",
        "battleship --mode warmer",
        "battleship --mode runner",
        "battleship --mode fleet",
        "jungle --mode expedition --animals 40",
    ] {
        let user = User::new();
        let mut child = user
            .command(
                ARCADE,
                &format!("play {setup} --rows 99 --cols 99 --seed 1 --json"),
            )
            .spawn()
            .unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
        let status = format!("/proc/{}/status", child.id());
        let (mut worst, mut peak_kib, mut hints) = (Duration::ZERO, 0.0, 0);
        while hints < 2000 && writeln!(input, "hint").is_ok() {
            let asked = Instant::now();
            let Some(Ok(reply)) = replies.next() else {
                break;
            };
            (worst, hints) = (worst.max(asked.elapsed()), hints + 1);
            let status = std::fs::read_to_string(&status).unwrap_or_default();
            let peak = status
                .split_once("VmHWM:")
                .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
            peak_kib = peak.unwrap_or(peak_kib);
            let command = reply
                .split_once("\"move\":\"")
                .unwrap()
                .1
                .split('"')
                .next()
                .unwrap();
            writeln!(input, "{command}").unwrap();
            replies.next();
        }
        drop(input);
        child.wait().unwrap();
        println!(
            "{setup}: {hints} hints | {:.0} ms worst | {:.0} MiB",
            ms(worst),
            peak_kib / 1024.0
        );
    }
}

/// How long it takes to deal a puzzle, on the usual board and on the largest.
fn puzzles() {
    for game in ["treasure", "jungle", "battleship"] {
        for level in 1..=5 {
            let usual = Setup::new(game).mode("puzzle").number("level", level);
            let largest = usual.clone().number("rows", 14).number("cols", 14);
            let [usual, largest] = [(usual, 500), (largest, 100)].map(|(setup, seeds)| {
                let mut times = Vec::new();
                for seed in 0..seeds {
                    let asked = Instant::now();
                    setup.clone().seed(seed).start().unwrap();
                    times.push(ms(asked.elapsed()));
                }
                times.sort_by(f64::total_cmp);
                format!(
                    "{:.1} ms median, {:.1} ms p99",
                    times[times.len() / 2],
                    times[times.len() * 99 / 100 - 1]
                )
            });
            println!("{game} level {level}: {usual} | 14×14: {largest}");
        }
    }
}

/// Start-up, key time, bytes a key, idle wake-ups and peak memory of one run.
fn pace_once(command: &str) -> [f64; 5] {
    let user = User::new().with("LANG", "C.UTF-8");
    let mut words = command.split(' ');
    let program = words
        .next()
        .map(|name| if name == "arcade" { ARCADE } else { name })
        .unwrap();
    let mut terminal = user.open_program(program, words);
    // Output is timed as it arrives. Emulating it meanwhile would compete for the processor.
    sleep(Duration::from_millis(100));
    terminal.read(Duration::from_secs(3));
    let start = terminal.settle(Duration::from_millis(100)).last_output - terminal.started;

    let prefix = if terminal.screen().application_cursor() {
        "\x1bO"
    } else {
        "\x1b["
    };
    let press = |arrow: char| {
        let (sent, before) = (Instant::now(), terminal.raw.len());
        terminal.send(&format!("{prefix}{arrow}"));
        sleep(Duration::from_millis(5));
        terminal.read(Duration::from_secs(1));
        terminal.settle(Duration::from_millis(10));
        (
            ms(terminal.last_output - sent),
            (terminal.raw.len() - before) as f64,
        )
    };
    let keys: Vec<_> = "CD".repeat(15).chars().map(press).collect();

    let switches = terminal.process_total("ctxt_switches").0;
    terminal.settle(Duration::from_millis(500));
    let wake_ups = terminal.process_total("ctxt_switches").0 - switches;
    let (kib, threads) = terminal.process_total("VmHWM");
    let (key, bytes) = (
        median(keys.iter().map(|key| key.0)),
        median(keys.iter().map(|key| key.1)),
    );
    [
        ms(start),
        key,
        bytes,
        wake_ups as f64,
        (kib / threads) as f64 / 1024.0,
    ]
}

fn pace() {
    if !cfg!(target_os = "linux") {
        return println!("This part reads /proc, so it needs Linux.");
    }
    let own = [
        "arcade play treasure",
        "arcade play treasure --rows 99 --cols 99",
    ]
    .map(String::from);
    let commands: Vec<String> = own.into_iter().chain(std::env::var("PEER")).collect();
    // Interleaved, so that noise falls on all alike.
    let rounds: Vec<Vec<_>> = (0..RUNS)
        .map(|_| commands.iter().map(|own| pace_once(own)).collect())
        .collect();
    for (index, command) in commands.iter().enumerate() {
        let [start, key, bytes, wake_ups, peak] =
            std::array::from_fn(|part| median(rounds.iter().map(|round| round[index][part])));
        println!(
            "{command}: start {start:.2} ms | key {key:.2} ms | {bytes} bytes a key | {wake_ups} idle wake-ups | {peak:.1} MiB"
        );
    }
}

/// From launch until a text is on the screen, after sending some keys.
fn time_until(user: &User, args: &str, keys: &str, text: &str) -> f64 {
    let once = |_| {
        let mut terminal: Terminal = user.open(args);
        if !keys.is_empty() {
            terminal.sees("quit").send(keys);
        }
        ms(terminal.sees(text).last_output - terminal.started)
    };
    median((0..RUNS).map(once))
}

fn opening() {
    let user = User::new();
    println!(
        "menu, no games: {:.1} ms",
        time_until(&user, "", "", "quit")
    );
    let mut slowest = (0.0, "");
    // Two modes may share the board of a seed, and a board that is known gets no grades.
    for (seed, (game, mode, _)) in (1..).zip(PRESETS) {
        // Opening in the middle leaves the coach's ready-made lines, which is the slow case.
        let args = format!("play {game} --mode {mode} --seed {seed}");
        let first = if game == "battleship" {
            "4,4\n3,3\n5,5\n"
        } else {
            ""
        };
        let moves = user.coached_moves(&args).join("\n");
        user.arcade(&args, &format!("{first}{moves}\n{moves}\nquit\n"));
        let time = time_until(&user, "review", "", "he coach");
        slowest = if time > slowest.0 {
            (time, mode)
        } else {
            slowest
        };
    }
    println!(
        "review, complete with par, slowest preset ({}): {:.1} ms",
        slowest.1, slowest.0
    );

    let records = user.records("finished");
    for copy in records.len()..10_000 {
        let record = &records[copy % records.len()];
        std::fs::copy(record, record.with_file_name(format!("copy-{copy}.txt"))).unwrap();
    }
    let asked = Instant::now();
    user.arcade("stats", "");
    println!(
        "rebuilding the index of 10,000 games: {:.0} ms",
        ms(asked.elapsed())
    );
    println!(
        "menu, 10,000 games: {:.1} ms",
        time_until(&user, "", "", "quit")
    );
    println!(
        "records, 10,000 games: {:.0} ms",
        time_until(
            &user,
            "",
            &format!("{DOWN}{DOWN}{LEFT}{LEFT}{RIGHT}\r"),
            "10000 played"
        )
    );
}
