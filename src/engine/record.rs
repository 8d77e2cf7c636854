//! A game as text: the setup, then one move a line. docs/formats.md gives the format.
//!
//! A record only ever grows at its end, so storing a move costs the same in any game.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

use super::game::{self, Game, RulesVersion};
use super::labels::Labels;
use super::rules::Status;
use super::session::{MAX_MOVES, Session};
use super::setup::{BoardPlan, Request, Setup};
use crate::text::{self, Fault, first_word};

const TITLE: &str = "grid-arcade record";
const FORMAT_VERSION: u8 = 1;
const MOVES_FOLLOW: &str = "moves";
const ASSISTED: &str = "assisted";
const RESULT: &str = "result";

/// Why a game sets no bests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Assistance {
    /// Hints or odds were shown.
    Coach,
    /// The board had been played before.
    Seen,
}

/// What is known about a game beyond its setup and moves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tags {
    pub daily: Option<Date>,
    pub assistance: Vec<Assistance>,
    pub ended: Option<Timestamp>,
}

#[derive(Clone)]
pub struct Record {
    pub session: Session,
    pub tags: Tags,
}

impl Assistance {
    pub fn line(self) -> String {
        format!("{ASSISTED} {self}\n")
    }
}

impl Tags {
    /// Returns whether this is news.
    pub fn add(&mut self, assistance: Assistance) -> bool {
        let is_new = !self.assistance.contains(&assistance);
        self.assistance.extend(is_new.then_some(assistance));
        is_new
    }

    /// The date of the daily that this game counts as. Only a first attempt counts.
    pub fn counted_daily(&self) -> Option<Date> {
        self.daily.filter(|_| !self.assistance.contains(&Assistance::Seen))
    }
}

/// The last line of a finished record. It also shows that the last move was written whole.
pub fn result_line(status: Status, ended: Timestamp) -> String {
    format!("{RESULT} {status} {ended:.6}\n")
}

pub fn is_result_line(line: &str) -> bool {
    first_word(line).0.eq_ignore_ascii_case(RESULT)
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self { session: setup.start(), tags: Tags::default() }
    }

    pub fn to_text(&self) -> String {
        let setup = self.session.setup();
        let mut lines = vec![
            format!("{TITLE} {FORMAT_VERSION}"),
            format!("rules {}", setup.rules.0),
            format!("game {}", setup.game.key),
            format!("mode {}", setup.mode.name),
            format!("seed {}", setup.seed),
            format!("round {}", setup.round),
        ];
        lines.extend(
            setup
                .mode
                .parameters()
                .map(|parameter| format!("{} {}", parameter.key, setup.value(parameter))),
        );
        for (&cell, name) in setup.plan().iter().flat_map(|plan| &plan.pieces) {
            let line = format!("piece {} {name}", Labels::Numbered.notation(cell));
            lines.push(line.trim_end().to_owned());
        }
        lines.extend(self.tags.daily.map(|date| format!("daily {date}")));
        lines.push(format!("{MOVES_FOLLOW}\n"));

        let mut text = lines.join("\n");
        text.extend(self.tags.assistance.iter().map(|assistance| assistance.line()));
        text.extend(self.session.moves().flat_map(|command| [command, "\n"]));
        text.extend(self.tags.ended.map(|ended| result_line(self.session.status(), ended)));
        text
    }

    /// Reads a record and replays it. A last line without its line end was cut off while being
    /// written: "B1" may be half of "B12", so it is never taken for a move.
    pub fn parse(games: &[&'static Game], text: &str) -> Result<Self, Fault> {
        let (whole, torn) = text.split_at(text.rfind('\n').map_or(0, |end| end + 1));
        let numbered = (1..).zip(whole.lines().map(str::trim));
        let mut lines = numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let mut record = Header::read(&mut lines)?.record(games)?;
        for (number, line) in lines {
            record.replay(line).map_err(|fault| fault.at(number))?;
        }
        record.tags.ended = record.tags.ended.or_else(|| ended(torn));
        Ok(record)
    }

    fn replay(&mut self, line: &str) -> Result<(), Fault> {
        let (word, rest) = first_word(line);
        match word.to_lowercase().as_str() {
            ASSISTED => {
                self.tags.add(parsed(rest)?);
            }
            RESULT
                if first_word(rest).0.eq_ignore_ascii_case(&self.session.status().to_string()) =>
            {
                self.tags.ended = ended(line);
            }
            RESULT => return Err(damaged("the moves do not lead to this result".into())),
            _ if self.session.move_count() == MAX_MOVES => {
                return Err(damaged("a record holds at most 1,000,000 moves".into()));
            }
            _ => drop(self.session.play(line).map_err(|refused| {
                let why = refused.0.trim_end_matches('.');
                damaged(format!("the move {} cannot be played ({why})", text::quote(line)))
            })?),
        }
        Ok(())
    }
}

fn ended(result_line: &str) -> Option<Timestamp> {
    result_line.strip_prefix(RESULT)?.split_whitespace().nth(1)?.parse().ok()
}

fn damaged(cause: String) -> Fault {
    Fault::new(cause, "The file was left as it is: mend it or move it away.")
}

fn unreadable(line: &str) -> Fault {
    damaged(format!("{} does not belong in a record", text::quote(line)))
}

/// The lines before the moves: each key with its line number and value.
#[derive(Default)]
struct Header<'a> {
    values: BTreeMap<String, (usize, &'a str)>,
    pieces: Vec<(usize, &'a str)>,
}

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Fault> {
        let (number, title) = lines.next().unwrap_or((1, ""));
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        match title.strip_prefix(TITLE).and_then(|version| version.trim().parse().ok()) {
            Some(version) => check_version(version, FORMAT_VERSION),
            None => Err(damaged(format!("this is not a record, which starts \"{TITLE} 1\""))),
        }
        .map_err(|fault| fault.at(number))?;

        let mut header = Self::default();
        for (number, line) in lines {
            let (key, value) = first_word(line);
            match key.to_lowercase().as_str() {
                MOVES_FOLLOW => return Ok(header),
                "piece" if header.pieces.len() < 10_000 => header.pieces.push((number, value)),
                key if header.values.len() < 32 && !header.values.contains_key(key) => {
                    header.values.insert(key.to_owned(), (number, value));
                }
                _ => return Err(unreadable(line).at(number)),
            }
        }
        Err(damaged(format!("the setup is cut off before the line `{MOVES_FOLLOW}`")))
    }

    fn take<T>(&mut self, key: &str, read: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        let missing = || damaged(format!("the line `{key}` is missing"));
        let (number, value) = self.values.remove(key).ok_or_else(missing)?;
        read(value).map_err(|fault| fault.at(number))
    }

    fn record(mut self, games: &[&'static Game]) -> Result<Record, Fault> {
        let game = self.take("game", |key| game::find(games, key))?;
        let mut request = Request::new(game, self.take("mode", |name| game.mode(name))?);
        request.rules = self.take("rules", |value| {
            let version = check_version(parsed(value)?, request.mode.rules.0)?;
            Ok(RulesVersion(version).max(RulesVersion::FIRST))
        })?;
        for parameter in request.mode.parameters() {
            request
                .chosen
                .insert(parameter.key, self.take(parameter.key, |value| parameter.parse(value))?);
        }
        for &(number, piece) in &self.pieces {
            let (cell, name) = first_word(piece);
            let cell = Labels::Numbered.parse(cell).ok_or_else(|| unreadable(piece).at(number))?;
            let size = request.size();
            let plan = request.plan.get_or_insert(BoardPlan { size, pieces: BTreeMap::new() });
            plan.pieces.insert(cell, name.to_owned());
        }
        let mut setup = request.resolve(self.take("seed", parsed)?)?;
        setup.round = self.take("round", parsed)?;
        let mut record = Record::new(setup);
        if self.values.contains_key("daily") {
            record.tags.daily = Some(self.take("daily", parsed)?);
        }
        match self.values.first_key_value() {
            Some((key, &(number, _))) => Err(unreadable(key).at(number)),
            None => Ok(record),
        }
    }
}

fn parsed<T: std::str::FromStr>(value: &str) -> Result<T, Fault> {
    value.parse().map_err(|_| unreadable(value))
}

fn check_version(found: u64, newest: u8) -> Result<u8, Fault> {
    match u8::try_from(found) {
        Ok(version) if version <= newest => Ok(version),
        _ => {
            let cause = format!("this record is from a newer grid-arcade (version {found})");
            Err(Fault::new(cause, "The file was left as it is: upgrade to open it."))
        }
    }
}
