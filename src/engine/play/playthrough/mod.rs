//! A game in a player's hands. Both front ends play through this, so they cannot disagree about
//! when to warn, what a mark does, or what counts as help.

mod hints;
mod input;
mod marks;
mod timing;

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::guide::{Course, Guide, Instruction};
use super::lesson::Lesson;
use super::request::{Reply, Request};
use crate::engine::board::{BoardSource, Cell, Pencil};
use crate::engine::coaching::Advice;
use crate::engine::formats::{Assistance, Note, RECORD_MIB, Record, dealt_line, has_result};
use crate::engine::game::{Game, Session};
use crate::engine::rules::Bookkeeping;
use crate::text::{MAX_LINE, Refused};

pub use timing::{LONGEST_SILENCE, Timing};

pub struct Playthrough {
    record: Record,
    /// The record as text. It only ever grows, so saving it is a matter of appending.
    text: String,
    guide: Option<Guide>,
    /// Whether every position gets a hint, unasked.
    is_always_coached: bool,
    /// The command of a move that has been warned of and not yet played.
    warned_of: Option<String>,
    /// The cell that was chosen and played, for as long as nothing else has been asked.
    just_played: Option<Cell>,
    /// Whether a player who has no cursor has borrowed one, to make marks with.
    holds_pencil: bool,
    bookkeeping: Bookkeeping,
    /// How many times a hint has been asked for since the last move.
    hint_requests: usize,
    /// What the coach says of this position, once a front end has brought it.
    advice: Option<Advice>,
    /// The time spent on a puzzle, with what the record has yet to be told.
    elapsed: Option<Duration>,
}

impl Playthrough {
    pub fn new(record: Record) -> Self {
        let text = record.to_text();
        Self::resumed(record, text)
    }

    /// For a record that was read from this text.
    pub fn resumed(record: Record, text: String) -> Self {
        let island = record.session.setup().island;
        Self {
            elapsed: record.tags.time.map(Duration::from),
            guide: island.map(|island| Guide::new(Course::Island(island))),
            record,
            text,
            is_always_coached: false,
            warned_of: None,
            just_played: None,
            holds_pencil: false,
            bookkeeping: Bookkeeping::On,
            hint_requests: 0,
            advice: None,
        }
    }

    /// A lesson's own small game.
    pub fn of_lesson(game: &'static Game, lesson: Lesson) -> Self {
        let mut playthrough = Self::new(Record::new(lesson.start(game)));
        playthrough.guide = Some(Guide::new(Course::Lesson(lesson)));
        playthrough
    }

    /// From now on, every position gets a hint, unasked.
    pub fn coach_always(&mut self) {
        self.is_always_coached = true;
        self.hint_requests = 1;
        self.note_assistance(Assistance::Coach);
    }

    pub fn apply(&mut self, request: Request) -> Reply {
        let warned_of = self.warned_of.take();
        let just_played = self.just_played.take();
        let reply = match request {
            Request::Command(command) => self.take_command(&command, warned_of),
            Request::Input(input) => match self.controls().respond(&input) {
                Some(intent) => self.follow(intent, just_played),
                None => Ok(Reply::Done),
            },
            Request::Follow(intent) => self.follow(intent, just_played),
            Request::Confirm => {
                warned_of.map_or(Ok(Reply::Done), |command| self.play_chosen(&command))
            }
            Request::Cancel => Ok(Reply::Done),
            Request::Hint => self.ask_for_hint(),
            Request::TakeHint => self.take_hint(),
            Request::Odds => self.ask_for_odds(),
        };
        reply.unwrap_or_else(Reply::Refused)
    }

    fn play(&mut self, command: &str) -> Result<Reply, Refused> {
        if let Some(guide) = &mut self.guide {
            guide.check(command, &self.record.session)?;
        }
        self.check_room()?;
        let frame = self.session().frame();
        let standard = self.record.session.play(command)?;
        if self.session().frame() != frame {
            self.record.tags.pencil = Pencil::default();
        }
        self.note_dealt_board();
        self.note_time();
        self.text += &format!("{standard}\n");
        if self.session().was_helped() {
            self.note_assistance(Assistance::Coach);
        }
        self.hint_requests = usize::from(self.is_always_coached());
        self.advice = None;
        Ok(Reply::Moved)
    }

    /// A record from an older release does not hold its puzzle. It gains it with its next move.
    fn note_dealt_board(&mut self) {
        let setup = self.record.session.setup();
        if let BoardSource::Dealt(drawing) = &setup.board
            && !self.text.contains(&format!("#{}", Note::Dealt))
        {
            self.text += &dealt_line(setup, drawing);
        }
    }

    /// Whatever is saved must be possible to load again.
    fn check_room(&self) -> Result<(), Refused> {
        if (self.text.len() + 32 * MAX_LINE) as u64 > RECORD_MIB << 20 {
            let why = format!("This game's record has reached the limit of {RECORD_MIB} MiB.");
            return Err(Refused(why));
        }
        Ok(())
    }

    /// Notes a reason for this game to set no best.
    pub fn note_assistance(&mut self, assistance: Assistance) {
        if self.record.tags.add(assistance) {
            self.note_time();
            self.text += &assistance.line();
        }
    }

    /// Notes that this game is the daily of that date, although its board was known.
    pub fn note_that_it_counts(&mut self, date: Date) {
        self.record.tags.counts_though_seen = true;
        self.text += &Note::Counts.line(date);
    }

    /// A daily that was begun early and is still unfinished begins anew once its day has come.
    /// Returns whether that is now.
    pub fn begin_anew_if_due(&mut self, today: Date) -> bool {
        let tags = &mut self.record.tags;
        let is_due = tags.is_early() && tags.ended.is_none() && tags.daily <= Some(today);
        if is_due {
            tags.begun = Some(today);
            self.text += &Note::Begun.line(today);
        }
        is_due
    }

    /// Writes the last line of a game that is over. `today` is the player's own date.
    pub fn note_end(&mut self, now: Timestamp, today: Date) {
        if has_result(&self.text) {
            return;
        }
        let tags = &mut self.record.tags;
        tags.ended.get_or_insert(now);
        if tags.daily.is_some() {
            tags.ended_on.get_or_insert(today);
        }
        self.text += &self.record.last_lines();
    }

    /// Tells the guide which cell the player is looking at, if any, and lets it pass every step
    /// that has been done.
    pub fn look_at(&mut self, cursor: Option<Cell>) {
        if let Some(guide) = &mut self.guide {
            guide.advance(&self.record, cursor);
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn session(&self) -> &Session {
        &self.record.session
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_always_coached(&self) -> bool {
        self.is_always_coached
    }

    /// What a lesson or an island tells the player now.
    pub fn instruction(&self) -> Option<Instruction> {
        Some(self.guide.as_ref()?.instruction(self.session()))
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        match &self.guide.as_ref()?.course {
            Course::Lesson(lesson) => Some(lesson),
            Course::Island(_) => None,
        }
    }
}
