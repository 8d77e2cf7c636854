//! A game as text: the setup, then one move a line. docs/formats.md gives the format.
//!
//! A record only ever grows at its end, so storing a move costs the same in any game.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::civil::Date;

use crate::engine::board::{BoardPlan, Labels, Pencil, Stroke};
use crate::engine::game::{Game, MAX_MOVES, RulesVersion, Session, Setup, SetupDraft, find_game};
use crate::engine::rules::Status;
use crate::text::{self, Fault, first_word};

const TITLE: &str = "grid-arcade record";
const FORMAT_VERSION: u8 = 1;
const MOVES_FOLLOW: &str = "moves";
const ASSISTED: &str = "assisted";
const RESULT: &str = "result";
/// A pencil mark is written as a comment, so that whatever reads only the moves passes over it.
const PENCIL: &str = "#pencil ";
const BEGUN: &str = "#begun ";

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
    /// The player's own date when they began a daily.
    pub begun: Option<Date>,
    pub assistance: Vec<Assistance>,
    pub pencil: Pencil,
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

    /// The date of the daily that this game counts as. Only a first attempt counts, and none
    /// before its day has come.
    pub fn counted_daily(&self) -> Option<Date> {
        if self.assistance.contains(&Assistance::Seen) || self.is_early() {
            None
        } else {
            self.daily
        }
    }

    pub fn is_early(&self) -> bool {
        self.begun.is_some() && self.begun < self.daily
    }
}

/// The last line of a finished record. It also shows that the last move was written whole.
pub fn result_line(status: Status, ended: Timestamp) -> String {
    format!("{RESULT} {status} {ended:.6}\n")
}

pub fn pencil_line(stroke: &Stroke) -> String {
    format!("{PENCIL}{}\n", stroke.to_text())
}

/// What follows a prefix on each comment line that has it.
fn notes<'a>(text: &'a str, prefix: &str) -> impl Iterator<Item = &'a str> {
    whole_lines(text)
        .lines()
        .filter_map(move |line| line.trim().strip_prefix(prefix))
}

/// Whether a record's text says that its game is over.
pub fn has_result(text: &str) -> bool {
    text.lines().any(is_result_line)
}

fn is_result_line(line: &str) -> bool {
    first_word(line).0.eq_ignore_ascii_case(RESULT)
}

/// A last line without its line end may have been cut off while it was written: "B1" may be half
/// of "B12". So it is never taken for a move.
pub fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// The warning about such a line, if it could have been a move.
pub fn cut_off_line(text: &str) -> Option<Fault> {
    let whole = whole_lines(text);
    let line = text[whole.len()..].trim();
    if !is_content(line) || is_result_line(line) {
        return None;
    }
    let cause = format!(
        "{} has no line end, so it may be cut off and was not played",
        text::quote(line)
    );
    Some(
        Fault::new(cause, "If it is whole, play it again or add the line end.")
            .at(whole.lines().count() + 1),
    )
}

fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// The whole lines that are not blank or comments, with their numbers.
fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(whole_lines(text).lines().map(str::trim))
        .filter(|(_, line)| is_content(line))
}

/// Refuses text that does not start as a record of a known version.
pub fn check_title(text: &str) -> Result<(), Fault> {
    let (number, line) = content(text).next().unwrap_or((1, ""));
    let words: Vec<&str> = line.split_whitespace().take(4).collect();
    let title = words.join(" ").to_lowercase();
    let checked = match title
        .strip_prefix(TITLE)
        .and_then(|version| version.trim().parse().ok())
    {
        Some(version) => check_version(version, FORMAT_VERSION),
        None => Err(damaged(format!(
            "this is not a record, which starts \"{TITLE} 1\""
        ))),
    };
    checked.map_err(|fault| fault.at(number).of_damage())?;
    Ok(())
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self {
            session: setup.start(),
            tags: Tags::default(),
        }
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
        lines.extend(self.tags.begun.map(|date| format!("{BEGUN}{date}")));
        lines.push(format!("{MOVES_FOLLOW}\n"));

        let mut text = lines.join("\n");
        text.extend(
            self.tags
                .assistance
                .iter()
                .map(|assistance| assistance.line()),
        );
        text.extend(self.session.moves().flat_map(|command| [command, "\n"]));
        text.extend(self.tags.pencil.strokes().iter().map(pencil_line));
        text.extend(
            self.tags
                .ended
                .map(|ended| result_line(self.session.status(), ended)),
        );
        text
    }

    /// Reads a record and replays it.
    pub fn parse(games: &[&'static Game], text: &str) -> Result<Self, Fault> {
        check_title(text)?;
        let mut lines = content(text).skip(1);
        let Header { setup, daily } = Fields::read(&mut lines)?
            .header(games)
            .map_err(Fault::of_damage)?;
        let mut record = Self::new(setup);
        record.tags.daily = daily;
        record.tags.begun = notes(text, BEGUN).find_map(|date| date.parse().ok());
        for (number, line) in lines {
            record.replay(line).map_err(|fault| fault.at(number))?;
        }
        let size = record.session.setup().size();
        for stroke in notes(text, PENCIL).filter_map(|note| Stroke::parse(note, size)) {
            record.tags.pencil.apply(stroke);
        }
        let torn = &text[whole_lines(text).len()..];
        record.tags.ended = record.tags.ended.or_else(|| ended(torn));
        Ok(record)
    }

    fn replay(&mut self, line: &str) -> Result<(), Fault> {
        if line.len() > text::MAX_LINE {
            return Err(unreadable(line));
        }
        let (word, rest) = first_word(line);
        match word.to_lowercase().as_str() {
            ASSISTED => {
                self.tags.add(parsed(rest)?);
            }
            RESULT
                if first_word(rest)
                    .0
                    .eq_ignore_ascii_case(&self.session.status().to_string()) =>
            {
                self.tags.ended = ended(line);
            }
            RESULT => return Err(damaged("the moves do not lead to this result".into())),
            _ if self.session.move_count() == MAX_MOVES => {
                return Err(damaged("a record holds at most 1,000,000 moves".into()));
            }
            _ => {
                if let Err(refused) = self.session.play(line) {
                    let why = refused.0.trim_end_matches('.');
                    return Err(damaged(format!(
                        "the move {} cannot be played ({why})",
                        text::quote(line)
                    )));
                }
            }
        }
        Ok(())
    }
}

fn ended(result_line: &str) -> Option<Timestamp> {
    result_line
        .strip_prefix(RESULT)?
        .split_whitespace()
        .nth(1)?
        .parse()
        .ok()
}

fn damaged(cause: String) -> Fault {
    Fault::new(
        cause,
        "The file was left as it is: mend it or move it away.",
    )
    .of_damage()
}

fn unreadable(line: &str) -> Fault {
    damaged(format!("{} does not belong in a record", text::quote(line)))
}

/// What a record says before its moves.
pub struct Header {
    pub setup: Setup,
    pub daily: Option<Date>,
}

impl Header {
    /// Reads a record without starting its game.
    pub fn parse(games: &[&'static Game], text: &str) -> Result<Self, Fault> {
        check_title(text)?;
        Fields::read(&mut content(text).skip(1))?.header(games)
    }
}

/// The lines before the moves: each key with its line number and value.
#[derive(Default)]
struct Fields<'a> {
    values: BTreeMap<String, (usize, &'a str)>,
    pieces: Vec<(usize, &'a str)>,
}

impl<'a> Fields<'a> {
    fn read(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Self, Fault> {
        let mut header = Self::default();
        for (number, line) in lines {
            if line.len() > text::MAX_LINE {
                return Err(unreadable(line).at(number));
            }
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
        Err(damaged(format!(
            "the setup is cut off before the line `{MOVES_FOLLOW}`"
        )))
    }

    fn take<T>(&mut self, key: &str, read: impl Fn(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        let missing = || damaged(format!("the line `{key}` is missing"));
        let (number, value) = self.values.remove(key).ok_or_else(missing)?;
        read(value).map_err(|fault| fault.at(number))
    }

    fn header(mut self, games: &[&'static Game]) -> Result<Header, Fault> {
        let game = self.take("game", |key| find_game(games, key))?;
        let mut draft = SetupDraft::new(game, self.take("mode", |name| game.mode(name))?);
        draft.rules = self.take("rules", |value| {
            let version = check_version(parsed(value)?, draft.mode.rules.0)?;
            Ok(RulesVersion(version).max(RulesVersion::FIRST))
        })?;
        for parameter in draft.mode.parameters() {
            draft.chosen.insert(
                parameter.key,
                self.take(parameter.key, |value| parameter.parse(value))?,
            );
        }
        for &(number, piece) in &self.pieces {
            let (cell, name) = first_word(piece);
            let cell = Labels::Numbered
                .parse(cell)
                .ok_or_else(|| unreadable(piece).at(number))?;
            let size = draft.size();
            let plan = draft.plan.get_or_insert(BoardPlan {
                size,
                pieces: BTreeMap::new(),
            });
            plan.pieces.insert(cell, name.to_owned());
        }
        let mut setup = draft.resolve(self.take("seed", parsed)?)?;
        setup.round = self.take("round", parsed)?;
        let daily = if self.values.contains_key("daily") {
            Some(self.take("daily", parsed)?)
        } else {
            None
        };
        match self.values.first_key_value() {
            Some((key, &(number, _))) => Err(unreadable(key).at(number)),
            None => Ok(Header { setup, daily }),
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
            Err(Fault::new(
                cause,
                "The file was left as it is: upgrade to open it.",
            ))
        }
    }
}
