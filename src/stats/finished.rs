//! What is remembered of each finished game, so that it need not be replayed.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::finish::Finish;
use crate::catalog::games;
use crate::engine::formats::{Record, Seconds, puzzle_result};
use crate::engine::game::{COLS, Game, LEVEL, Mode, NamedBoard, ROWS, Voyage, result_in_words};
use crate::engine::rules::{MAX_MOVES, Status};
use crate::text::{clean, count};

/// This is also a line of the index file, so a new field needs a new version of that.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FinishedGame {
    /// The name of its record.
    pub file: String,
    pub stamp: Stamp,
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
    /// The player's own dates when they began and finished a daily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_on: Option<Date>,
    pub ended: Timestamp,
    pub discoveries: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<PuzzleResult>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<Seconds>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub island: Option<IslandResult>,
}

/// A file's length, and when it was last written in microseconds. They show if it has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub u64, pub i64);

impl Stamp {
    pub fn written(self) -> Timestamp {
        Timestamp::from_microsecond(self.1).unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct PuzzleResult {
    pub level: usize,
    /// Won with no mistake, guess or help.
    pub is_clean: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct IslandResult {
    pub key: String,
    pub is_clean: bool,
}

impl FinishedGame {
    pub fn new(file: String, stamp: Stamp, record: &Record) -> Self {
        let Record { session, tags } = record;
        let setup = session.setup();

        let is_clean = Finish::of(record) == Finish::Clean;
        Self {
            file,
            stamp,
            game: setup.game.key.into(),
            mode: setup.mode.name.into(),
            rows: setup.size().rows,
            cols: setup.size().cols,
            variant: setup.variant(),
            status: session.status(),
            score: session.score(),
            assisted: tags.is_assisted(),
            daily: tags.counted_daily(),
            begun: tags.begun,
            ended_on: tags.ended_on,
            ended: tags.ended.unwrap_or(stamp.written()),
            discoveries: session.discoveries(),
            puzzle: setup.level().map(|level| PuzzleResult { level, is_clean }),
            time: tags.time,
            island: setup.island.map(|island| IslandResult {
                key: island.key.clone(),
                is_clean,
            }),
        }
    }

    /// Whether some game could have come to this. A line of the index may have been damaged.
    pub fn is_possible(&self) -> bool {
        self.game_and_mode().is_some()
            && ROWS.range.contains(&self.rows)
            && COLS.range.contains(&self.cols)
            && self.status.is_over()
            && self.score <= MAX_MOVES
            && self
                .puzzle
                .is_none_or(|puzzle| LEVEL.range.contains(&puzzle.level))
            && clean(&self.variant) == self.variant
    }

    pub fn game_and_mode(&self) -> Option<(&'static Game, &'static Mode)> {
        let game = games().iter().find(|game| game.key == self.game)?;
        Some((game, game.modes.iter().find(|mode| mode.name == self.mode)?))
    }

    pub fn named_board(&self) -> Option<NamedBoard> {
        let (game, mode) = self.game_and_mode()?;
        let voyage = Voyage { game, mode };
        match &self.island {
            Some(island) => Some(NamedBoard::Island(voyage, voyage.island(&island.key)?)),
            None => Some(NamedBoard::Daily(game, mode, self.daily?)),
        }
    }

    pub fn is_of(&self, game: &Game, mode: &Mode) -> bool {
        self.game == game.key && self.mode == mode.name
    }

    pub fn is_won(&self) -> bool {
        self.status == Status::Won
    }

    pub fn is_puzzle(&self) -> bool {
        self.game_and_mode()
            .is_some_and(|(_, mode)| mode.is_puzzle())
    }

    /// It is remembered only for an island, and for a puzzle that has a level.
    pub fn is_clean(&self) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.is_clean)
            || self.island.as_ref().is_some_and(|island| island.is_clean)
    }

    pub fn finish(&self) -> Finish {
        Finish::new(self.status, self.assisted, self.is_clean())
    }

    pub fn title(&self) -> &'static str {
        self.game_and_mode().map_or("?", |(game, _)| game.title)
    }

    /// "won in 21 digs", "solved in 2:41".
    pub fn outcome(&self) -> String {
        if self.is_puzzle() {
            return puzzle_result(self.status, self.time);
        }
        let unit = self.game_and_mode().map_or("move", |(_, mode)| mode.unit);
        result_in_words(self.status, &count(self.score, unit))
    }

    /// "won in 21 digs, daily, assisted".
    pub fn result(&self) -> String {
        let daily = if self.daily.is_some() { ", daily" } else { "" };
        let assisted = if self.assisted { ", assisted" } else { "" };
        format!("{}{daily}{assisted}", self.outcome())
    }
}
