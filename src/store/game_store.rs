//! The player's games on disk: one record a game, in `playing` until it ends, then in `finished`.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::civil::Date;

use super::autosave::AutosavedGame;
use super::folders;
use super::saved::SavedGame;
use crate::catalog::games;
use crate::engine::formats::{Record, Shared, share};
use crate::engine::game::{Game, Mode, Session, Setup, daily};
use crate::engine::play::Playthrough;
use crate::host::Clock;
use crate::text::{Fault, clean};

#[derive(Clone)]
pub struct GameStore {
    /// `None` for a user without a home folder.
    root: Option<PathBuf>,
    /// Whether the last attempt to save failed.
    is_failing: Arc<AtomicBool>,
    pub clock: Clock,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Folder {
    Playing,
    Finished,
    Boards,
    Locks,
    Habits,
}

impl GameStore {
    pub fn of_user(clock: Clock) -> Self {
        Self::at(folders::data(), clock)
    }

    pub fn at(root: Option<PathBuf>, clock: Clock) -> Self {
        Self {
            root,
            is_failing: Arc::default(),
            clock,
        }
    }

    /// Nothing is written until the first move.
    pub fn begin(&self, record: Record) -> AutosavedGame {
        AutosavedGame::new(self.clone(), Playthrough::new(record))
    }

    /// The game of a code or of a shared result.
    pub fn open_shared(&self, text: &str) -> Result<AutosavedGame, Fault> {
        match share::read(games(), text)? {
            Shared::Daily(game, mode, date) => self.daily(game, mode, date),
            Shared::Code(setup) => Ok(self.begin(Record::new(Session::start(*setup)?))),
        }
    }

    /// The daily of that date where it was left, or else from its start.
    pub fn daily(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        date: Date,
    ) -> Result<AutosavedGame, Fault> {
        let is_this_daily = |saved: &SavedGame| saved.is_daily(game, mode, date);
        if let Some(saved) = self.saved(&mut Vec::new()).into_iter().find(is_this_daily) {
            return self.resume(&saved.path);
        }
        let mut record = Record::new(Session::start(daily::setup(game, mode, date)?)?);
        record.tags.daily = Some(date);
        record.tags.begun = Some(self.clock.today());
        Ok(self.begin(record))
    }

    pub(super) fn root(&self) -> io::Result<&Path> {
        self.root
            .as_deref()
            .ok_or_else(|| io::Error::other("there is no home folder"))
    }

    pub(super) fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        Ok(self.root()?.join(match folder {
            Folder::Playing => "playing",
            Folder::Finished => "finished",
            Folder::Boards => "boards",
            Folder::Locks => "locks",
            Folder::Habits => "habits",
        }))
    }

    pub(super) fn made_folder(&self, folder: Folder) -> io::Result<PathBuf> {
        let folder = self.folder(folder)?;
        fs::create_dir_all(&folder)?;
        Ok(folder)
    }

    pub(super) fn records(
        &self,
        folder: Folder,
    ) -> impl Iterator<Item = (PathBuf, Metadata)> + use<> {
        let entries = self
            .folder(folder)
            .and_then(fs::read_dir)
            .into_iter()
            .flatten()
            .flatten();
        let paths = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end == "txt"));
        paths.filter_map(|path| {
            Some((
                path.clone(),
                path.metadata().ok().filter(Metadata::is_file)?,
            ))
        })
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
        let place = self
            .root
            .as_ref()
            .map(|root| format!(" in {}", root.display()))
            .unwrap_or_default();
        Some(clean(&format!(
            "Cannot save games{place}: {error}. You can still play, and saving will be tried again."
        )))
    }
}
