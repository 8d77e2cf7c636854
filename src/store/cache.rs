//! A file of JSON lines that only saves work. Whatever is wrong with it, it is quietly rebuilt.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const LONGEST_LINE: u64 = 1 << 16;

pub struct Cache {
    /// `None` for a user without a home folder.
    path: Option<PathBuf>,
    header: CacheHeader,
}

/// The first line of the file. A cache of another format or version is written anew.
#[derive(PartialEq, Serialize, Deserialize)]
struct CacheHeader {
    format: String,
    version: u32,
}

pub struct Contents<T> {
    pub entries: Vec<T>,
    /// False if anything in the file had to be passed over.
    pub is_sound: bool,
}

impl Cache {
    pub fn new(folder: Option<&Path>, name: &str, version: u32) -> Self {
        let format = format!("grid-arcade {name}");
        Self {
            path: folder.map(|folder| folder.join(format!("{name}.jsonl"))),
            header: CacheHeader { format, version },
        }
    }

    /// Reads the entries that parse and pass `is_possible`. It takes no lock, so it never waits.
    /// A line that is still being written is passed over.
    pub fn read<T: DeserializeOwned>(&self, is_possible: impl Fn(&T) -> bool) -> Contents<T> {
        let mut contents = Contents {
            entries: Vec::new(),
            is_sound: true,
        };
        let path = self.path.as_ref().filter(|path| path.is_file());
        let Some(file) = path.and_then(|path| File::open(path).ok()) else {
            return contents;
        };

        let mut reader = BufReader::new(file);
        if !self.has_own_header(&mut reader) {
            contents.is_sound = false;
            return contents;
        }
        while let Some(line) = next_line(&mut reader) {
            match serde_json::from_slice(&line) {
                Ok(entry) if is_possible(&entry) => contents.entries.push(entry),
                _ => contents.is_sound = false,
            }
        }
        contents
    }

    /// Appends entries. A failure is not reported, since they can always be worked out again.
    pub fn add(&self, entries: &[impl Serialize]) {
        let _ = self.write(entries, SeekFrom::End(0));
    }

    pub fn replace(&self, entries: &[impl Serialize]) {
        let _ = self.write(entries, SeekFrom::Start(0));
    }

    fn write(&self, entries: &[impl Serialize], from: SeekFrom) -> io::Result<()> {
        let path = self.path.as_ref();
        let Some(path) = path.filter(|path| path.is_file() || !path.exists()) else {
            return Ok(());
        };
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        // Give up if another process is writing. The next reader adds whatever was missed.
        file.try_lock()?;
        let is_current = self.has_own_header(&mut BufReader::new(&file));
        let start = file.seek(if is_current { from } else { SeekFrom::Start(0) })?;
        let mut lines = Vec::new();
        if start == 0 {
            file.set_len(0)?;
            push_line(&mut lines, &self.header)?;
        }
        for entry in entries {
            push_line(&mut lines, entry)?;
        }
        file.write_all(&lines)
    }

    fn has_own_header(&self, reader: &mut impl BufRead) -> bool {
        let header = next_line(reader).and_then(|line| serde_json::from_slice(&line).ok());
        header.as_ref() == Some(&self.header)
    }
}

fn next_line(reader: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    let mut limited = reader.take(LONGEST_LINE);
    let length = limited.read_until(b'\n', &mut line).ok()?;
    (length > 0).then_some(line)
}

fn push_line(lines: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *lines, value)?;
    lines.write_all(b"\n")
}
