//! A game that is being played and saved. Each move is stored before anyone can show it.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::game_store::{Claim, Folder, GameStore, RECORD_MIB, lock};
use super::{files, history};
use crate::catalog::games;
use crate::engine::notation::Refused;
use crate::engine::record::{self, Assistance, Record, Tags};
use crate::engine::session::Session;
use crate::text::Fault;
use crate::text::decode::decode;

pub struct AutosavedGame {
    store: GameStore,
    record: Record,
    /// `None` before the first move, while no file can be made, and once the game is filed.
    journal: Option<Journal>,
    claim: Option<Claim>,
    complaint: Option<String>,
}

/// An open, locked record.
struct Journal {
    file: File,
    path: PathBuf,
    /// The length of the file's whole lines.
    length: u64,
    /// Lines that could not be written yet. They are tried again with the next move.
    unwritten: String,
}

impl AutosavedGame {
    pub(super) fn new(store: GameStore, record: Record) -> Self {
        Self { store, record, journal: None, claim: None, complaint: None }
    }

    pub(super) fn reopen(store: GameStore, path: &Path) -> Result<Self, Fault> {
        let writable = File::options().read(true).write(true).open(path);
        // On a read-only disk the game goes on, and its first move reports that it is not saved.
        let file =
            writable.or_else(|_| File::open(path)).map_err(|error| files::unreadable(&error))?;
        let mut file = lock(file, path)?;
        let bytes = files::read_bytes(&file, RECORD_MIB)?;
        let text = decode(&bytes).text();
        let record = Record::parse(games(), &text)?;

        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        if !bytes.starts_with(whole.as_bytes()) && files::replace(path, whole.as_bytes()).is_ok() {
            // An editor had saved it in a form that moves cannot be added to.
            drop(file);
            return Self::reopen(store, path);
        } else if !bytes.starts_with(whole.as_bytes()) {
            file = File::open(path).map_err(|error| files::unreadable(&error))?;
        }
        let journal = Journal {
            file,
            path: path.into(),
            length: whole.len() as u64,
            unwritten: String::new(),
        };
        let has_result = whole.lines().next_back().is_some_and(record::is_result_line);
        let mut autosaved = Self { journal: Some(journal), ..Self::new(store, record) };
        if autosaved.session().status().is_over() {
            let line = if has_result { String::new() } else { autosaved.close_record() };
            autosaved.store(&line);
        }
        Ok(autosaved)
    }

    pub fn session(&self) -> &Session {
        &self.record.session
    }

    pub fn tags(&self) -> &Tags {
        &self.record.tags
    }

    pub fn play(&mut self, command: &str) -> Result<(), Refused> {
        let mut lines = self.record.session.play(command)? + "\n";
        if self.session().status().is_over() {
            lines += &self.close_record();
        }
        self.store(&lines);
        Ok(())
    }

    /// Notes that the player has had the coach's help.
    pub fn mark_assisted(&mut self) {
        if self.session().setup().is_contest() && self.record.tags.add(Assistance::Coach) {
            self.store(&Assistance::Coach.line());
        }
    }

    /// Stores a game that begins with moves already made.
    pub fn save(&mut self) {
        self.store("");
    }

    /// Whether dropping this game would lose nothing that the store can give back.
    pub fn is_on_disk(&self) -> bool {
        self.journal.as_ref().is_some_and(|journal| journal.unwritten.is_empty())
    }

    /// Gives the game up, with whatever part of it reached the disk.
    pub fn discard(self) {
        if let Some(journal) = &self.journal {
            let _ = fs::remove_file(&journal.path);
        }
    }

    /// News that saving has failed. It is given once a run.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.complaint.take()
    }

    fn close_record(&mut self) -> String {
        let ended = *self.record.tags.ended.get_or_insert_with(Timestamp::now);
        record::result_line(self.session().status(), ended)
    }

    fn store(&mut self, lines: &str) {
        if let Err(error) = self.try_to_store(lines) {
            self.complaint = self.complaint.take().or_else(|| self.store.complaint(&error));
        }
    }

    fn try_to_store(&mut self, lines: &str) -> io::Result<()> {
        match &mut self.journal {
            Some(journal) => journal.append(lines)?,
            None => self.journal = Some(self.create_journal()?),
        }
        let is_over = self.session().status().is_over();
        if let Some(journal) = self.journal.take_if(|_| is_over) {
            journal.file.sync_data()?;
            let name = journal.path.file_name().unwrap_or_default();
            let filed = self.store.made_folder(Folder::Finished)?.join(name);
            fs::rename(&journal.path, &filed)?;
            history::add(&self.store, &filed, &self.record);
        }
        Ok(())
    }

    fn create_journal(&mut self) -> io::Result<Journal> {
        let setup = self.record.session.setup();
        if self.claim.is_none() && setup.is_contest() {
            self.claim = Some(self.store.claim_board(setup)?);
        }
        if self.claim == Some(Claim::SeenBefore) {
            self.record.tags.add(Assistance::Seen);
        }
        let moment = Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f");
        let name = format!("{moment}-{}-{}.txt", setup.game.key, std::process::id());
        let path = self.store.made_folder(Folder::Playing)?.join(name);
        let file = lock(File::create_new(&path)?, &path).map_err(io::Error::other)?;
        let mut journal = Journal { file, path, length: 0, unwritten: String::new() };
        journal
            .append(&self.record.to_text())
            .inspect_err(|_| drop(fs::remove_file(&journal.path)))?;
        Ok(journal)
    }
}

impl Journal {
    fn append(&mut self, lines: &str) -> io::Result<()> {
        self.unwritten += lines;
        // Whatever follows the whole lines is half of one, from a crash or a full disk.
        if self.file.seek(SeekFrom::End(0))? != self.length {
            self.file.set_len(self.length)?;
            self.file.seek(SeekFrom::Start(self.length))?;
        }
        self.file.write_all(self.unwritten.as_bytes())?;
        self.length += std::mem::take(&mut self.unwritten).len() as u64;
        Ok(())
    }
}

impl Drop for Journal {
    /// Closing alone would leave it locked while a child process still shares the file.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}
