//! A data folder to test with.

use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::{TestClock, start};
use crate::catalog::games;
use crate::engine::formats::Record;
use crate::engine::game::Session;
use crate::engine::play::{Reply, Request};
use crate::stats::History;
use crate::store::{AutosavedGame, GameStore};

pub struct Home {
    pub folder: TempDir,
    pub store: GameStore,
    pub time: TestClock,
}

impl Home {
    pub fn new() -> Self {
        let (folder, time) = (TempDir::new().unwrap(), TestClock::new());
        Self {
            store: GameStore::at(Some(folder.path().into()), time.clock()),
            folder,
            time,
        }
    }

    pub fn begin(&self, seed: u64) -> AutosavedGame {
        self.store
            .begin(Record::new(start(games()[0], "fair", seed)))
    }

    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let mut paths = Vec::from_iter(
            fs::read_dir(self.folder.path().join(folder))
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        );
        paths.sort();
        paths
    }

    /// The history, and how many faults were reported.
    pub fn history(&self) -> (History, usize) {
        let mut faults = Vec::new();
        self.store.saved_with_latest(&mut faults);
        (self.store.history(&mut faults), faults.len())
    }
}

/// Plays the coach's moves without asking for them, so that the game stays unassisted.
pub fn play_well(mut autosaved: AutosavedGame, moves: usize) -> AutosavedGame {
    for _ in 0..moves {
        let Some(advice) = autosaved.session().clone().coach().advise() else {
            break;
        };
        let reply = autosaved.apply(Request::Command(advice.choice.command));
        assert!(matches!(reply, Reply::Moved));
    }
    autosaved
}

pub fn moves(session: &Session) -> Vec<String> {
    session.moves().map(String::from).collect()
}
