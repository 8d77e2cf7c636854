//! Keeps two copies of the program from playing one game.
//!
//! The lock is on an empty file beside the records, not on the record. Where locks are mandatory,
//! as on Windows, a locked record could not even be read.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use crate::text::Fault;

/// The locked file and its path. `None` where no lock can be made: the game is played without one.
pub struct Lock(Option<(File, PathBuf)>);

impl Lock {
    /// Locks a record's game until the lock is dropped. Fails if another process has it open.
    pub fn take(store: &GameStore, record: &Path) -> Result<Self, Fault> {
        let busy = || {
            let cause = "this game is open in another copy of the arcade";
            Fault::new(cause, "Close it there first.")
        };
        let Ok(folder) = store.made_folder(Folder::Locks) else {
            return Ok(Self(None));
        };
        let path = folder.join(record.file_stem().unwrap_or_default());
        let Ok(file) = File::create(&path).or_else(|_| File::open(&path)) else {
            return Ok(Self(None));
        };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(busy()),
            // Some file systems have no locks, and a game can be played there too.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self(Some((file, path)))),
        }
    }

    pub fn still_exists(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, path)| path.exists())
    }

    /// Unlocks and deletes the lock's file, once its game has been finished or deleted.
    pub fn remove(self) {
        let path = self.0.as_ref().map(|(_, path)| path.clone());
        drop(self);
        if let Some(path) = path {
            let _ = fs::remove_file(path);
        }
    }
}

impl Drop for Lock {
    /// Closing alone would leave it locked while a child process still shares the file.
    fn drop(&mut self) {
        if let Some((file, _)) = &self.0 {
            let _ = file.unlock();
        }
    }
}
