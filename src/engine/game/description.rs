//! How a game describes itself. Flags, config keys, dialogs and codes are all built from this.

use std::ops::RangeInclusive;

use super::session::Session;
use super::setup::Setup;
use crate::engine::board::{BoardPlan, Labels, Size};
use crate::engine::coaching::MistakeKind;
use crate::engine::logic::{WarmUpKind, warm_up};
use crate::text::{self, Fault};

#[derive(Debug)]
pub struct Game {
    /// Its name in commands, config.toml and records.
    pub key: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// What its score counts: "dig".
    pub unit: &'static str,
    /// What the player does to a cell: "dig".
    pub verb: &'static str,
    pub labels: Labels,
    /// The original first. Codes hold a mode's place in this list, so it only grows at the end.
    pub modes: &'static [Mode],
    pub daily: &'static Mode,
    /// Its rules. A line `# name` starts a part that is about one mode.
    pub help: &'static str,
    /// Its moves as commands, for the line-by-line front ends.
    pub commands: &'static str,
    /// Its lessons, as [`super::lesson`] reads them.
    pub lessons: &'static str,
    /// The keys that its own menus use.
    pub keys: &'static str,

    pub collection: Option<Collection>,
}

#[derive(Debug)]
pub struct Mode {
    pub name: &'static str,
    pub summary: &'static str,
    /// Codes leave out standard values, so neither this size nor `counts` may ever change.
    pub size: Size,
    pub counts: &'static [(&'static Parameter, Standard)],
    pub kind: Kind,
    /// The mistakes that its coach can find.
    pub mistake_kinds: &'static [MistakeKind],
    /// The newest rules of this mode. To change what a seed means, raise this, and let `start`
    /// choose by [`Setup::rules`]: old records and codes name the version that they were played by.
    pub rules: RulesVersion,
    pub puzzle: Option<&'static WarmUpKind>,
    pub file: Option<&'static BoardFile>,
    /// The yes-or-no question that offers the same board again.
    pub replay: Option<&'static str>,
    /// Refuses numbers that are each in range but impossible together.
    pub check: fn(&Setup) -> Result<(), Fault>,
    pub start: fn(Setup) -> Session,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It can be won, so it has a coach, a code and records to beat.
    Contest,
    Sandbox,
}

/// A mode's rules are numbered from 1. Every mode counts on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesVersion(pub u8);

impl RulesVersion {
    pub const FIRST: Self = Self(1);
}

/// A number that the player can set.
#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Its name as a flag, a config key and a line of a record.
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub range: RangeInclusive<usize>,
    /// What 0 means, where it does not mean zero.
    pub zero: Option<&'static str>,
}

pub static ROWS: Parameter = Parameter::side("rows", "Rows", "Rows of the board");
pub static COLS: Parameter = Parameter::side("cols", "Columns", "Columns of the board");

/// A parameter's value when nobody sets it.
#[derive(Debug, Clone, Copy)]
pub enum Standard {
    Always(usize),
    /// This on the mode's own size, and 0 on any other.
    OnOwnSize(usize),
    /// As many as a puzzle of the chosen level has.
    OfLevel,
}

/// A kind of file that holds a board.
#[derive(Debug)]
pub struct BoardFile {
    /// Its name as a flag and in sentences: "map".
    pub key: &'static str,
    pub help: &'static str,
    pub usual_name: &'static str,
    /// What stands on its boards: "animal".
    pub piece: &'static str,
    /// The largest file that is read. It must have room for the largest that can be written.
    pub limit_mib: u64,
    /// Whether a file of the usual name in the current folder is offered unasked.
    pub is_offered: bool,
    /// The parameter that counts the file's pieces.
    pub counted_by: Option<&'static Parameter>,
    /// Reads the text of a file, adding to a list of warnings.
    pub read: fn(&str, &mut Vec<Fault>) -> Result<BoardPlan, Fault>,
    pub write: fn(&BoardPlan) -> String,
}

/// Things that a player discovers over many games.
#[derive(Debug, Clone, Copy)]
pub struct Collection {
    pub title: &'static str,
    /// Follows a number: "species seen".
    pub tally: &'static str,
    /// Each one's name, and a line about it.
    pub entries: fn() -> Vec<(&'static str, &'static str)>,
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Game {
    /// The mode that config.toml sizes.
    pub fn original(&self) -> &'static Mode {
        &self.modes[0]
    }

    pub fn mode(&self, name: &str) -> Result<&'static Mode, Fault> {
        self.modes
            .iter()
            .find(|mode| mode.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let names: Vec<_> = self.modes.iter().map(|mode| mode.name).collect();
                let cause = format!("{} has no mode {}", self.title, text::quote(name));
                Fault::new(cause, text::suggest(name, &names))
            })
    }

    pub fn puzzle_mode(&self) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.puzzle.is_some())
    }

    /// The modes that have a board of the day.
    pub fn daily_modes(&self) -> impl Iterator<Item = &'static Mode> + use<> {
        [self.daily].into_iter().chain(self.puzzle_mode())
    }

    /// What the score of a mode counts.
    pub fn unit_of(&self, mode: &str) -> &'static str {
        if mode == warm_up::MODE_NAME {
            "pick"
        } else {
            self.unit
        }
    }

    pub fn place_of(&self, mode: &Mode) -> usize {
        self.modes
            .iter()
            .position(|own| own.name == mode.name)
            .unwrap_or(0)
    }

    /// The paragraphs of the rules that apply to a mode.
    pub fn rules_of(&self, mode: &Mode) -> Vec<&'static str> {
        let mut applies = true;
        let mut paragraphs = Vec::new();
        for line in self.help.lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix("# ") {
                Some(names) => applies = names.split(' ').any(|name| name == mode.name),
                None if applies => paragraphs.push(line),
                None => {}
            }
        }
        if mode.puzzle.is_some() {
            paragraphs.extend(include_str!("../../../assets/help/puzzle.txt").lines());
        }
        paragraphs
    }
}

pub fn find_game(games: &[&'static Game], key: &str) -> Result<&'static Game, Fault> {
    games
        .iter()
        .copied()
        .find(|game| game.key.eq_ignore_ascii_case(key))
        .ok_or_else(|| {
            let keys: Vec<_> = games.iter().map(|game| game.key).collect();
            Fault::new(
                format!("there is no game {}", text::quote(key)),
                text::suggest(key, &keys),
            )
        })
}

impl Mode {
    /// A mode that can be won, with nothing to set but its size. The others start from this.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        size: Size,
        start: fn(Setup) -> Session,
    ) -> Self {
        Self {
            name,
            summary,
            size,
            counts: &[],
            kind: Kind::Contest,
            mistake_kinds: &[],
            rules: RulesVersion::FIRST,
            puzzle: None,
            file: None,
            replay: None,
            check: |_| Ok(()),
            start,
        }
    }
    /// Rows, columns and then the mode's own numbers.
    pub fn parameters(&self) -> impl Iterator<Item = &'static Parameter> + use<> {
        [&ROWS, &COLS]
            .into_iter()
            .chain(self.counts.iter().map(|(parameter, _)| *parameter))
    }
}

impl Parameter {
    const fn side(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self {
            key,
            label,
            help,
            range: Size::MIN_SIDE..=Size::MAX_SIDE,
            zero: None,
        }
    }

    pub fn parse(&self, typed: &str) -> Result<usize, Fault> {
        typed
            .trim()
            .parse()
            .ok()
            .filter(|n| self.range.contains(n))
            .ok_or_else(|| {
                let (min, max) = (self.range.start(), self.range.end());
                let cause = format!("`{}` cannot be {}", self.key, text::quote(typed));
                Fault::new(cause, format!("Use a whole number from {min} to {max}."))
            })
    }

    pub fn show(&self, value: usize) -> String {
        match self.zero {
            Some(meaning) if value == 0 => meaning.to_owned(),
            _ => value.to_string(),
        }
    }
}
