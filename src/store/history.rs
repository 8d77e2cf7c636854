//! The finished games. Their records are the truth, and the index is mended to match.

use std::collections::HashMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use super::index::{self, FinishedGame};
use super::reading::read_record;
use crate::text::Fault;

#[derive(Debug, Clone, Default)]
pub struct History {
    /// Oldest first.
    pub games: Vec<FinishedGame>,
    folder: PathBuf,
}

impl History {
    /// Files that cannot be read are reported and kept, and the other games still count.
    pub fn load(store: &GameStore, faults: &mut Vec<Fault>) -> Self {
        let cache = index::cache(store);
        let contents = cache.read::<FinishedGame>();
        let lines = contents.entries.len();
        let mut indexed: HashMap<String, FinishedGame> = contents
            .entries
            .into_iter()
            .map(|game| (game.file.clone(), game))
            .collect();

        let mut games = Vec::new();
        let mut is_up_to_date = contents.is_sound;
        for (path, about) in store.records(Folder::Finished) {
            match indexed.remove(&index::file_name(&path)) {
                Some(game) if game.describes(&about) => games.push(game),
                _ => match replay(&path, &about, faults) {
                    Ok(game) => {
                        games.push(game);
                        is_up_to_date = false;
                    }
                    Err(fault) => faults.push(fault),
                },
            }
        }
        games.sort_by(|a, b| (a.ended, &a.file).cmp(&(b.ended, &b.file)));
        if !is_up_to_date || lines != games.len() {
            cache.replace(&games);
        }
        Self {
            games,
            folder: store.folder(Folder::Finished).unwrap_or_default(),
        }
    }

    pub fn path_of(&self, game: &FinishedGame) -> PathBuf {
        self.folder.join(&game.file)
    }
}

fn replay(path: &Path, about: &Metadata, warnings: &mut Vec<Fault>) -> Result<FinishedGame, Fault> {
    let record = read_record(path, warnings)?;
    if !record.session.status().is_over() {
        return Err(Fault::new(
            "the record stops before its game ends",
            "It was kept, and can be reviewed.",
        )
        .in_file(path));
    }
    Ok(FinishedGame::new(path, about, &record))
}
