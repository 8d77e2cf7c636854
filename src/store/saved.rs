//! The games that the player has left: listing them, going back to one and deleting one.

use std::fs;
use std::path::Path;

use jiff::ToSpan;

use super::attempts::remove_notice;
use super::autosave::AutosavedGame;
use super::files;
use super::game_store::{Folder, GameStore};
use super::record_file::{Lock, SavedGame, read_record, read_saved};
use crate::engine::formats::Record;
use crate::engine::game::{NamedBoard, Session};
use crate::text::Fault;

/// Which of several unfinished games on one board to go back to, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Attempt,
    Practice,
    Look,
}

impl Priority {
    fn of(saved: &SavedGame) -> Self {
        match read_record(&saved.path, &mut Vec::new()) {
            Ok(record) if record.is_a_look() => Self::Look,
            Ok(record) if record.tags.is_a_repeat() => Self::Practice,
            // Resuming a damaged record says what is wrong with it.
            Ok(_) | Err(_) => Self::Attempt,
        }
    }
}

impl GameStore {
    /// Starts a new game. The board of a daily opens as that daily, whether it came from a code or
    /// from a seed. A seed does not tell its date, so each day within a year of today is tried.
    pub fn start(&self, session: Session) -> Result<AutosavedGame, Fault> {
        let today = self.clock.today_in_utc();
        let (first, last) = (
            today.saturating_sub(1.year()),
            today.saturating_add(1.year()),
        );
        let mut days = first.series(1.day()).take_while(|&day| day <= last);
        match days.find_map(|day| NamedBoard::daily_on(day, session.setup())) {
            Some(daily) => self.resume_or_begin(daily, || Ok(session)),
            None => Ok(self.begin(Record::new(session))),
        }
    }

    /// Resumes the game on a daily or an island if it is unfinished, and otherwise starts one.
    pub fn open(&self, board: NamedBoard) -> Result<AutosavedGame, Fault> {
        self.resume_or_begin(board, || Session::start(board.setup()?))
    }

    fn resume_or_begin(
        &self,
        board: NamedBoard,
        deal: impl FnOnce() -> Result<Session, Fault>,
    ) -> Result<AutosavedGame, Fault> {
        let mut unfinished = self.saved(&mut Vec::new());
        unfinished.retain(|saved| saved.is_on(board));
        let ranked = unfinished.iter().map(|saved| (Priority::of(saved), saved));
        if let Some((priority, saved)) = ranked.min_by_key(|&(priority, _)| priority) {
            match self.resume(&saved.path) {
                // A window in which the board is only being looked at does not hold the game.
                Err(_) if priority == Priority::Look => {}
                outcome => return outcome,
            }
        }
        let mut record = Record::new(deal()?);
        if let NamedBoard::Daily(.., date) = board {
            record.tags.daily = Some(date);
            record.tags.begun = Some(self.clock.today());
        }
        Ok(self.begin(record))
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
        let lock = Lock::take(self, path)?;
        fs::remove_file(path).map_err(|error| files::unwritable(&error).in_file(path))?;
        remove_notice(path);
        lock.remove();
        Ok(())
    }
}

/// Games that were left without being on disk. They wait in memory for the disk to work again.
#[derive(Default)]
pub struct UnsavedGames {
    /// In the order in which they were left, so the last is the one to continue.
    pub unfinished: Vec<AutosavedGame>,
    finished: Vec<AutosavedGame>,
}

impl UnsavedGames {
    /// Saves a game that the player is leaving, or keeps it here if that fails. Returns what to
    /// tell the player about it.
    pub fn leave(&mut self, mut game: AutosavedGame) -> Vec<String> {
        self.try_again();
        // A game with no moves is not worth keeping once another has been opened.
        self.unfinished.retain(AutosavedGame::is_at_risk);
        let is_saved = game.save();
        let complaints = game.take_complaints();
        if !is_saved && game.session().status().is_over() {
            self.finished.push(game);
        } else if !is_saved {
            self.unfinished.push(game);
        }
        complaints
    }

    fn try_again(&mut self) {
        self.unfinished.retain_mut(|game| !game.save());
        self.finished.retain_mut(|game| !game.save());
    }

    /// Tries one last time, and returns a sentence about each game that is lost after all.
    pub fn close(&mut self) -> Vec<String> {
        self.try_again();
        let mut lines = Vec::new();
        for game in self.unfinished.iter().chain(&self.finished) {
            if game.is_at_risk() {
                let (title, result) = (game.session().setup().game.title, game.session().result());
                lines.push(format!("Not saved in full: {title}, {result}."));
            }
        }
        lines
    }
}
