//! A game as text: the setup, then one move a line. docs/formats.md gives the format.
//!
//! A record only ever grows at its end, so storing a move costs the same in any game.

use jiff::Timestamp;
use jiff::civil::Date;

use super::header::{self, Header};
use super::lines::{Note, RESULT, content, damaged, notes, parsed, unreadable, whole_lines};
use crate::engine::board::{Pencil, Stroke};
use crate::engine::game::{Game, MAX_MOVES, Session};
use crate::engine::rules::Status;
use crate::text::{self, Fault, first_word};

const ASSISTED: &str = "assisted";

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

impl Record {
    pub fn new(session: Session) -> Self {
        let tags = Tags::default();
        Self { session, tags }
    }

    pub fn to_text(&self) -> String {
        let mut text = header::write(self.session.setup(), self.tags.daily, self.tags.begun);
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
        let header = Header::parse(games, text)?;
        let mut record = Self::new(Session::start(header.setup).map_err(Fault::of_damage)?);
        record.tags.daily = header.daily;
        for (number, line) in content(text).filter(|&(number, _)| number > header.last_line) {
            record.replay(line).map_err(|fault| fault.at(number))?;
        }
        let size = record.session.setup().size();
        for (_, word, note) in notes(text) {
            match (word.parse(), Stroke::parse(note, size)) {
                (Ok(Note::Begun), _) => record.tags.begun = note.parse().ok(),
                (Ok(Note::Pencil), Some(stroke)) => record.tags.pencil.apply(stroke),
                _ => {}
            }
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

pub fn pencil_line(stroke: &Stroke) -> String {
    Note::Pencil.line(stroke.to_text())
}
