//! A game that is being played and saved. Each move is stored before anyone can show it.

use std::io;
use std::path::Path;

use jiff::Timestamp;

use super::game_store::{BoardUse, Folder, GameStore};
use super::index;
use super::lock::Lock;
use super::reading::{self, RECORD_MIB};
use super::record_file::RecordFile;
use crate::catalog::games;
use crate::engine::board::Stroke;
use crate::engine::formats::{
    Assistance, Record, Tags, cut_off_line, has_result, record, whole_lines,
};
use crate::engine::game::Session;
use crate::text::decode::decode;
use crate::text::{Fault, MAX_LINE, Refused};

pub struct AutosavedGame {
    store: GameStore,
    record: Record,
    /// `None` until there has been something to save, and somewhere to save it.
    file: Option<RecordFile>,
    /// `None` until the board has been noted as played.
    board_use: Option<BoardUse>,
    saving: Saving,
    /// What the player should be told about the file.
    complaint: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Saving {
    /// Nothing has happened yet that is worth keeping.
    NotNeeded,
    Done,
    Failed,
    /// It is only an exercise.
    Never,
}

impl AutosavedGame {
    pub(super) fn new(store: GameStore, record: Record) -> Self {
        Self {
            store,
            record,
            file: None,
            board_use: None,
            saving: Saving::NotNeeded,
            complaint: None,
        }
    }

    /// A game that leaves no trace, for a lesson.
    pub fn unsaved(session: Session) -> Self {
        let record = Record {
            session,
            tags: Tags::default(),
        };
        Self {
            saving: Saving::Never,
            ..Self::new(GameStore::at(None), record)
        }
    }

    pub(super) fn reopen(store: GameStore, path: &Path) -> Result<Self, Fault> {
        let lock = Lock::take(&store, path)?;
        if !path.exists() {
            lock.remove();
            return Err(Fault::new(
                "this game has just ended or been deleted elsewhere",
                "See the records.",
            ));
        }
        let bytes = reading::record_bytes(path)?;
        let text = decode(&bytes).text();
        let record = Record::parse(games(), &text)?;
        let whole = whole_lines(&text);
        let mut game = Self {
            file: Some(RecordFile::existing(path, &bytes, whole.to_owned(), lock)),
            board_use: Some(BoardUse::Earlier),
            saving: Saving::Done,
            complaint: cut_off_line(&text).map(|fault| fault.in_file(path).to_string()),
            ..Self::new(store, record)
        };
        // Its copy stopped between the last move and filing it.
        if game.session().status().is_over() {
            let line = if has_result(whole) {
                String::new()
            } else {
                game.result_line()
            };
            game.add(&line);
        }
        Ok(game)
    }

    pub fn session(&self) -> &Session {
        &self.record.session
    }

    pub fn tags(&self) -> &Tags {
        &self.record.tags
    }

    pub fn play(&mut self, command: &str) -> Result<(), Refused> {
        self.check_room()?;
        let mut lines = self.record.session.play(command)? + "\n";
        if self.session().status().is_over() {
            lines += &self.result_line();
        }
        self.add(&lines);
        Ok(())
    }

    pub(super) fn record_mark(&mut self, stroke: Stroke) -> Result<(), Refused> {
        self.check_room()?;
        let line = record::pencil_line(&stroke);
        self.record.tags.pencil.apply(stroke);
        self.add(&line);
        Ok(())
    }

    /// Whatever is saved must be possible to load.
    fn check_room(&self) -> Result<(), Refused> {
        let length = self.file.as_ref().map_or(0, RecordFile::length);
        if (length + 32 * MAX_LINE) as u64 > RECORD_MIB << 20 {
            return Err(Refused(format!(
                "This game's record has reached the limit of {RECORD_MIB} MiB."
            )));
        }
        Ok(())
    }

    /// Notes that the player has had the coach's help.
    pub fn mark_assisted(&mut self) {
        if self.session().setup().mode.can_be_won() && self.record.tags.add(Assistance::Coach) {
            self.add(&Assistance::Coach.line());
        }
    }

    /// Stores a game that is worth keeping before its next move.
    pub fn save_now(&mut self) {
        self.add("");
    }

    /// Makes sure that the disk has the game as it stands, and returns whether it does.
    pub fn save(&mut self) -> bool {
        if self.saving != Saving::NotNeeded {
            self.save_now();
        }
        self.is_on_disk()
    }

    /// Whether the store can give this game back.
    pub fn is_on_disk(&self) -> bool {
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
    pub fn take_complaint(&mut self) -> Option<String> {
        self.complaint.take()
    }

    fn result_line(&mut self) -> String {
        let ended = *self.record.tags.ended.get_or_insert_with(Timestamp::now);
        record::result_line(self.session().status(), ended)
    }

    fn add(&mut self, lines: &str) {
        if self.saving == Saving::Never {
            return;
        }
        if let Some(file) = &mut self.file {
            file.add(lines);
        }
        let outcome = self.write();
        self.saving = if outcome.is_ok() {
            Saving::Done
        } else {
            Saving::Failed
        };
        if let Some(complaint) = self.store.note_outcome(outcome) {
            self.complaint = Some(complaint);
        }
    }

    fn write(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let moment = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
                let name = format!(
                    "{moment}-{}-{}.txt",
                    self.record.session.setup().game.key,
                    std::process::id()
                );
                let path = self.store.folder(Folder::Playing)?.join(name);
                self.file
                    .insert(RecordFile::new(path, self.record.to_text()))
            }
        };
        let is_missing = file.saved_length().is_none();
        // A board counts as played only once its record is on disk, or a full disk would use up a daily.
        file.write(&self.store)?;
        let setup = self.record.session.setup();
        if is_missing && self.record.tags.daily.is_none() {
            self.store.remember_mode(setup);
        }
        if setup.mode.can_be_won() && (is_missing || self.board_use.is_none()) {
            let board_use = *self
                .board_use
                .get_or_insert(self.store.note_board_played(setup)?);
            if board_use == BoardUse::SeenBefore && self.record.tags.add(Assistance::Seen) {
                file.add(&Assistance::Seen.line());
                file.write(&self.store)?;
            }
        }
        if self.record.session.status().is_over() && file.file_away(&self.store)? {
            index::add(&self.store, file.path(), &self.record);
        }
        Ok(())
    }
}
