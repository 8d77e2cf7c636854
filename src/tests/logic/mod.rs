//! The logic puzzles, checked against a brute force that shares no code with their solver.

mod briefs;
mod hints;
pub mod islands;
pub mod levels;
mod oracle;
mod pairs;
mod paper;
mod revised;

use serde_json::Value;

use super::all_modes;
use crate::engine::board::BoardSource;
use crate::engine::game::{Game, Mode, Session, SetupDraft};
use crate::plain::json::step;
use crate::text::Fault;

pub const MODES: [&str; 3] = ["survey", "habitats", "solitaire"];

pub fn find(name: &str) -> (&'static Game, &'static Mode) {
    all_modes()
        .into_iter()
        .find(|(_, mode)| mode.name == name)
        .unwrap()
}

pub fn dealt(mode: &str, level: usize, seed: u64) -> Session {
    let (game, mode) = find(mode);
    SetupDraft::standard(game, mode, Some(level))
        .start(seed)
        .unwrap()
}

/// The same by the newest rules.
pub fn dealt_anew(mode: &str, level: usize, seed: u64) -> Session {
    let (game, mode) = find(mode);
    let draft = SetupDraft::standard(game, mode, Some(level));
    draft.with_newest_rules().start(seed).unwrap()
}

/// The puzzle of a file's text.
pub fn loaded(mode: &str, text: &str) -> Result<Session, Fault> {
    let (game, mode) = find(mode);
    let mut draft = SetupDraft::new(game, mode);
    draft.board = (mode.file.unwrap().read)(text, &mut Vec::new())?;
    assert!(matches!(draft.board, BoardSource::Drawn(_)));
    draft.start(0)
}

pub fn sample(mode: &str) -> Session {
    from_fixture(mode, &format!("../../assets/samples/{mode}.txt"))
}

fn from_fixture(mode: &str, name: &str) -> Session {
    loaded(mode, &String::from_utf8(super::fixture(name)).unwrap()).unwrap()
}

pub fn board(session: &Session) -> String {
    serde_json::from_value::<Vec<String>>(session.json()["board"].clone())
        .unwrap()
        .join("/")
}

/// Each position on the way to the solution, with its hint as JSON. `is_whole` takes all the marks of
/// each hint, and otherwise only its `move`.
fn steps(mut session: Session, is_whole: bool) -> Vec<(Session, Value)> {
    let mut steps = Vec::new();
    while let Some(advice) = session.coach().advise() {
        steps.push((session.clone(), step(&advice)));
        let command = if is_whole {
            &advice.hint.command
        } else {
            &advice.choice.command
        };
        session.play(command).unwrap();
    }
    assert!(session.result().starts_with("won") && session.is_faultless());
    steps
}
