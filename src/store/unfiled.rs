//! Finished games that the disk would not take. They count for as long as the program runs.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::engine::formats::Record;
use crate::engine::game::Setup;
use crate::stats::{FinishedGame, Stamp};

/// Every clone holds the same games, each under a name that stands in for that of its file.
#[derive(Clone, Default)]
pub(super) struct Unfiled(Arc<Mutex<BTreeMap<String, Record>>>);

impl Unfiled {
    fn records(&self) -> MutexGuard<'_, BTreeMap<String, Record>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn keep(&self, record: &Record) {
        self.records().insert(name_of(record), record.clone());
    }

    pub fn forget(&self, record: &Record) {
        self.records().remove(&name_of(record));
    }

    pub fn record(&self, name: &str) -> Option<Record> {
        self.records().get(name).cloned()
    }

    pub fn has_game_with(&self, is_wanted: impl Fn(&Setup) -> bool) -> bool {
        let records = self.records();
        records.values().any(|own| is_wanted(own.session.setup()))
    }

    pub fn games(&self) -> Vec<FinishedGame> {
        let game =
            |(name, record): (&String, _)| FinishedGame::new(name.clone(), Stamp(0, 0), record);
        self.records().iter().map(game).collect()
    }
}

fn name_of(record: &Record) -> String {
    let (key, ended) = (record.session.setup().game.key, record.tags.ended);
    format!("unsaved {key} {}", ended.unwrap_or_default())
}
