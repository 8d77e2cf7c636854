//! Lessons: tiny games with a script, kept as TOML in assets/lessons.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::engine::board::{BoardSource, Drawing};
use crate::engine::game::{Game, Session, SetupDraft};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Names it among those that the player has done, so it never changes.
    pub key: String,
    pub title: String,
    mode: String,
    /// A puzzle is drawn. Any other mode has a seed and numbers.
    board: Option<String>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    numbers: BTreeMap<String, usize>,
    pub steps: Vec<Step>,
    /// What to take away.
    pub moral: String,
}

#[derive(Debug, Clone, Deserialize)]
pub struct Step {
    pub say: String,
    #[serde(flatten)]
    pub goal: Goal,
}

/// What ends a step. Each names a cell, or for `Play` any command.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Put the cursor there.
    Look(String),
    Flag(String),
    Cross(String),
    /// Cross out what the clue there clears.
    Clear(String),
    Play(String),
}

#[derive(Default, Deserialize)]
struct File {
    #[serde(default)]
    lesson: Vec<Lesson>,
}

/// The files are compiled in, and a test plays every lesson in them.
pub fn lessons_of(game: &Game) -> Vec<Lesson> {
    toml::from_str::<File>(game.lessons)
        .unwrap_or_default()
        .lesson
}

impl Lesson {
    pub fn start(&self, game: &'static Game) -> Option<Session> {
        let mut draft = SetupDraft::new(game, game.mode(&self.mode).ok()?);
        if let Some(rows) = &self.board {
            draft.board = BoardSource::Drawn(Drawing::of_rows(rows));
        }
        for (name, &value) in &self.numbers {
            draft.choose(draft.mode.parameter(name)?, value).ok()?;
        }
        draft.start(self.seed).ok()
    }
}

impl Goal {
    pub fn target(&self) -> &str {
        let (Self::Look(target)
        | Self::Flag(target)
        | Self::Cross(target)
        | Self::Clear(target)
        | Self::Play(target)) = self;
        target
    }
}
