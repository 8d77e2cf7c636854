//! The index: a line about each finished game, which saves replaying them all.

use std::fs::Metadata;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::files::{Stamp, modified};
use super::game_store::GameStore;
use crate::engine::formats::Record;
use crate::engine::rules::{Status, World};
use crate::text::clean;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FinishedGame {
    /// The name of its record.
    pub file: String,
    pub(super) stamp: Stamp,
    pub game: String,
    pub mode: String,
    pub rows: usize,
    pub cols: usize,
    pub variant: String,
    pub status: Status,
    pub score: usize,
    pub assisted: bool,
    /// Set only on the attempt that counts.
    pub daily: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun: Option<Date>,
    pub ended: Timestamp,
    pub discoveries: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleResult>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PuzzleResult {
    pub level: usize,
    /// Won with no mistake and no help.
    pub is_clean: bool,
}

impl PuzzleResult {
    pub fn of(Record { session, tags }: &Record) -> Option<Self> {
        let setup = session.setup();
        let is_flawless = session.status() == Status::Won && session.mistakes() == 0;
        Some(Self {
            level: setup.level()?,
            is_clean: is_flawless && tags.assistance.is_empty(),
        })
    }
}

impl FinishedGame {
    pub(super) fn new(path: &Path, about: &Metadata, record: &Record) -> Self {
        let Record { session, tags } = record;
        let setup = session.setup();
        Self {
            file: file_name(path),
            stamp: Stamp::of(about),
            game: setup.game.key.into(),
            mode: setup.mode.name.into(),
            rows: setup.size().rows,
            cols: setup.size().cols,
            variant: setup.variant(),
            status: session.status(),
            score: session.score(),
            assisted: !tags.assistance.is_empty(),
            daily: tags.counted_daily(),
            begun: tags.begun,
            ended: tags.ended.unwrap_or_else(|| modified(about)),
            discoveries: session.world().map(World::discoveries).unwrap_or_default(),
            puzzle: PuzzleResult::of(record),
        }
    }

    /// Whether this line is true of the record as it is now, and safe to show.
    pub(super) fn describes(&self, about: &Metadata) -> bool {
        self.stamp == Stamp::of(about)
            && [&self.mode, &self.variant]
                .iter()
                .all(|text| clean(text) == **text)
    }
}

pub(super) fn cache(store: &GameStore) -> Cache {
    let path = store.root().ok().map(|root| root.join("index.jsonl"));
    Cache {
        path,
        format: "grid-arcade index",
        version: 1,
    }
}

pub(super) fn add(store: &GameStore, path: &Path, record: &Record) {
    if let Ok(about) = path.metadata() {
        cache(store).add(&[FinishedGame::new(path, &about, record)]);
    }
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
