//! Tests that run over every game in the catalog, and helpers for the tests beside the code.

mod architecture;
mod circles;
mod codes;
mod dailies;
mod encodings;
mod fairness;
mod foolish;
mod grades;
pub mod home;
mod links;
pub mod logic;
mod manual;
mod parsers;
mod pinned;
mod pinning;
mod playthrough;
mod properties;
mod puzzle_records;
mod reviews;
mod source;
mod stats;
mod storage;
mod tour_records;
mod typed_grids;
mod versions;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::ZonedDateTime;
use proptest::test_runner::{Config, RngSeed};

use crate::catalog::{FEATURED, games};
use crate::engine::board::{BoardSource, Cell, Dice, Drawing, Grid, Stream};
use crate::engine::game::{Game, Mode, Session, SetupDraft};
use crate::engine::rules::{Intent, Question, Report};
use crate::host::Clock;
use crate::text::Fault;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/tests/fixtures/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

pub fn all_modes() -> Vec<(&'static Game, &'static Mode)> {
    games()
        .iter()
        .flat_map(|&game| game.modes.iter().map(move |mode| (game, mode)))
        .collect()
}

/// Those that players get: all but the skeleton's.
pub fn shipped_modes() -> Vec<(&'static Game, &'static Mode)> {
    all_modes()
        .into_iter()
        .filter(|(game, _)| **game != crate::games::skeleton::GAME)
        .collect()
}

pub fn start(game: &'static Game, mode: &str, seed: u64) -> Session {
    SetupDraft::new(game, game.mode(mode).unwrap())
        .start(seed)
        .unwrap()
}

pub fn tour(seed: u64) -> Session {
    start(FEATURED.game, "classic", seed)
}

/// Plays the coach's moves until something is true, or the game is over.
pub fn follow_hints_until(mut session: Session, is_there: impl Fn(&Session) -> bool) -> Session {
    while !is_there(&session)
        && let Some(advice) = session.coach().advise()
    {
        session.play(&advice.choice.command).unwrap();
    }
    session
}

pub fn follow_hints(session: Session) -> Session {
    follow_hints_until(session, |_| false)
}

/// A command drawn from what the game itself offers in this position: a cell, or a choice from its
/// menu with random answers. Some are off the board, and some are nonsense.
pub fn random_command(session: &Session, dice: &mut Dice) -> String {
    let (labels, size) = (session.labels(), session.size());
    let cell = Cell::new(dice.below(size.rows + 1), dice.below(size.cols + 1));
    let menu = session.controls().menu();
    if dice.percent_chance(10) {
        return ["x", "insert", "0", "a b c"][dice.below(4)].into();
    }
    // Nobody solves a paper puzzle by chance.
    if session.clues().answer("clues").is_some() && dice.percent_chance(70) {
        let advice = session.clone().coach().advise();
        return advice.map_or("undo".into(), |advice| advice.choice.command);
    }
    if session.clues().answer("clues").is_some() && dice.percent_chance(70) {
        let words =
            ["empty ", "erase ", "finish "].map(|word| word.to_owned() + &labels.notation(cell));
        let edits = ["undo", "redo", "check", "try", "keep", "drop"].map(String::from);
        return dice.choose(words.into_iter().chain(edits)).unwrap();
    }
    if menu.is_empty() {
        return labels.notation(cell).to_lowercase();
    }
    // The earlier choices are likelier, since leaving comes last and would cut every game short.
    let place = dice.below(menu.len()).min(dice.below(menu.len()));
    let mut intent = Ok(menu[place].intent.clone());
    loop {
        intent = match intent {
            Ok(Intent::Play(command) | Intent::Ask(Question::YesOrNo { command, .. })) => {
                return command;
            }
            Ok(Intent::Ask(Question::Cell(read))) => read(cell),
            Ok(Intent::Ask(Question::Name { read, .. })) => read(&format!("Ünï {}", dice.below(3))),
            _ => return labels.notation(cell),
        };
    }
}

/// Plays on at random, for at most this many commands.
pub fn play_at_random(mut session: Session, seed: u64, commands: usize) -> Session {
    let mut dice = Dice::new(seed, Stream::Board);
    for _ in 0..commands {
        let _ = session.play(&random_command(&session, &mut dice));
    }
    session
}

/// The warm-up puzzle of a drawing.
pub fn drawn(game: &'static Game, rows: &str) -> Result<Session, Fault> {
    let mut draft = SetupDraft::new(game, game.mode("puzzle")?);
    draft.board = BoardSource::Drawn(Drawing::of_rows(rows));
    draft.start(0)
}

/// A clock that a test sets. It ticks each time it is read, so that no two games end together.
#[derive(Clone)]
pub struct TestClock(Arc<Mutex<ZonedDateTime>>);

impl TestClock {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(moment("2026-06-15T12:00", 0))))
    }

    /// Sets the local time, in the zone that is so many hours ahead of UTC.
    pub fn set(&self, local: &str, zone: i8) {
        *self.0.lock().unwrap() = moment(local, zone);
    }

    pub fn clock(&self) -> Clock {
        let time = Arc::clone(&self.0);
        Clock::new(move || {
            let mut time = time.lock().unwrap();
            *time += Duration::from_millis(1);
            time.clone()
        })
    }
}

fn moment(local: &str, zone: i8) -> ZonedDateTime {
    format!("{local}[{zone:+03}:00]").parse().unwrap()
}

/// A position as text, with its secret if the game is over.
impl Session {
    pub fn letters(&self) -> Grid<String> {
        self.letters_with(self.hindsight())
    }

    pub fn reports(&self) -> Vec<Report> {
        self.reports_with(self.hindsight())
    }
}
