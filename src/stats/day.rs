//! How a day's three logic puzzles have gone, and the text that shares them.

use jiff::civil::Date;

use super::finished::FinishedGame;
use super::history::History;
use crate::catalog::daily_puzzles;
use crate::engine::formats::share::DAY_HEADLINE;
use crate::engine::game::level_on;
use crate::text::{Phrase, Tone};

impl History {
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

impl FinishedGame {
    /// "4:12 ★ clean".
    pub fn time_and_finish(&self) -> Phrase {
        let time = self
            .time
            .filter(|_| self.is_won())
            .map(|time| format!("{time} "));
        Phrase::new(Tone::Strong, time.unwrap_or_default()).followed_by(self.finish().phrase())
    }
}
