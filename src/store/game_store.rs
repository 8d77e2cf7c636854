//! The player's games on disk: one record a game, in `playing` until it ends, then in `finished`.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::folders;
use super::unfiled::Unfiled;
use crate::catalog::games;
use crate::engine::game::{Game, Setup};
use crate::host::Clock;
use crate::text::clean;

/// The user's data folder. The files that build on this one add the methods for what is in it.
#[derive(Clone)]
pub struct GameStore {
    /// `None` for a user without a home folder.
    root: Option<PathBuf>,
    /// Whether the last attempt to save failed.
    is_failing: Arc<AtomicBool>,
    pub(super) unfiled: Unfiled,
    pub clock: Clock,
}

/// A folder inside the data folder. Its name on disk is the name here, in lower case.
#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Folder {
    /// The records of unfinished games.
    Playing,
    /// The records of games that have ended.
    Finished,
    /// An empty file for each board that has been played, and for each daily that has had its attempt.
    Boards,
    /// An empty file for each game that has been opened, to lock it by.
    Locks,
    /// Small things to remember, such as the mode that was last played.
    Habits,
}

impl GameStore {
    pub fn of_user(clock: Clock) -> Self {
        Self::at(folders::data(), clock)
    }

    /// Opening a folder also renames the files that an earlier release named differently.
    pub fn at(root: Option<PathBuf>, clock: Clock) -> Self {
        if let Some(root) = &root {
            rename_old_levels(&root.join(Folder::Habits.to_string()));
        }
        Self {
            root,
            is_failing: Arc::default(),
            unfiled: Unfiled::default(),
            clock,
        }
    }

    pub(super) fn root(&self) -> io::Result<&Path> {
        let no_home = || io::Error::other("there is no home folder");
        self.root.as_deref().ok_or_else(no_home)
    }

    pub(super) fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        Ok(self.root()?.join(folder.to_string()))
    }

    /// The path of a folder, which is created if it is missing.
    pub(super) fn made_folder(&self, folder: Folder) -> io::Result<PathBuf> {
        let folder = self.folder(folder)?;
        folders::create(&folder)?;
        Ok(folder)
    }

    /// Whether anything has been played. It is as quick with thousands of games as with one.
    pub fn has_games(&self) -> bool {
        [Folder::Playing, Folder::Finished]
            .into_iter()
            .any(|folder| {
                let entries = self.folder(folder).and_then(fs::read_dir);
                entries.is_ok_and(|mut entries| entries.next().is_some())
            })
    }

    /// The record files in a folder. A folder that cannot be read has none.
    pub(super) fn records(&self, folder: Folder) -> Vec<(PathBuf, Metadata)> {
        let Ok(entries) = self.folder(folder).and_then(fs::read_dir) else {
            return Vec::new();
        };
        let mut records = Vec::new();
        for path in entries.flatten().map(|entry| entry.path()) {
            if path.extension().is_some_and(|end| end == "txt")
                && let Ok(about) = path.metadata()
                && about.is_file()
            {
                records.push((path, about));
            }
        }
        records
    }

    pub(super) fn new_record_path(&self, setup: &Setup) -> io::Result<PathBuf> {
        let moment = self.clock.now().timestamp().strftime("%Y%m%d-%H%M%S-%6f");
        let name = format!("{moment}-{}-{}.txt", setup.game.key, std::process::id());
        Ok(self.folder(Folder::Playing)?.join(name))
    }

    /// Takes note of an attempt to save. Returns what to tell the player if saving has just
    /// stopped working.
    pub(super) fn note_outcome(&self, outcome: io::Result<()>) -> Option<String> {
        let was_failing = self.is_failing.swap(outcome.is_err(), Ordering::Relaxed);
        let error = outcome.err()?;
        if was_failing {
            return None;
        }
        let place = match &self.root {
            Some(root) => format!(" in {}", root.display()),
            None => String::new(),
        };
        Some(clean(&format!(
            "Cannot save games{place}: {error}. You can still play, and saving will be tried again."
        )))
    }
}

/// Gives the level of each game's `puzzle` mode its present name, in a folder that still has it
/// as `GAME-level`.
fn rename_old_levels(habits: &Path) {
    for Game { key, .. } in games() {
        let (old, new) = (format!("{key}-level"), format!("{key}-puzzle-level"));
        // Nearly always, there is no such file.
        let _ = fs::rename(habits.join(old), habits.join(new));
    }
}
