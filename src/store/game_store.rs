//! The player's games on disk: one record a game, in `playing` until it ends, then in `finished`.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use jiff::civil::Date;

use super::autosave::AutosavedGame;
use super::lock::Lock;
use super::reading::{read_record, record_text};
use super::{files, folders};
use crate::catalog::games;
use crate::engine::formats::{Header, Record, Shared, has_result, share};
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

/// An unfinished game, as a list shows it.
#[derive(Debug, Clone)]
pub struct SavedGame {
    pub path: PathBuf,
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub variant: String,
    /// `None` until [`GameStore::progress_of`] has been asked, because that replays the game.
    pub progress: Option<String>,
    pub daily: Option<Date>,
    pub last_played: Timestamp,
}

impl SavedGame {
    pub fn is_daily(&self, game: &Game, mode: &Mode, date: Date) -> bool {
        self.game == game && self.mode.name == mode.name && self.daily == Some(date)
    }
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

    pub fn resume(&self, path: &Path) -> Result<AutosavedGame, Fault> {
        AutosavedGame::reopen(self.clone(), path).map_err(|fault| fault.in_file(path))
    }

    /// A damaged record is reported and passed over.
    pub fn resume_latest(&self, faults: &mut Vec<Fault>) -> Result<AutosavedGame, Fault> {
        for saved in self.saved(faults) {
            match self.resume(&saved.path) {
                Ok(game) if game.session().status().is_over() => {}
                Err(fault) if fault.is_damage() => faults.push(fault),
                outcome => return outcome,
            }
        }
        Err(Fault::new(
            "there is no unfinished game",
            "Start a new one.",
        ))
    }

    /// The unfinished games, latest first. Only their setups are read, so a long game costs no
    /// more than a short one. Files that cannot be read are reported and kept.
    pub fn saved(&self, faults: &mut Vec<Fault>) -> Vec<SavedGame> {
        let mut saved = Vec::new();
        for (path, about) in self.records(Folder::Playing) {
            let read = record_text(&path)
                .and_then(|text| Ok((Header::parse(games(), &text)?, has_result(&text))));
            match read {
                Ok((_, true)) => self.file_away(&path, faults),
                Ok((Header { setup, daily, .. }, false)) => saved.push(SavedGame {
                    path,
                    game: setup.game,
                    mode: setup.mode,
                    variant: setup.variant(),
                    progress: None,
                    daily,
                    last_played: files::modified(&about),
                }),
                // Another copy may have only just created it, or only just filed it.
                Err(_) if about.len() == 0 || !path.exists() => {}
                Err(fault) => faults.push(fault.in_file(&path)),
            }
        }
        saved.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
        saved
    }

    /// The same, with the progress of the latest.
    pub fn saved_with_latest(&self, faults: &mut Vec<Fault>) -> Vec<SavedGame> {
        let mut saved = self.saved(faults);
        while let Some(latest) = saved.first_mut() {
            latest.progress = self.progress_of(latest, faults);
            if latest.progress.is_some() {
                break;
            }
            saved.remove(0);
        }
        saved
    }

    /// Replays a saved game. `None` if it turns out to be damaged, or over.
    pub fn progress_of(&self, saved: &SavedGame, faults: &mut Vec<Fault>) -> Option<String> {
        match read_record(&saved.path, faults) {
            Ok(record) if record.session.status().is_over() => self.file_away(&saved.path, faults),
            Ok(record) => return Some(record.session.progress()),
            Err(fault) if saved.path.exists() => faults.push(fault),
            Err(_) => {}
        }
        None
    }

    /// For a game whose copy stopped between the last move and filing it. Opening it files it.
    fn file_away(&self, path: &Path, faults: &mut Vec<Fault>) {
        faults.extend(self.resume(path).err().filter(Fault::is_damage));
    }

    pub fn delete(&self, saved: &SavedGame) -> Result<(), Fault> {
        let lock = Lock::take(self, &saved.path).map_err(|fault| fault.in_file(&saved.path))?;
        fs::remove_file(&saved.path)
            .map_err(|error| files::unwritable(&error).in_file(&saved.path))?;
        lock.remove();
        Ok(())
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

    /// Notes that a board is being played, and returns whether it had been before. Each board has
    /// an empty file, because creating one is atomic even while other copies of the program run.
    pub(super) fn note_board_played(&self, setup: &Setup) -> io::Result<bool> {
        let marker = self
            .made_folder(Folder::Boards)?
            .join(format!("{:016x}", setup.board_ids()[0]));
        match File::create_new(marker) {
            Ok(_) => Ok(false),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(true),
            Err(error) => Err(error),
        }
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
