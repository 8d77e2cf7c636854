//! A day's boards, line by line.

use jiff::civil::Date;

use super::lists::numbered;
use super::lobby::{Arcade, Next};
use crate::catalog::{daily_boards, daily_puzzles};
use crate::engine::game::{NamedBoard, level_on};

impl Arcade<'_> {
    /// Lists the boards and asks for one, unless its number has been given.
    pub(super) fn day(&mut self, date: Date, number: &str) -> Next {
        let (history, boards) = (self.history(&mut Vec::new()), daily_boards());
        let saved = self.store.saved(&mut Vec::new());
        let mut lines = vec![format!(
            "{}. The puzzles are of level {}.",
            date.strftime("%A %Y-%m-%d"),
            level_on(date)
        )];
        for (number, &(game, mode)) in (1..).zip(&boards) {
            if number == daily_puzzles().len() + 1 {
                lines.push("More boards for this day:".into());
            }
            let is_begun = saved
                .iter()
                .any(|saved| saved.is_on(NamedBoard::Daily(game, mode, date)));
            let state = match history.daily(game, mode, date) {
                Some(done) => done.outcome(),
                None if is_begun => "begun".into(),
                None => "not played".into(),
            };
            lines.push(format!("{number} {}, {}: {state}", game.title, mode.name));
        }
        let typed = self.ask_for_a_number(lines.into_iter(), number)?;
        match numbered(&boards, &typed) {
            Some(&(game, mode)) => self.open(NamedBoard::Daily(game, mode, date)),
            None => self.back_to_the_menu(&typed).map(|()| None),
        }
    }
}
