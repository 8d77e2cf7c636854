//! The unfinished games: listing them, resuming one and deleting one.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;

use super::autosave::AutosavedGame;
use super::fairness::help_notice;
use super::files;
use super::game_store::{Folder, GameStore};
use super::lock::Lock;
use super::reading::{read_record, record_text};
use crate::catalog::games;
use crate::engine::formats::{Header, count_moves, has_result};
use crate::engine::game::{NamedBoard, Setup};
use crate::text::Fault;

/// An unfinished game, as a list shows it.
#[derive(Debug, Clone)]
pub struct SavedGame {
    pub path: PathBuf,
    pub setup: Setup,
    /// How far the game has come. Usually `None`, because finding that out takes a replay: see
    /// [`GameStore::progress_of`].
    pub progress: Option<String>,
    pub daily: Option<Date>,
    pub last_played: Timestamp,
}

impl SavedGame {
    pub fn is_on(&self, board: NamedBoard) -> bool {
        NamedBoard::of(&self.setup, self.daily) == Some(board)
    }
}

/// Reads a record's setup, without replaying its moves. `None` if its game is over.
fn read_saved(path: &Path, about: &Metadata) -> Result<Option<SavedGame>, Fault> {
    let text = record_text(path)?;
    let header = Header::parse(games(), &text)?;
    // An older record does not hold its puzzle, and dealing that only to list it takes too long.
    let moves = || header.setup.score(count_moves(&header, &text));
    let saved = SavedGame {
        path: path.to_owned(),
        progress: header.setup.needs_dealing().then(moves),
        setup: header.setup,
        daily: header.daily,
        last_played: files::modified(about),
    };
    Ok((!has_result(&text)).then_some(saved))
}

impl GameStore {
    pub fn resume(&self, path: &Path) -> Result<AutosavedGame, Fault> {
        AutosavedGame::reopen(self.clone(), path).map_err(|fault| fault.in_file(path))
    }

    /// Resumes the game that was played last. A damaged record is reported and passed over.
    pub fn resume_latest(&self, faults: &mut Vec<Fault>) -> Result<AutosavedGame, Fault> {
        for saved in self.saved(faults) {
            match self.resume(&saved.path) {
                Ok(game) if game.session().status().is_over() => {}
                Err(fault) if fault.is_damage() => faults.push(fault),
                outcome => return outcome,
            }
        }
        let cause = "there is no unfinished game";
        Err(Fault::new(cause, "Start a new one."))
    }

    /// The unfinished games, latest first. Only their setups are read, so a long game costs no
    /// more than a short one. Files that cannot be read are reported and kept.
    pub fn saved(&self, faults: &mut Vec<Fault>) -> Vec<SavedGame> {
        let mut saved = Vec::new();
        for (path, about) in self.records(Folder::Playing) {
            match read_saved(&path, &about) {
                Ok(Some(game)) => saved.push(game),
                Ok(None) => self.file_away(&path, faults),
                // Another copy of the program may have only just created it, or just moved it.
                Err(_) if about.len() == 0 || !path.exists() => {}
                Err(fault) => faults.push(fault.in_file(&path)),
            }
        }
        saved.sort_by(|a, b| (b.last_played, &b.path).cmp(&(a.last_played, &a.path)));
        saved
    }

    /// Like [`Self::saved`], but the first game has its `progress` filled in.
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

    /// Replays a saved game to tell how far it has come. `None` if it is damaged, or over.
    pub fn progress_of(&self, saved: &SavedGame, faults: &mut Vec<Fault>) -> Option<String> {
        if saved.progress.is_some() {
            return saved.progress.clone();
        }
        match read_record(&saved.path, faults) {
            Ok(record) if record.session.status().is_over() => self.file_away(&saved.path, faults),
            Ok(record) => return Some(record.session.progress()),
            Err(fault) if saved.path.exists() => faults.push(fault),
            Err(_) => {}
        }
        None
    }

    /// The process died before moving this record to finished/. Opening it does that.
    fn file_away(&self, path: &Path, faults: &mut Vec<Fault>) {
        faults.extend(self.resume(path).err().filter(Fault::is_damage));
    }

    pub fn delete(&self, saved: &SavedGame) -> Result<(), Fault> {
        let path = &saved.path;
        let lock = Lock::take(self, path).map_err(|fault| fault.in_file(path))?;
        fs::remove_file(path).map_err(|error| files::unwritable(&error).in_file(path))?;
        let _ = fs::remove_file(help_notice(path));
        lock.remove();
        Ok(())
    }
}
