//! A game that is being played and saved. Each change is stored before anyone can show it.

use std::io;
use std::ops::Deref;
use std::path::{Path, PathBuf};

use super::attempts::{Stage, counts_once, help_notice, remove_notice};
use super::game_store::GameStore;
use super::record_file::{Lock, RecordFile, parse_record, record_bytes};
use crate::engine::formats::{Assistance, Record, whole_lines};
use crate::engine::play::{Playthrough, Reply, Request};
use crate::text::Fault;
use crate::text::decode::decode;

pub struct AutosavedGame {
    store: GameStore,
    playthrough: Playthrough,
    /// `None` until there has been something to save, and somewhere to save it.
    file: Option<RecordFile>,
    stage: Stage,
    saving: Saving,
    /// What saving has found that the player should be told.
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

impl GameStore {
    /// Starts a game that saves itself. Nothing is written until the first move, or until a puzzle
    /// has been studied for a few seconds.
    pub fn begin(&self, mut record: Record) -> AutosavedGame {
        let setup = record.session.setup();
        if counts_once(setup) && self.is_known(setup) {
            record.tags.add(Assistance::Seen);
        }
        AutosavedGame::new(self.clone(), Playthrough::new(record))
    }

    pub fn resume(&self, path: &Path) -> Result<AutosavedGame, Fault> {
        let lock = Lock::take(self, path)?;
        AutosavedGame::reopen(self.clone(), path, lock).map_err(|fault| fault.in_file(path))
    }
}

impl AutosavedGame {
    fn new(store: GameStore, playthrough: Playthrough) -> Self {
        Self {
            store,
            playthrough,
            file: None,
            stage: Stage::Unsaved,
            saving: Saving::NotNeeded,
            complaints: Vec::new(),
        }
    }

    /// Replays a saved game's record.
    fn reopen(store: GameStore, path: &Path, lock: Lock) -> Result<Self, Fault> {
        if !path.exists() {
            lock.remove();
            let cause = "this game has just ended or been deleted elsewhere";
            return Err(Fault::new(cause, "See the records."));
        }
        let bytes = record_bytes(path)?;
        let (mut text, mut warnings) = (decode(&bytes), Vec::new());
        let record = parse_record(path, &text, &mut warnings)?;
        text.truncate(whole_lines(&text).len());
        let stage = if record.is_a_look() {
            Stage::Look
        } else {
            Stage::Attempt
        };
        let mut game = Self {
            file: Some(RecordFile::existing(path, &bytes, &text, lock)),
            stage,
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
        let (length, was_coached) = (self.text().len(), self.record().tags.is_coached());
        let outcome = change(&mut self.playthrough);
        let is_newly_coached = !was_coached && self.record().tags.is_coached();
        if self.text().len() > length {
            self.save_now();
        }
        if let Some(file) = &self.file
            && is_newly_coached
            && self.record().tags.is_seen()
        {
            let setup = self.session().setup();
            self.store.note_help_in_second_game(setup, file.path());
        }
        outcome
    }

    pub fn apply(&mut self, request: Request) -> Reply {
        self.change(|game| game.apply(request))
    }

    /// Writes the game, even if nothing has happened in it yet.
    pub fn save_now(&mut self) {
        let was_a_repeat = self.record().tags.is_a_repeat();
        let outcome = self.write();
        // Another window has taken the board.
        if !was_a_repeat && self.record().tags.is_a_repeat() {
            self.complaints.extend(self.caution().map(String::from));
        }
        self.saving = match outcome {
            Ok(()) => Saving::Done,
            Err(_) => Saving::Failed,
        };
        self.complaints.extend(self.store.note_outcome(outcome));
    }

    /// Saves the game, unless nothing has happened in it yet. Returns whether it is now on disk.
    pub fn save(&mut self) -> bool {
        self.change(Playthrough::update_time);
        if self.saving != Saving::NotNeeded {
            self.save_now();
        }
        self.saving == Saving::Done
    }

    /// Whether the last save failed, so that quitting would lose moves.
    pub fn is_at_risk(&self) -> bool {
        self.saving == Saving::Failed
    }

    /// Gives the game up, and deletes its record.
    pub fn discard(self) {
        if let Some(file) = self.file {
            file.delete();
        }
    }

    /// Takes what the player should be told. A failure to save is told once, and
    /// not again until saving has worked in between.
    pub fn take_complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.complaints)
    }

    /// What the player should know before they play a daily that will not count as usual.
    pub fn caution(&self) -> Option<&'static str> {
        let Record { session, tags } = self.record();
        let date = tags.daily?;
        if date > self.store.clock.today() {
            Some("Its day has not come. If you finish it now, it will be assisted on its day.")
        } else if !tags.is_a_repeat() {
            None
        } else if (self.stage != Stage::Attempt || tags.is_early())
            && self.store.is_daily_open(session.setup(), date)
        {
            Some("You have seen this board before, so it will count as assisted.")
        } else {
            Some("This is practice: only the first attempt counts.")
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let now = self.store.clock.now();
        let notice = self.heed_notice();
        if self.playthrough.begin_anew_if_due(now.date()) {
            self.stage = self.stage.min(Stage::Look);
        }
        let outcome = self.write_and_advance();
        if let (Ok(()), Some(record)) = (&outcome, notice) {
            remove_notice(&record);
        }
        if !self.session().status().is_over() {
            return outcome;
        }
        self.playthrough.note_end(now.timestamp(), now.date());
        let outcome = outcome.and_then(|()| self.file_away());
        match outcome {
            Ok(()) => self.store.unfiled.forget(self.record()),
            Err(_) => self.store.unfiled.keep(self.record()),
        }
        outcome
    }

    /// Takes in a notice that another game or a review has left beside the record. Returns the
    /// record's path if there was one.
    fn heed_notice(&mut self) -> Option<PathBuf> {
        let path = self.file.as_ref()?.path();
        if !help_notice(path).exists() {
            return None;
        }
        self.playthrough.note_assistance(match self.stage {
            Stage::Unsaved | Stage::Look => Assistance::Seen,
            Stage::Attempt => Assistance::Coach,
        });
        Some(path.to_owned())
    }

    fn write_and_advance(&mut self) -> io::Result<()> {
        if self.stage == Stage::Unsaved || !self.is_a_late_look() {
            let (store, game) = (&self.store, &mut self.playthrough);
            let setup = game.session().setup();
            let file = match &mut self.file {
                Some(file) => file,
                None => self
                    .file
                    .insert(RecordFile::new(store.new_record_path(setup)?)),
            };
            let is_missing = file.saved_length().is_none();
            file.write(game.text(), store)?;
            if is_missing && game.record().named_board().is_none() {
                store.remember_mode(setup);
            }
            // Whatever took the record away may have taken the note of its board too.
            if is_missing && self.stage != Stage::Unsaved && counts_once(setup) {
                store.note_board_played(setup, Some(file.path()))?;
            }
            self.stage.advance(game, file.path(), store)?;
            file.write(game.text(), store)?;
        }
        if self.is_a_late_look()
            && let Some(file) = self.file.take()
        {
            file.delete();
        }
        Ok(())
    }

    /// A look at a board that has been played has no move to keep, and no time that could count.
    fn is_a_late_look(&self) -> bool {
        self.record().is_a_look() && self.record().tags.is_seen()
    }

    fn file_away(&mut self) -> io::Result<()> {
        let file = self
            .file
            .as_mut()
            .expect("a game that is over has just been written");
        file.write(self.playthrough.text(), &self.store)?;
        if file.file_away(&self.store)? {
            self.store
                .add_to_index(file.path(), self.playthrough.record());
        }
        Ok(())
    }
}
