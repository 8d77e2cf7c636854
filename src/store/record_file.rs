//! One game's record on disk, kept equal to its text in memory whatever happens to the file.
//!
//! The file is opened for each write and closed again. So it is noticed if an editor has replaced
//! it, and no system's sharing rules get in the way.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use super::lock::Lock;
use super::{files, folders};
use crate::stats::Stamp;

pub struct RecordFile {
    path: PathBuf,
    /// The file's size and time after the last write, and how many bytes of the text it then held.
    /// `None` before the first write.
    written: Option<(Stamp, usize)>,
    /// False if an editor has changed the encoding or line ends, so the file must be written anew.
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
            is_appendable: bytes == text.as_bytes(),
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
        let outcome = file.write_all(&text.as_bytes()[saved..]);
        drop(file);
        if outcome.is_ok() {
            self.note_written(text.len());
            return outcome;
        }
        // Half a line must not stay, or it might be read as a move.
        let file = File::options().write(true).open(&self.path);
        if file.and_then(|file| file.set_len(saved as u64)).is_ok() {
            self.note_written(saved);
        }
        outcome
    }

    fn write_whole(&mut self, text: &str, store: &GameStore) -> io::Result<()> {
        folders::create(self.path.parent().unwrap_or(&self.path))?;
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
        let name = self.path.file_name().unwrap_or_default();
        let filed = store.made_folder(Folder::Finished)?.join(name);
        let is_new = filed != self.path;
        if is_new {
            File::options().append(true).open(&self.path)?.sync_data()?;
            fs::rename(&self.path, &filed)?;
            self.path = filed;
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
