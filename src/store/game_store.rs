//! The player's games on disk: one record a game, in `playing` until it ends, then in `finished`.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use jiff::civil::Date;

use super::autosave::AutosavedGame;
use super::{files, folders};
use crate::catalog::games;
use crate::engine::daily;
use crate::engine::game::Game;
use crate::engine::record::Record;
use crate::engine::setup::Setup;
use crate::text::Fault;

/// Room for a million moves of any usual length.
pub(super) const RECORD_MIB: u64 = 64;

#[derive(Debug, Clone)]
pub struct GameStore {
    /// `None` for a user without a home folder.
    root: Option<PathBuf>,
    has_complained: Arc<AtomicBool>,
}

/// An unfinished game, as a list shows it.
#[derive(Debug, Clone)]
pub struct SavedGame {
    pub path: PathBuf,
    pub game: &'static Game,
    pub variant: String,
    pub progress: String,
    pub daily: Option<Date>,
    pub last_played: Timestamp,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Folder {
    Playing,
    Finished,
    Boards,
}

impl GameStore {
    pub fn of_user() -> Self {
        Self::at(folders::data())
    }

    pub fn at(root: Option<PathBuf>) -> Self {
        Self { root, has_complained: Arc::default() }
    }

    /// Nothing is written until the first move.
    pub fn begin(&self, record: Record) -> AutosavedGame {
        AutosavedGame::new(self.clone(), record)
    }

    /// The daily of that date where it was left, or else from its start.
    pub fn daily(&self, game: &'static Game, date: Date) -> Result<AutosavedGame, Fault> {
        let is_this_daily = |saved: &SavedGame| saved.game == game && saved.daily == Some(date);
        if let Some(saved) = self.saved(&mut Vec::new()).into_iter().find(is_this_daily) {
            return self.resume(&saved.path);
        }
        let mut record = Record::new(daily::setup(game, date)?);
        record.tags.daily = Some(date);
        Ok(self.begin(record))
    }

    pub fn resume(&self, path: &Path) -> Result<AutosavedGame, Fault> {
        AutosavedGame::reopen(self.clone(), path).map_err(|fault| fault.in_file(path))
    }

    pub fn resume_latest(&self, faults: &mut Vec<Fault>) -> Result<AutosavedGame, Fault> {
        let none = || Fault::new("there is no unfinished game", "Start a new one.");
        self.resume(&self.saved(faults).first().ok_or_else(none)?.path)
    }

    /// The unfinished games, latest first. Files that cannot be read are reported and kept.
    pub fn saved(&self, faults: &mut Vec<Fault>) -> Vec<SavedGame> {
        let mut saved = Vec::new();
        for (path, about) in self.records(Folder::Playing) {
            match read_record(&path) {
                // Its copy stopped between the last move and filing it. Opening it files it.
                Ok(record) if record.session.status().is_over() => drop(self.resume(&path)),
                Ok(Record { session, tags }) => saved.push(SavedGame {
                    path,
                    game: session.setup().game,
                    variant: session.setup().variant(),
                    progress: session.progress(),
                    daily: tags.daily,
                    last_played: modified(&about),
                }),
                // Another copy may have only just created it, or only just filed it.
                Err(_) if about.len() == 0 || !path.exists() => {}
                Err(fault) => faults.push(fault),
            }
        }
        saved.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
        saved
    }

    pub fn delete(&self, saved: &SavedGame) -> Result<(), Fault> {
        let unwritable = |error| files::unwritable(&error);
        let held =
            File::open(&saved.path).map_err(unwritable).and_then(|file| lock(file, &saved.path));
        let deleted = held.and_then(|_held| fs::remove_file(&saved.path).map_err(unwritable));
        deleted.map_err(|fault| fault.in_file(&saved.path))
    }

    pub(super) fn root(&self) -> io::Result<&Path> {
        self.root.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    pub(super) fn folder(&self, folder: Folder) -> io::Result<PathBuf> {
        Ok(self.root()?.join(match folder {
            Folder::Playing => "playing",
            Folder::Finished => "finished",
            Folder::Boards => "boards",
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
        let entries = self.folder(folder).and_then(fs::read_dir).into_iter().flatten().flatten();
        let paths = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end == "txt"));
        paths.filter_map(|path| {
            Some((path.clone(), path.metadata().ok().filter(Metadata::is_file)?))
        })
    }

    /// Notes that a board is being played, and tells whether it had been before. An empty file
    /// a board makes this one atomic step, however many games and copies there are.
    pub(super) fn claim_board(&self, setup: &Setup) -> io::Result<Claim> {
        let marker = self.made_folder(Folder::Boards)?.join(format!("{:016x}", setup.board_id()));
        match File::create_new(marker) {
            Ok(_) => Ok(Claim::First),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(Claim::SeenBefore),
            Err(error) => Err(error),
        }
    }

    /// The sentence that says saving has failed, the first time that it is asked for.
    pub(super) fn complaint(&self, error: &io::Error) -> Option<String> {
        let place = self.root.as_ref().map(|root| format!(" in {}", root.display()));
        let sentence =
            format!("Cannot save games{}: {error}. You can still play.", place.unwrap_or_default());
        (!self.has_complained.swap(true, Ordering::Relaxed)).then(|| crate::text::clean(&sentence))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    First,
    SeenBefore,
}

pub fn read_record(path: &Path) -> Result<Record, Fault> {
    Record::parse(games(), &files::read(path, RECORD_MIB)?.text())
        .map_err(|fault| fault.in_file(path))
}

pub(super) fn modified(about: &Metadata) -> Timestamp {
    about.modified().ok().and_then(|time| time.try_into().ok()).unwrap_or_default()
}

/// Keeps other copies of the program from writing to a record until the file is closed.
pub(super) fn lock(file: File, path: &Path) -> Result<File, Fault> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Fault::new(
            "this game is open in another copy of the arcade",
            "Close it there first.",
        )),
        _ if !path.exists() => {
            Err(Fault::new("this game has just ended in another copy", "See the records."))
        }
        // A file system without locks is no reason to refuse a game.
        _ => Ok(file),
    }
}
