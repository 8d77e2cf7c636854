//! Reads the finished games. Their records are the truth. Two caches save work: the index, which
//! has a line about each game, and the scores.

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

#[derive(Serialize, Deserialize)]
struct ScoreLine {
    file: String,
    stamp: Stamp,
    scores: Scores,
}

impl GameStore {
    fn index(&self) -> Cache {
        Cache::new(self.root().ok(), "index", 1)
    }

    /// Raise the version when a coach's grades change, and every game is scored again.
    fn score_cache(&self) -> Cache {
        Cache::new(self.root().ok(), "scores", 1)
    }

    /// Files that cannot be read are reported and kept, and the other games still count.
    pub fn history(&self, faults: &mut Vec<Fault>) -> History {
        let contents = self.index().read(FinishedGame::is_possible);
        let (lines, mut is_up_to_date) = (contents.entries.len(), contents.is_sound);
        let by_name = contents
            .entries
            .into_iter()
            .map(|game| (game.file.clone(), game));
        let mut indexed = HashMap::<_, _>::from_iter(by_name);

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
                    faults.push(
                        Fault::new(cause, "It was kept, and can be reviewed.").in_file(&path),
                    );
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
        let contents = self
            .score_cache()
            .read(|line: &ScoreLine| line.scores.is_possible());
        let lines = contents.entries.len();
        let by_name = contents
            .entries
            .into_iter()
            .map(|line| (line.file, (line.stamp, line.scores)));
        let book = HashMap::from_iter(by_name);
        if !contents.is_sound || lines != book.len() {
            let line = |(file, (stamp, scores))| ScoreLine {
                file,
                stamp,
                scores,
            };
            self.score_cache()
                .replace(&Vec::from_iter(book.clone().into_iter().map(line)));
        }
        ScoreBook(book)
    }

    pub fn keep_scores(&self, game: &FinishedGame, scores: Scores) {
        let (file, stamp) = (game.file.clone(), game.stamp);
        self.score_cache().add(&[ScoreLine {
            file,
            stamp,
            scores,
        }]);
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}
