//! A game that is being played and saved. Each change is stored before anyone can show it.

use std::ops::Deref;
use std::path::Path;
use std::{fs, io};

use super::fairness::help_notice;
use super::game_store::GameStore;
use super::lock::Lock;
use super::reading;
use super::record_file::RecordFile;
use crate::engine::formats::{Assistance, Record, whole_lines};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::text::Fault;
use crate::text::decode::decode;

pub struct AutosavedGame {
    store: GameStore,
    playthrough: Playthrough,
    /// `None` until there has been something to save, and somewhere to save it.
    file: Option<RecordFile>,
    /// Whether it is settled if the board had been played before. That is asked only once.
    is_board_noted: bool,
    saving: Saving,
    /// What the player should be told about the file.
    complaints: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    /// Nothing has happened yet that is worth keeping.
    NotNeeded,
    Done,
    Failed,
}

/// The game can be read freely, but changed only through [`AutosavedGame::change`], which saves.
impl Deref for AutosavedGame {
    type Target = Playthrough;

    fn deref(&self) -> &Playthrough {
        &self.playthrough
    }
}

impl AutosavedGame {
    pub(super) fn new(store: GameStore, playthrough: Playthrough) -> Self {
        Self {
            store,
            playthrough,
            file: None,
            is_board_noted: false,
            saving: Saving::NotNeeded,
            complaints: Vec::new(),
        }
    }

    pub(super) fn reopen(store: GameStore, path: &Path) -> Result<Self, Fault> {
        let lock = Lock::take(&store, path)?;
        if !path.exists() {
            lock.remove();
            let cause = "this game has just ended or been deleted elsewhere";
            return Err(Fault::new(cause, "See the records."));
        }
        let bytes = reading::record_bytes(path)?;
        let (mut text, mut warnings) = (decode(&bytes).text(), Vec::new());
        let record = reading::parse_record(path, &text, &mut warnings)?;
        text.truncate(whole_lines(&text).len());
        let mut game = Self {
            file: Some(RecordFile::existing(path, &bytes, &text, lock)),
            is_board_noted: true,
            saving: Saving::Done,
            complaints: warnings.iter().map(Fault::to_string).collect(),
            ..Self::new(store, Playthrough::resumed(record, text))
        };
        // If it is over, the process died before moving this record to finished/. Saving does that,
        // and also writes down any help that the game has had since it was last open.
        let is_over = game.session().status().is_over();
        if is_over || help_notice(path).exists() {
            game.save_now();
        }
        Ok(game)
    }

    /// Runs something that may change the game, and saves whatever that adds to its record.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Playthrough) -> T) -> T {
        let length = self.text().len();
        let outcome = change(&mut self.playthrough);
        if self.text().len() > length {
            self.save_now();
        }
        outcome
    }

    pub fn apply(&mut self, request: Request) -> Reply {
        self.change(|game| game.apply(request))
    }

    /// Writes the game, even if nothing has happened in it yet.
    pub fn save_now(&mut self) {
        let outcome = self.write();
        self.saving = if outcome.is_ok() {
            Saving::Done
        } else {
            Saving::Failed
        };
        self.complaints.extend(self.store.note_outcome(outcome));
    }

    /// Makes sure that the disk has all that has been played, and returns whether it has the game.
    pub fn save(&mut self) -> bool {
        if self.saving != Saving::NotNeeded {
            self.save_now();
        }
        self.saving == Saving::Done
    }

    /// Whether there is progress that only memory holds.
    pub fn is_at_risk(&self) -> bool {
        self.saving == Saving::Failed
    }

    /// Gives the game up, with whatever part of it reached the disk.
    pub fn discard(self) {
        if let Some(file) = self.file {
            file.delete();
        }
    }

    /// News about the file. A failure to save is told once each time that saving stops working.
    pub fn take_complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.complaints)
    }

    fn write(&mut self) -> io::Result<()> {
        let (store, game) = (&self.store, &mut self.playthrough);

        let notice = self.file.as_ref().map(|file| help_notice(file.path()));
        let notice = notice.filter(|notice| notice.exists());
        if notice.is_some() {
            game.note_assistance(Assistance::Coach);
        }
        let is_over = game.session().status().is_over();
        if is_over {
            let now = store.clock.now();
            game.note_end(now.timestamp(), now.date());
        }
        let file = match &mut self.file {
            Some(file) => file,
            None => self.file.insert(RecordFile::new(
                store.new_record_path(game.session().setup())?,
            )),
        };

        let is_missing = file.saved_length().is_none();
        file.write(game.text(), store)?;
        if let Some(notice) = notice {
            let _ = fs::remove_file(notice);
        }
        let Record { session, tags } = game.record();
        if is_missing && tags.daily.is_none() {
            store.remember_mode(session.setup());
        }
        // A board counts as played only once its record is on disk, or a full disk would use up a daily.
        if session.setup().mode.can_be_won() && (is_missing || !self.is_board_noted) {
            let was_played = store.note_board_played(session.setup())?;
            if !std::mem::replace(&mut self.is_board_noted, true) && was_played {
                game.note_assistance(Assistance::Seen);
                file.write(game.text(), store)?;
            }
        }
        if is_over && file.file_away(store)? {
            store.add_to_index(file.path(), game.record());
        }
        Ok(())
    }
}
