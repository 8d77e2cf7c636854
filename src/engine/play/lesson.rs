//! Lessons: tiny games with a script, kept as TOML in assets/lessons.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::engine::board::{BoardSource, Drawing};
use crate::engine::game::{Game, Mode, ScriptStep, Session, SetupDraft};
use crate::text::Fault;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Names it among those that the player has done, so it never changes.
    pub key: String,
    /// Plain mode opens it by this number, so that never changes either.
    pub number: usize,
    pub title: String,
    mode: String,
    /// A puzzle is drawn. Any other mode has a seed and numbers.
    board: Option<String>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    numbers: BTreeMap<String, usize>,
    pub steps: Vec<ScriptStep>,
    /// What to take away.
    pub moral: String,
}

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    lesson: Vec<Lesson>,
}

const TESTED: &str = "a test plays every lesson that is compiled in";

pub fn lessons_of(game: &Game) -> Vec<Lesson> {
    toml::from_str::<File>(game.lessons).expect(TESTED).lesson
}

impl Lesson {
    pub fn mode(&self, game: &Game) -> &'static Mode {
        game.mode(&self.mode).expect(TESTED)
    }

    pub fn start(&self, game: &'static Game) -> Session {
        self.draft(game)
            .and_then(|draft| draft.start(self.seed))
            .expect(TESTED)
    }

    fn draft(&self, game: &'static Game) -> Result<SetupDraft, Fault> {
        let mut draft = SetupDraft::new(game, self.mode(game));
        if let Some(rows) = &self.board {
            draft.board = BoardSource::Drawn(Drawing::of_rows(rows));
        }
        for (name, &value) in &self.numbers {
            draft.choose(draft.mode.parameter(name).expect(TESTED), value)?;
        }
        Ok(draft)
    }
}
