//! Tests that run over every game in the catalog, and helpers for the tests beside the code.

mod architecture;
mod codes;
mod parsers;
mod pinned;
mod properties;
mod reviews;
mod storage;

use proptest::test_runner::{Config, RngSeed};

use crate::catalog::GAMES;
use crate::engine::dice::{Dice, Stream};
use crate::engine::game::{Game, Mode};
use crate::engine::session::Session;
use crate::engine::setup::Request;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn all_modes() -> Vec<(&'static Game, &'static Mode)> {
    GAMES.iter().flat_map(|&game| game.modes.iter().map(move |mode| (game, mode))).collect()
}

pub fn start(game: &'static Game, mode: &str, seed: u64) -> Session {
    Request::new(game, game.mode(mode).unwrap()).resolve(seed).unwrap().start()
}

pub fn follow_hints(mut session: Session) -> Session {
    while let Some(advice) = session.advise() {
        session.play(&advice.choice.command).unwrap();
    }
    session
}

/// Commands of every game, many of them wrong for this one or off its board.
pub fn random_commands(session: &Session, seed: u64) -> impl Iterator<Item = String> + use<> {
    let (labels, size) = (session.setup().game.labels, session.setup().size());
    let mut dice = Dice::new(seed, Stream::Board);
    std::iter::repeat_with(move || {
        let cell = labels.notation(crate::engine::grid::Cell::new(
            dice.below(size.rows + 1),
            dice.below(size.cols + 1),
        ));
        match dice.below(40) {
            0 => "explore".into(),
            1 => ["e", "i", "n", "x"][dice.below(4)].into(),
            2..5 => format!("insert {cell} Ünï {}", dice.below(3)),
            5..7 => format!("remove {cell}"),
            7..25 => ["w", "A", "s", "D", "s", "d"][dice.below(6)].into(),
            _ => cell.to_lowercase(),
        }
    })
}

/// Plays on at random, for at most this many commands.
pub fn play_at_random(mut session: Session, seed: u64, commands: usize) -> Session {
    random_commands(&session, seed).take(commands).for_each(|command| drop(session.play(&command)));
    session
}
