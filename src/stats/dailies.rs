//! The dailies that have been played, the days in a row that they make, and the text that shares a day.
//!
//! Nothing here reads a time zone, so a streak stays as it was earned wherever the player travels.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::{self, TimeZone};

use super::finished::FinishedGame;
use super::history::History;
use crate::catalog::daily_puzzles;
use crate::engine::formats::share::DAY_HEADLINE;
use crate::engine::game::{Game, Mode, level_on};

/// The time zones in which each day begins first and last, in hours ahead of UTC.
const FIRST_ZONE: i8 = 14;
const LAST_ZONE: i8 = -12;

impl FinishedGame {
    /// The date of a daily that was begun on its own day, and finished by the end of the next.
    pub fn streak_day(&self) -> Option<Date> {
        let date = self.daily?;
        let date_in = |zone| {
            self.ended
                .to_zoned_datetime(TimeZone::fixed(tz::offset(zone)))
                .date()
        };
        // An older record does not hold its local date, so it counts if it was on time anywhere.
        let (earliest, latest) = match self.ended_on {
            Some(local) => (local, local),
            None => (date_in(LAST_ZONE), date_in(FIRST_ZONE)),
        };
        let is_on_time = match self.begun {
            Some(begun) => begun == date && earliest <= date.tomorrow().ok()?,
            // The oldest do not say when they were begun either, and count if they ended that day.
            None => (earliest..=latest).contains(&date),
        };
        is_on_time.then_some(date)
    }
}

impl History {
    /// The attempt that counts as this daily.
    pub fn daily(&self, game: &Game, mode: &Mode, date: Date) -> Option<&FinishedGame> {
        self.games
            .iter()
            .find(|own| own.daily == Some(date) && own.is_of(game, mode))
    }

    /// Days in a row with a daily that was played on its own day.
    pub fn daily_streak(&self, today: Date) -> usize {
        let days: BTreeSet<Date> = self
            .games
            .iter()
            .filter_map(FinishedGame::streak_day)
            .collect();
        let run_to = |last: Date| {
            last.series(-1.day())
                .take_while(|day| days.contains(day))
                .count()
        };
        // A streak lasts while today's daily is still to be played. It can also end up to two days
        // ahead, for someone who has travelled west since.
        let last_days = today.saturating_sub(1.day()).series(1.day()).take(4);
        last_days.map(run_to).max().unwrap_or(0)
    }

    /// The attempt that counts at each of a day's puzzles, if it has been finished.
    pub fn puzzles_of(&self, date: Date) -> Vec<Option<&FinishedGame>> {
        let puzzles = daily_puzzles().into_iter();
        puzzles
            .map(|(game, mode)| self.daily(game, mode, date))
            .collect()
    }

    /// It has each puzzle's time and how well it went, and nothing of its board.
    pub fn day_lines(&self, date: Date) -> Vec<String> {
        let mut headline = format!("{DAY_HEADLINE} {date} · level {}", level_on(date));
        if self
            .games
            .iter()
            .any(|game| game.streak_day() == Some(date))
        {
            headline += &format!(" · {}-day streak", self.daily_streak(date));
        }
        let mut lines = vec![headline];
        for ((_, mode), finished) in daily_puzzles().into_iter().zip(self.puzzles_of(date)) {
            let result = finished.map_or("not finished".into(), FinishedGame::time_and_finish);
            lines.push(format!("{}: {result}", mode.name));
        }
        lines.push(format!("arcade daily --date {date}"));
        lines
    }
}
