//! One game's record on disk: reading it, writing it and locking it.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;

use super::game_store::{Folder, GameStore};
use super::{files, folders};
use crate::catalog::games;
use crate::engine::formats::{Header, RECORD_MIB, Record, check_title, count_moves, has_result};
use crate::engine::game::{NamedBoard, Setup};
use crate::stats::Stamp;
use crate::text::Fault;
use crate::text::decode::{blame_bad_byte, check_is_text, decode};

const IN_A_FOLDER: &str = "a stored record is a named file in the data folder";

/// Enough to tell whether a file is a record at all.
const START_BYTES: u64 = 1 << 16;

/// Reads a record's file. Its start is checked first, so a large file of another kind is not read.
pub(super) fn record_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let file = File::open(path).map_err(|error| files::unreadable(&error))?;
    files::check_size(&file, RECORD_MIB)?;
    let mut start = Vec::new();
    let read = (&file).take(START_BYTES).read_to_end(&mut start);
    read.map_err(|error| files::unreadable(&error))?;
    let text = decode(&start);
    check_is_text(&text)?;
    check_title(&text).map_err(|fault| blame_bad_byte(fault, &text))?;
    files::read_on(&file, start, RECORD_MIB)
}

fn record_text(path: &Path) -> Result<String, Fault> {
    let bytes = record_bytes(path).map_err(|fault| fault.in_file(path))?;
    Ok(decode(&bytes))
}

/// Reads a record and replays it.
pub fn read_record(path: &Path, warnings: &mut Vec<Fault>) -> Result<Record, Fault> {
    parse_record(path, &record_text(path)?, warnings)
}

/// Replays the text of a record. `path` is only for naming the file in faults and warnings.
pub(super) fn parse_record(
    path: &Path,
    text: &str,
    warnings: &mut Vec<Fault>,
) -> Result<Record, Fault> {
    files::naming(path, text, warnings, |own| {
        Record::parse(games(), text, own)
    })
}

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

pub(super) fn read_setup(path: &Path) -> Result<Setup, Fault> {
    Ok(Header::parse(games(), &record_text(path)?)?.setup)
}

/// Reads a record's setup, without replaying its moves. `None` if its game is over.
pub(super) fn read_saved(path: &Path, about: &Metadata) -> Result<Option<SavedGame>, Fault> {
    let text = record_text(path)?;
    let header = Header::parse(games(), &text).map_err(|fault| blame_bad_byte(fault, &text))?;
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

/// The file of a game in play, kept equal to its text in memory whatever happens to the file.
///
/// The file is opened for each write and closed again. So it is noticed if an editor has replaced
/// it, and no system's sharing rules get in the way.
pub struct RecordFile {
    path: PathBuf,
    /// The file's size and time after the last write, and how many bytes of the text it then held.
    /// `None` before the first write.
    written: Option<(Stamp, usize)>,
    /// False if the file is UTF-16 or ends in the middle of a line, so it must be written anew.
    is_appendable: bool,
    lock: Option<Lock>,
}

impl RecordFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            written: None,
            is_appendable: true,
            lock: None,
        }
    }

    /// A record that is on disk already. `text` is the file's `bytes`, decoded.
    pub fn existing(path: &Path, bytes: &[u8], text: &str, lock: Lock) -> Self {
        Self {
            path: path.to_owned(),
            written: stamp_at(path).map(|stamp| (stamp, text.len())),
            // Only UTF-16 has zero bytes. Adding to any other file keeps its comments byte for byte.
            is_appendable: bytes.ends_with(b"\n") && !bytes.contains(&0),
            lock: Some(lock),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How much of the text the file holds. `None` if it is gone, or someone else has changed it.
    pub fn saved_length(&self) -> Option<usize> {
        let (stamp, length) = self.written?;
        (stamp_at(&self.path)? == stamp).then_some(length)
    }

    /// Brings the file up to date with a text that has only grown since the last call.
    pub fn write(&mut self, text: &str, store: &GameStore) -> io::Result<()> {
        match self.saved_length() {
            Some(length) if length == text.len() => Ok(()),
            Some(length) if self.is_appendable => self.append(text, length),
            _ => self.write_whole(text, store),
        }
    }

    fn append(&mut self, text: &str, saved: usize) -> io::Result<()> {
        let mut file = File::options().append(true).open(&self.path)?;
        // The file's line ends, mark and bad bytes can make it longer or shorter than its text.
        let size = file.metadata()?.len();
        let outcome = file.write_all(&text.as_bytes()[saved..]);
        drop(file);
        if outcome.is_ok() {
            self.note_written(text.len());
            return outcome;
        }
        // Half a line must not stay, or it might be read as a move.
        let file = File::options().write(true).open(&self.path);
        if file.and_then(|file| file.set_len(size)).is_ok() {
            self.note_written(saved);
        }
        outcome
    }

    fn write_whole(&mut self, text: &str, store: &GameStore) -> io::Result<()> {
        folders::create(self.path.parent().expect(IN_A_FOLDER))?;
        if !self.lock.as_ref().is_some_and(Lock::still_exists) {
            self.lock = Some(Lock::take(store, &self.path).map_err(io::Error::other)?);
        }
        if self.path.exists() {
            files::replace(&self.path, text.as_bytes())?;
        } else {
            files::create(&self.path, text.as_bytes())?;
        }
        self.is_appendable = true;
        self.note_written(text.len());
        Ok(())
    }

    fn note_written(&mut self, length: usize) {
        self.written = stamp_at(&self.path).map(|stamp| (stamp, length));
    }

    /// Moves the record to finished/ and gives up its lock. Returns false if it was there already.
    pub fn file_away(&mut self, store: &GameStore) -> io::Result<bool> {
        let name = self.path.file_name().expect(IN_A_FOLDER);
        let folder = store.made_folder(Folder::Finished)?;
        let filed = folder.join(name);
        let is_new = filed != self.path;
        if is_new {
            files::sync(&File::options().append(true).open(&self.path)?)?;
            fs::rename(&self.path, &filed)?;
            self.path = filed;
            files::sync_folder(&folder)?;
        }
        self.release();
        Ok(is_new)
    }

    pub fn delete(mut self) {
        let _ = fs::remove_file(&self.path);
        self.release();
    }

    fn release(&mut self) {
        if let Some(lock) = self.lock.take() {
            lock.remove();
        }
    }
}

fn stamp_at(path: &Path) -> Option<Stamp> {
    Some(files::stamp_of(&path.metadata().ok()?))
}

/// Keeps two copies of the program from playing one game. It holds the locked file and its path,
/// or `None` where no lock can be made: the game is then played without one.
///
/// The lock is on an empty file beside the records, not on the record. Where locks are mandatory,
/// as on Windows, a locked record could not even be read.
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
        let path = folder.join(record.file_stem().expect(IN_A_FOLDER));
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
