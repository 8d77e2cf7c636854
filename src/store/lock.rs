//! Keeps two copies of the program from playing one game.
//!
//! The lock is on an empty file beside the records, not on the record. Where locks are mandatory,
//! as on Windows, a locked record could not even be read.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use crate::text::Fault;

/// `None` on a disk where no lock can be made, which is no reason to refuse a game.
pub struct Lock(Option<(File, PathBuf)>);

impl Lock {
    pub fn take(store: &GameStore, record: &Path) -> Result<Self, Fault> {
        let busy = || {
            Fault::new(
                "this game is open in another copy of the arcade",
                "Close it there first.",
            )
        };
        let Ok(folder) = store.made_folder(Folder::Locks) else {
            return Ok(Self(None));
        };
        let path = folder.join(record.file_stem().unwrap_or_default());
        let Ok(file) = File::create(&path).or_else(|_| File::open(&path)) else {
            return Ok(Self(None));
        };
        if is_locked_elsewhere(&file) {
            return Err(busy());
        }
        let lock = Self(Some((file, path)));
        // The first release locks the record itself, and may be running too.
        if let Ok(record) = File::open(record) {
            if is_locked_elsewhere(&record) {
                return Err(busy());
            }
            let _ = record.unlock();
        }
        Ok(lock)
    }

    pub fn still_exists(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, path)| path.exists())
    }

    /// For when the record has left its folder, so that nobody can want the lock again.
    pub fn remove(self) {
        let path = self.0.as_ref().map(|(_, path)| path.clone());
        drop(self);
        if let Some(path) = path {
            let _ = fs::remove_file(path);
        }
    }
}

/// Takes the lock if it can be had.
fn is_locked_elsewhere(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}

impl Drop for Lock {
    /// Closing alone would leave it locked while a child process still shares the file.
    fn drop(&mut self) {
        if let Some((file, _)) = &self.0 {
            let _ = file.unlock();
        }
    }
}
