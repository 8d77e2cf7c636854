//! What every menu of plain mode needs: the console, the player's games, and ways to choose a board.

use jiff::civil::Date;

use super::console::{Console, Stop};
use crate::catalog::{daily_boards, daily_puzzles};
use crate::config::Config;
use crate::engine::formats::Shared;
use crate::engine::game::{NamedBoard, Session, level_on};
use crate::host::fresh_seed;
use crate::stats::History;
use crate::store::{AutosavedGame, GameStore, UnsavedGames, WorkingFolder};
use crate::text::{Fault, quote};

/// Where a menu leads: to a game, to the main menu (`None`), or out of the program (`Err`).
pub(super) type Destination = Result<Option<AutosavedGame>, Stop>;

/// The whole line-by-line front end. [`Arcade::run`] opens its main menu.
pub struct Arcade<'a> {
    pub console: Console<'a>,
    pub config: &'a Config,
    pub store: &'a GameStore,
    pub folder: &'a WorkingFolder,
    pub unsaved: UnsavedGames,
}

impl Arcade<'_> {
    pub(super) fn open(&mut self, board: NamedBoard) -> Destination {
        self.or_complain(self.store.open(board).map(Some))
    }

    pub(super) fn open_shared(&mut self, shared: Shared) -> Destination {
        match shared {
            Shared::Day(date) => self.day(date, ""),
            Shared::Daily(game, mode, date) => self.open(NamedBoard::Daily(game, mode, date)),
            Shared::Code(setup) => self.begin(Session::start(*setup)),
            Shared::Board(draft) => self.begin(draft.start_fresh(fresh_seed())),
        }
    }

    /// Starts a new game, or says why not.
    pub(super) fn begin(&mut self, session: Result<Session, Fault>) -> Destination {
        self.or_complain(
            session
                .and_then(|session| self.store.start(session))
                .map(Some),
        )
    }

    /// Goes on with what was chosen. If that failed, says why and goes back to the main menu.
    pub(super) fn or_complain(
        &mut self,
        chosen: Result<Option<AutosavedGame>, Fault>,
    ) -> Destination {
        if let Err(fault) = &chosen {
            self.console.say(fault)?;
        }
        Ok(chosen.unwrap_or(None))
    }

    pub(super) fn history(&self, faults: &mut Vec<Fault>) -> History {
        self.store
            .history(faults)
            .with_times_if(self.config.shows_times())
    }

    /// Lists the boards and asks for one, unless its number has been given.
    pub(super) fn day(&mut self, mut date: Date, number: &str) -> Destination {
        let is_today = date == self.store.clock.today();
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
        // The answer may come after midnight.
        if is_today {
            date = self.store.clock.today();
        }
        match numbered(&boards, &typed) {
            Some(&(game, mode)) => self.open(NamedBoard::Daily(game, mode, date)),
            None => self.back_to_the_menu(&typed).map(|()| None),
        }
    }

    /// Prints a list and asks for one of its numbers, unless one has been given already.
    pub(super) fn ask_for_a_number(
        &mut self,
        list: impl Iterator<Item = String>,
        given: &str,
    ) -> Result<String, Stop> {
        if !given.is_empty() {
            return Ok(given.into());
        }
        self.console.say_all(list)?;
        self.console.ask("Type a number, or menu.")
    }

    /// Says that an answer was none of the choices, unless it asked for the menu.
    pub(super) fn back_to_the_menu(&mut self, typed: &str) -> Result<(), Stop> {
        if !typed.eq_ignore_ascii_case("menu") {
            self.console
                .say(format!("{} is not one of the choices.", quote(typed)))?;
        }
        Ok(())
    }
}

/// The item of a list that a typed number names, counting from 1.
pub fn numbered<'a, T>(items: &'a [T], typed: &str) -> Option<&'a T> {
    let number: usize = typed.trim().parse().ok()?;
    items.get(number.checked_sub(1)?)
}
