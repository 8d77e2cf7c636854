//! The finished games. Their records are the truth; an index only saves replaying them all.

use std::collections::HashMap;
use std::fs::{File, Metadata};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::game_store::{Folder, GameStore, modified, read_record};
use crate::engine::record::Record;
use crate::engine::rules::Status;
use crate::text::{Fault, clean};

const INDEX: &str = "index.jsonl";
const HEADER: &str = "{\"format\":\"grid-arcade index\",\"version\":1}\n";

/// One line of the index.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Game {
    file: String,
    /// The record's length and time, which show whether it has changed since.
    stamp: (u64, i64),
    pub game: String,
    pub mode: String,
    pub rows: usize,
    pub cols: usize,
    pub variant: String,
    pub status: Status,
    pub score: usize,
    pub assisted: bool,
    /// Set only on the attempt that counts.
    pub daily: Option<Date>,
    pub ended: Timestamp,
    pub discoveries: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub struct History {
    /// Oldest first.
    pub games: Vec<Game>,
    folder: PathBuf,
}

impl Game {
    fn new(path: &Path, about: &Metadata, Record { session, tags }: &Record) -> Self {
        let setup = session.setup();
        Self {
            file: file_name(path),
            stamp: stamp(about),
            game: setup.game.key.into(),
            mode: setup.mode.name.into(),
            rows: setup.size().rows,
            cols: setup.size().cols,
            variant: setup.variant(),
            status: session.status(),
            score: session.score(),
            assisted: !tags.assistance.is_empty(),
            daily: tags.counted_daily(),
            ended: tags.ended.unwrap_or_else(|| modified(about)),
            discoveries: session.discoveries(),
        }
    }
}

impl History {
    /// Files that cannot be read are reported and kept, and the other games still count.
    pub fn load(store: &GameStore, faults: &mut Vec<Fault>) -> Self {
        let mut indexed = read_index(store, faults);
        let mut games = Vec::new();
        let mut unindexed = Vec::new();
        for (path, about) in store.records(Folder::Finished) {
            match indexed.remove(&file_name(&path)).filter(|game| game.stamp == stamp(&about)) {
                Some(game) => games.push(game),
                None => match read_record(&path) {
                    Ok(record) if record.session.status().is_over() => {
                        unindexed.push(Game::new(&path, &about, &record))
                    }
                    Ok(_) => faults.push(
                        Fault::new(
                            "the record stops before its game ends",
                            "It was kept, and can be reviewed.",
                        )
                        .in_file(&path),
                    ),
                    Err(fault) => faults.push(fault),
                },
            }
        }
        if !unindexed.is_empty() {
            let _ = append(store, &unindexed);
        }
        games.extend(unindexed);
        games.sort_by(|a, b| (a.ended, &a.file).cmp(&(b.ended, &b.file)));
        Self { games, folder: store.folder(Folder::Finished).unwrap_or_default() }
    }

    pub fn path_of(&self, game: &Game) -> PathBuf {
        self.folder.join(&game.file)
    }
}

/// A failure here loses nothing: the next load finds the record and indexes it then.
pub(super) fn add(store: &GameStore, path: &Path, record: &Record) {
    let _ = path.metadata().and_then(|about| append(store, &[Game::new(path, &about, record)]));
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn stamp(about: &Metadata) -> (u64, i64) {
    (about.len(), modified(about).as_microsecond())
}

fn read_index(store: &GameStore, faults: &mut Vec<Fault>) -> HashMap<String, Game> {
    let mut games = HashMap::new();
    let Ok(path) = store.root().map(|root| root.join(INDEX)) else { return games };
    let Ok(file) = File::open(&path) else { return games };
    let _ = file.lock_shared();
    let mut reader = BufReader::new(file);
    let mut line = Vec::new();
    let mut first_damage = None;
    for number in 1.. {
        line.clear();
        if (&mut reader).take(1 << 16).read_until(b'\n', &mut line).unwrap_or(0) == 0 {
            break;
        }
        if number == 1 && line != HEADER.as_bytes() {
            first_damage = Some(number);
            break;
        }
        match serde_json::from_slice::<Game>(&line) {
            Ok(game) if [&game.mode, &game.variant].iter().all(|text| clean(text) == **text) => {
                games.insert(game.file.clone(), game);
            }
            _ if number > 1 => first_damage = first_damage.or(Some(number)),
            _ => {}
        }
    }
    let cause =
        "the index is damaged or from a newer grid-arcade, so the records were read instead";
    let fault = Fault::new(cause, "No game is lost; delete the index and it is rebuilt.");
    faults.extend(first_damage.map(|line| fault.at(line).in_file(&path)));
    games
}

fn append(store: &GameStore, games: &[Game]) -> io::Result<()> {
    let path = store.root()?.join(INDEX);
    let mut file =
        File::options().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    let mut start = Vec::new();
    (&file).take(HEADER.len() as u64).read_to_end(&mut start)?;
    let mut lines = Vec::new();
    if start.is_empty() {
        lines.extend(HEADER.bytes());
    } else if start == HEADER.as_bytes() {
        let mut last = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
        lines.extend((last != *b"\n").then_some(b'\n'));
    } else {
        return Err(io::Error::other("the index is not one that this version writes"));
    }
    for game in games {
        serde_json::to_writer(&mut lines, game)?;
        lines.push(b'\n');
    }
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(&lines).inspect_err(|_| drop(file.set_len(length)))
}
