//! What is remembered of each finished game, so that it need not be replayed.

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::catalog::games;
use crate::engine::formats::{Record, Seconds, result_of};
use crate::engine::game::{COLS, Game, LEVEL, Measure, Mode, NamedBoard, ROWS, Voyage};
use crate::engine::rules::{MAX_MOVES, Status, StopState};
use crate::text::{Phrase, Tone, clean};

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
    /// How many stops it came to, in a game that has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop: Option<usize>,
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
            stop: session
                .world()
                .stops()
                .iter()
                .rposition(|&state| state != StopState::Ahead)
                .map(|last| last + 1),
            island: setup.island.map(|island| IslandResult {
                key: island.key.clone(),
                is_clean,
            }),
        }
    }

    /// Whether some game could have come to this. A line of the index may have been damaged.
    pub fn is_possible(&self) -> bool {
        self.look_up()
            .is_some_and(|(_, mode)| self.score <= MAX_MOVES || mode.measure == Measure::Points)
            && ROWS.range.contains(&self.rows)
            && COLS.range.contains(&self.cols)
            && self.status.is_over()
            && self
                .puzzle
                .is_none_or(|puzzle| LEVEL.range.contains(&puzzle.level))
            && clean(&self.variant) == self.variant
    }

    pub fn game_and_mode(&self) -> (&'static Game, &'static Mode) {
        self.look_up()
            .expect("a line of the index is kept only if it is possible")
    }

    fn look_up(&self) -> Option<(&'static Game, &'static Mode)> {
        let game = games().iter().find(|game| game.key == self.game)?;
        Some((game, game.modes.iter().find(|mode| mode.name == self.mode)?))
    }

    pub fn named_board(&self) -> Option<NamedBoard> {
        let (game, mode) = self.game_and_mode();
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

    /// It is remembered only for an island, and for a puzzle that has a level.
    pub fn is_clean(&self) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.is_clean)
            || self.island.as_ref().is_some_and(|island| island.is_clean)
    }

    pub fn finish(&self) -> Finish {
        Finish::new(self.status, self.assisted, self.is_clean())
    }

    pub fn title(&self) -> &'static str {
        self.game_and_mode().0.title
    }

    /// "won in 21 digs", "solved in 2:41".
    pub fn outcome(&self) -> String {
        result_of(self.game_and_mode().1, self.status, self.score, self.time)
    }

    /// "4:12 ★ clean".
    pub fn time_and_finish(&self) -> Phrase {
        let time = self
            .time
            .filter(|_| self.is_won())
            .map(|time| format!("{time} "));
        Phrase::new(Tone::Strong, time.unwrap_or_default()).followed_by(self.finish().phrase())
    }

    /// "won in 21 digs, daily, assisted".
    pub fn result(&self) -> String {
        let daily = if self.daily.is_some() { ", daily" } else { "" };
        let assisted = if self.assisted { ", assisted" } else { "" };
        format!("{}{daily}{assisted}", self.outcome())
    }
}

/// How well a puzzle was finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Lost,
    /// Won with a hint or a check, or on a board that was known.
    Assisted,
    /// Won with a mistake or a guess.
    Flawed,
    Clean,
}

impl Finish {
    fn new(status: Status, is_assisted: bool, is_faultless: bool) -> Self {
        match status {
            Status::Won if is_assisted => Self::Assisted,
            Status::Won if is_faultless => Self::Clean,
            Status::Won => Self::Flawed,
            _ => Self::Lost,
        }
    }

    pub fn of(Record { session, tags }: &Record) -> Self {
        Self::new(session.status(), tags.is_assisted(), session.is_faultless())
    }

    pub fn sign(self) -> char {
        match self {
            Self::Lost => '×',
            Self::Assisted | Self::Flawed => '✓',
            Self::Clean => '★',
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Assisted => "assisted",
            Self::Flawed => "with a slip",
            Self::Clean => "clean",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Lost => Tone::Danger,
            Self::Assisted | Self::Flawed => Tone::Good,
            Self::Clean => Tone::Accent,
        }
    }

    /// "★ clean".
    pub fn phrase(self) -> Phrase {
        Phrase::new(self.tone(), format!("{} {}", self.sign(), self.words()))
    }
}
