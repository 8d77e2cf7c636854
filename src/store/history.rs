//! Reads the finished games. Replaying every record would be slow, so there are two caches: the
//! index, with a line about each game, and the scores for skill and luck. Both can be rebuilt.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::stamp_of;
use super::game_store::{Folder, GameStore};
use super::record_file::read_record;
use crate::engine::coaching::Scores;
use crate::engine::formats::Record;
use crate::stats::{FinishedGame, History, ScoreBook, Stamp};
use crate::text::Fault;

/// A line of the score cache. `stamp` tells whether the record has changed since it was scored.
#[derive(Serialize, Deserialize)]
struct ScoreLine {
    file: String,
    stamp: Stamp,
    scores: Scores,
}

impl GameStore {
    /// Raise the version when its lines gain a field, and every record is read again.
    fn index(&self) -> Cache {
        Cache::new(self.root().ok(), "index", 3)
    }

    /// Raise the version when a coach's grades change, and every game is scored again.
    fn score_cache(&self) -> Cache {
        Cache::new(self.root().ok(), "scores", 3)
    }

    /// The finished games, oldest first. A file that cannot be read is reported, and left on disk.
    pub fn history(&self, faults: &mut Vec<Fault>) -> History {
        let contents = self.index().read(FinishedGame::is_possible);
        let (lines, mut is_up_to_date) = (contents.entries.len(), contents.is_sound);
        let mut indexed = HashMap::new();
        for game in contents.entries {
            indexed.insert(game.file.clone(), game);
        }

        let mut games = Vec::new();
        for (path, about) in self.records(Folder::Finished) {
            let (name, stamp) = (file_name(&path), stamp_of(&about));
            if let Some(game) = indexed.remove(&name).filter(|game| game.stamp == stamp) {
                games.push(game);
                continue;
            }
            match read_record(&path, faults) {
                Ok(record) if record.session.status().is_over() => {
                    games.push(FinishedGame::new(name, stamp, &record));
                    is_up_to_date = false;
                }
                Ok(_) => {
                    let cause = "the record stops before its game ends";
                    let remedy = "It was kept, and can be reviewed.";
                    faults.push(Fault::new(cause, remedy).in_file(&path));
                }
                Err(fault) => faults.push(fault),
            }
        }
        games.sort_by(|a, b| (a.ended, &a.file).cmp(&(b.ended, &b.file)));
        if !is_up_to_date || lines != games.len() {
            self.index().replace(&games);
        }
        for game in self.unfiled.games() {
            // Its record may have been moved here before the disk failed. That holds microseconds.
            let ended = |game: &FinishedGame| game.ended.as_microsecond();
            if !games.iter().any(|filed| ended(filed) == ended(&game)) {
                games.insert(games.partition_point(|own| own.ended < game.ended), game);
            }
        }
        History { games }
    }

    pub(super) fn add_to_index(&self, path: &Path, record: &Record) {
        if let Ok(about) = path.metadata() {
            let game = FinishedGame::new(file_name(path), stamp_of(&about), record);
            self.index().add(&[game]);
        }
    }

    pub fn record_of(
        &self,
        game: &FinishedGame,
        warnings: &mut Vec<Fault>,
    ) -> Result<Record, Fault> {
        match self.unfiled.record(&game.file) {
            Some(record) => Ok(record),
            None => read_record(&self.path_of(game), warnings),
        }
    }

    pub fn path_of(&self, game: &FinishedGame) -> PathBuf {
        let folder = self
            .folder(Folder::Finished)
            .expect("a finished game was read from the data folder");
        folder.join(&game.file)
    }

    /// The scores that have been worked out before.
    pub fn score_book(&self) -> ScoreBook {
        let cache = self.score_cache();
        let contents = cache.read(|line: &ScoreLine| line.scores.is_possible());
        let line_count = contents.entries.len();
        // A game that was scored again has several lines, and its last one counts.
        let mut latest = HashMap::new();
        for line in contents.entries {
            latest.insert(line.file.clone(), line);
        }
        if !contents.is_sound || line_count != latest.len() {
            cache.replace(&Vec::from_iter(latest.values()));
        }
        let entry = |line: ScoreLine| (line.file, (line.stamp, line.scores));
        ScoreBook(latest.into_values().map(entry).collect())
    }

    pub fn keep_scores(&self, game: &FinishedGame, scores: Scores) {
        self.score_cache().add(&[ScoreLine {
            file: game.file.clone(),
            stamp: game.stamp,
            scores,
        }]);
    }
}

fn file_name(path: &Path) -> String {
    let name = path.file_name().expect("a record's path ends in its name");
    name.to_string_lossy().into_owned()
}

const LONGEST_LINE: u64 = 1 << 16;

/// A file of JSON lines that only saves work. Whatever is wrong with it, it is quietly rebuilt.
struct Cache {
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

struct Contents<T> {
    entries: Vec<T>,
    /// False if anything in the file had to be passed over.
    is_sound: bool,
}

impl Cache {
    fn new(folder: Option<&Path>, name: &str, version: u32) -> Self {
        let format = format!("grid-arcade {name}");
        Self {
            path: folder.map(|folder| folder.join(format!("{name}.jsonl"))),
            header: CacheHeader { format, version },
        }
    }

    /// Reads the entries that parse and pass `is_possible`. It takes no lock, so it never waits.
    /// A line that is still being written is passed over.
    fn read<T: DeserializeOwned>(&self, is_possible: impl Fn(&T) -> bool) -> Contents<T> {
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
    fn add(&self, entries: &[impl Serialize]) {
        let _ = self.write(entries, SeekFrom::End(0));
    }

    fn replace(&self, entries: &[impl Serialize]) {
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
        // Give up if another process is writing. The next reader adds whatever was missed. On a
        // disk without locks, two writers can garble a line, which the next reader mends too.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Ok(());
        }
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
