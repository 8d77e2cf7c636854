//! Reads the finished games. Replaying every record would be slow, so there are two caches: the
//! index, with a line about each game, and the scores for skill and luck. Both can be rebuilt.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::files::stamp_of;
use super::game_store::{Folder, GameStore};
use super::reading::read_record;
use crate::engine::coaching::Scores;
use crate::engine::formats::Record;
use crate::stats::{FinishedGame, History, ScoreBook, Stamp};
use crate::text::Fault;

/// A line of the score cache. `stamp` tells whether the record has changed since it was scored.
#[derive(Serialize, Deserialize)]
struct ScoreLine {
    file: String,
    stamp: Stamp,
    scores: Scores,
}

impl GameStore {
    /// Raise the version when its lines gain a field, and every record is read again.
    fn index(&self) -> Cache {
        Cache::new(self.root().ok(), "index", 2)
    }

    /// Raise the version when a coach's grades change, and every game is scored again.
    fn score_cache(&self) -> Cache {
        Cache::new(self.root().ok(), "scores", 2)
    }

    /// The finished games, oldest first. A file that cannot be read is reported, and left on disk.
    pub fn history(&self, faults: &mut Vec<Fault>) -> History {
        let contents = self.index().read(FinishedGame::is_possible);
        let (lines, mut is_up_to_date) = (contents.entries.len(), contents.is_sound);
        let mut indexed = HashMap::new();
        for game in contents.entries {
            indexed.insert(game.file.clone(), game);
        }

        let mut games = Vec::new();
        for (path, about) in self.records(Folder::Finished) {
            let (name, stamp) = (file_name(&path), stamp_of(&about));
            if let Some(game) = indexed.remove(&name).filter(|game| game.stamp == stamp) {
                games.push(game);
                continue;
            }
            match read_record(&path, faults) {
                Ok(record) if record.session.status().is_over() => {
                    games.push(FinishedGame::new(name, stamp, &record));
                    is_up_to_date = false;
                }
                Ok(_) => {
                    let cause = "the record stops before its game ends";
                    let remedy = "It was kept, and can be reviewed.";
                    faults.push(Fault::new(cause, remedy).in_file(&path));
                }
                Err(fault) => faults.push(fault),
            }
        }
        games.sort_by(|a, b| (a.ended, &a.file).cmp(&(b.ended, &b.file)));
        if !is_up_to_date || lines != games.len() {
            self.index().replace(&games);
        }
        History { games }
    }

    pub(super) fn add_to_index(&self, path: &Path, record: &Record) {
        if let Ok(about) = path.metadata() {
            let game = FinishedGame::new(file_name(path), stamp_of(&about), record);
            self.index().add(&[game]);
        }
    }

    pub fn path_of(&self, game: &FinishedGame) -> PathBuf {
        let folder = self.folder(Folder::Finished).unwrap_or_default();
        folder.join(&game.file)
    }

    /// The scores that have been worked out before.
    pub fn score_book(&self) -> ScoreBook {
        let cache = self.score_cache();
        let contents = cache.read(|line: &ScoreLine| line.scores.is_possible());
        let line_count = contents.entries.len();
        // A game that was scored again has several lines, and its last one counts.
        let mut latest = HashMap::new();
        for line in contents.entries {
            latest.insert(line.file.clone(), line);
        }
        if !contents.is_sound || line_count != latest.len() {
            cache.replace(&Vec::from_iter(latest.values()));
        }
        let entry = |line: ScoreLine| (line.file, (line.stamp, line.scores));
        ScoreBook(latest.into_values().map(entry).collect())
    }

    pub fn keep_scores(&self, game: &FinishedGame, scores: Scores) {
        self.score_cache().add(&[ScoreLine {
            file: game.file.clone(),
            stamp: game.stamp,
            scores,
        }]);
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
