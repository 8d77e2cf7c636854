//! A game as text: the setup, then one move a line. docs/formats.md gives the format.
//!
//! A record only ever grows at its end, so storing a move costs the same in any game.

use jiff::Timestamp;
use jiff::civil::Date;
use strum::VariantNames;

use super::header::{self, Header};
use super::lines::{
    Note, RESULT, content, cut_off_line, damaged, notes, parsed, unreadable, whole_lines,
};
use super::seconds::Seconds;
use crate::engine::board::{Mark, Pencil, Stroke};
use crate::engine::game::{Game, Measure, Mode, NamedBoard, Session};
use crate::engine::rules::{MAX_MOVES, Status};
use crate::text::{Fault, MAX_LINE, closest, first_word, quote};

/// The largest record. It has room for a million moves of any usual length.
pub const RECORD_MIB: u64 = 64;
const MOST_WARNINGS: usize = 20;
const ASSISTED: &str = "assisted";

/// Why a game sets no bests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Assistance {
    /// Hints or odds were shown, or the board was reviewed or played again before this game ended.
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
    /// Whether it is the first attempt at a daily from its day on, on a board that was known.
    pub counts_though_seen: bool,
    pub pencil: Pencil,
    /// The time spent on the board. Only a puzzle that was timed from its start has one.
    pub time: Option<Seconds>,
    pub ended: Option<Timestamp>,
    /// The player's own date when they finished a daily.
    pub ended_on: Option<Date>,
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
    pub fn is_assisted(&self) -> bool {
        !self.assistance.is_empty()
    }

    pub fn is_coached(&self) -> bool {
        self.assistance.contains(&Assistance::Coach)
    }

    pub fn is_seen(&self) -> bool {
        self.assistance.contains(&Assistance::Seen)
    }

    /// Whether an earlier game on its board is the one that counts.
    pub fn is_a_repeat(&self) -> bool {
        self.is_seen() && !self.counts_though_seen
    }

    /// Returns false if it was there already.
    pub fn add(&mut self, assistance: Assistance) -> bool {
        let is_new = !self.assistance.contains(&assistance);
        self.assistance.extend(is_new.then_some(assistance));
        is_new
    }

    /// The date of the daily that this game counts as. Only a first attempt counts, and none
    /// before its day has come.
    pub fn counted_daily(&self) -> Option<Date> {
        if self.is_a_repeat() || self.is_early() {
            None
        } else {
            self.daily
        }
    }

    /// Whether it is a daily that was begun before its day had come.
    pub fn is_early(&self) -> bool {
        self.begun.is_some() && self.begun < self.daily
    }
}

impl Record {
    pub fn new(session: Session) -> Self {
        let tags = Tags::default();
        Self { session, tags }
    }

    /// How the game stands: "won in 21 digs" or, for a puzzle, "solved in 2:41".
    pub fn result(&self) -> String {
        let session = &self.session;
        result_of(
            session.setup().mode,
            session.status(),
            session.score(),
            self.tags.time,
        )
    }

    /// Whether no move and no pencil mark has been made.
    pub fn is_untouched(&self) -> bool {
        self.session.move_count() == 0 && self.tags.pencil == Pencil::default()
    }

    /// Whether the player has done no more than look at the board. Asking the coach is more.
    pub fn is_a_look(&self) -> bool {
        self.is_untouched() && !self.tags.is_coached()
    }

    /// Its game, with what a review must know of the tags.
    pub fn to_review(&self) -> Session {
        self.session
            .clone()
            .with_board_known(self.tags.is_seen() || self.session.setup().round > 0)
    }

    pub fn named_board(&self) -> Option<NamedBoard> {
        NamedBoard::of(self.session.setup(), self.tags.daily)
    }

    /// The day, if this is the attempt that counts at one of the puzzles that lead it.
    pub fn puzzle_day(&self) -> Option<Date> {
        let mode = self.session.setup().mode;
        self.tags.counted_daily().filter(|_| mode.leads_the_day())
    }

    /// For a player who wants to see no times, it has none.
    pub fn with_time_if(mut self, is_wanted: bool) -> Self {
        self.tags.time = self.tags.time.filter(|_| is_wanted);
        self
    }

    /// The whole record. It has the marks that are on the board now, but nothing to undo them by.
    pub fn to_text(&self) -> String {
        let tags = &self.tags;
        let mut text = header::write(self.session.setup(), tags.daily, tags.begun);
        text.extend(tags.assistance.iter().map(|assistance| assistance.line()));
        let counted = tags.daily.filter(|_| tags.counts_though_seen);
        text.extend(counted.map(|date| Note::Counts.line(date)));
        text.extend(self.session.moves().flat_map(|command| [command, "\n"]));
        for mark in [Mark::Flag, Mark::Cross] {
            for cell in tags.pencil.cells_with(mark) {
                text += &Note::Pencil.line(Stroke::Set(Some(mark), vec![cell]));
            }
        }
        text.extend(tags.time.map(|time| Note::Time.line(time.0)));
        text + &self.last_lines()
    }

    /// The lines that end a finished record. They also show that its last move was written whole.
    pub fn last_lines(&self) -> String {
        let Some(ended) = self.tags.ended else {
            return String::new();
        };
        let date = self.tags.ended_on.map(|date| Note::Ended.line(date));
        let status = self.session.status();
        format!("{}{RESULT} {status} {ended:.6}\n", date.unwrap_or_default())
    }

    /// Reads a record and replays it. Lines that had to be passed over are added to `warnings`.
    pub fn parse(
        games: &[&'static Game],
        text: &str,
        warnings: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let header = Header::parse(games, text)?;
        let mut record = Self::new(Session::start(header.setup).map_err(Fault::of_damage)?);
        record.tags.daily = header.daily;
        let (mut frame, mut line_of_last_board) = (record.session.frame(), 0);
        for (number, line) in content(text).filter(|&(number, _)| number > header.last_line) {
            record.replay(line).map_err(|fault| fault.at(number))?;
            let next = record.session.frame();
            if next != frame {
                (frame, line_of_last_board) = (next, number);
            }
        }
        // Pencil marks go with the board that they were made on.
        let is_outdated =
            |number, word: &str| number < line_of_last_board && word.parse() == Ok(Note::Pencil);
        let mut passed_over = 0;
        for (number, word, rest) in
            notes(text).filter(|&(number, word, _)| !is_outdated(number, word))
        {
            if record.take_note(word, rest).is_none() && passed_over < MOST_WARNINGS {
                let line = quote(format!("#{word} {rest}").trim_end());
                let cause = format!("{line} cannot be read, so it was passed over");
                warnings.push(Fault::new(cause, "Mend the line or remove it.").at(number));
                passed_over += 1;
            }
        }
        warnings.extend(cut_off_line(text));
        // A result that lacks only its line end still tells when the game ended.
        let last_line = &text[whole_lines(text).len()..];
        record.tags.ended = record.tags.ended.or(time_of_result(last_line));
        Ok(record)
    }

    /// Takes in a comment. `None` if it looks like a [`Note`] but cannot be read as one.
    fn take_note(&mut self, word: &str, rest: &str) -> Option<()> {
        let stroke = Stroke::parse(rest, self.session.size());
        let date = || rest.parse::<Date>().ok();
        match word.parse() {
            Ok(Note::Begun) => self.tags.begun = Some(date()?),
            Ok(Note::Counts) if self.tags.daily == Some(date()?) => {
                self.tags.counts_though_seen = true
            }
            Ok(Note::Counts) => return None,
            Ok(Note::Ended) => self.tags.ended_on = Some(date()?),
            Ok(Note::Dealt) => {}
            Ok(Note::Island) => return self.session.setup().island.map(|_| ()),
            Ok(Note::Pencil) => self.tags.pencil.apply(stroke?),
            Ok(Note::Time) => self.tags.time = Some(Seconds(rest.parse().ok()?)),
            // A misspelt name is told from an ordinary comment by what follows it.
            Err(_)
                if closest(word, Note::VARIANTS).is_some()
                    && (stroke.is_some() || date().is_some()) =>
            {
                return None;
            }
            Err(_) => {}
        }
        Some(())
    }

    /// Takes in one line after the header.
    fn replay(&mut self, line: &str) -> Result<(), Fault> {
        if line.len() > MAX_LINE {
            return Err(unreadable(line));
        }
        let (word, rest) = first_word(line);
        if word.eq_ignore_ascii_case(ASSISTED) {
            self.tags.add(parsed(rest)?);
        } else if word.eq_ignore_ascii_case(RESULT) {
            let (status, _) = first_word(rest);
            if !status.eq_ignore_ascii_case(&self.session.status().to_string()) {
                return Err(damaged("the moves do not lead to this result".into()));
            }
            self.tags.ended = time_of_result(line);
        } else if self.session.move_count() == MAX_MOVES {
            return Err(damaged("a record holds at most 1,000,000 moves".into()));
        } else if let Err(refused) = self.session.play(line) {
            let (line, why) = (quote(line), refused.0.trim_end_matches('.'));
            return Err(damaged(format!("the move {line} cannot be played ({why})")));
        }
        Ok(())
    }
}

/// How a game stands, by what its mode measures.
pub fn result_of(mode: &Mode, status: Status, score: usize, time: Option<Seconds>) -> String {
    match (mode.measure, status, time) {
        (Measure::Moves | Measure::Points, ..) => mode.result(status, score),
        (Measure::Time, Status::Won, Some(time)) => format!("solved in {time}"),
        (Measure::Time, Status::Won, None) => "solved".into(),
        (Measure::Time, Status::Playing, _) => "unfinished".into(),
        (Measure::Time, ..) => status.to_string(),
    }
}

fn time_of_result(line: &str) -> Option<Timestamp> {
    let (_status, rest) = first_word(line.strip_prefix(RESULT)?);
    first_word(rest).0.parse().ok()
}

/// How many moves a record has, without replaying them.
pub fn count_moves(header: &Header, text: &str) -> usize {
    let body = content(text).filter(|&(number, _)| number > header.last_line);
    let words = body.map(|(_, line)| first_word(line).0.to_lowercase());
    let moves = words.filter(|word| word != ASSISTED && word != RESULT);
    moves.count()
}
