//! The main menu, line by line, and the loop that goes between it and the games.

use jiff::civil::Date;

use super::arcade::{Arcade, Destination, numbered};
use super::console::Stop;
use super::pasting::{Answer, ask_or_paste};
use super::records;
use crate::catalog::{cards, games, motto};
use crate::engine::formats::{code, share};
use crate::engine::game::{Game, NamedBoard, find_game};
use crate::store::AutosavedGame;
use crate::text::{self, Fault, first_word};

const WHICH_DAILY: &str =
    "The daily of which game? Type its number, and a mode if you want another than its first.";

impl Arcade<'_> {
    /// Plays the given game, or else opens the main menu, and goes on until the player quits.
    pub fn run(&mut self, first: Option<AutosavedGame>) -> Stop {
        self.go_on(Ok(first))
    }

    /// The same, but starting from the list of a day's boards.
    pub fn run_from_day(&mut self, date: Date) -> Stop {
        let first = self.day(date, "");
        self.go_on(first)
    }

    fn go_on(&mut self, mut next: Destination) -> Stop {
        loop {
            next = match next {
                Ok(Some(autosaved)) => self.play(autosaved),
                Ok(None) => self.menu(),
                Err(stop) => {
                    // `close` makes a last try at saving, even if the output has gone.
                    let _ = self.console.say_all(self.unsaved.close());
                    return stop;
                }
            }
        }
    }

    fn menu(&mut self) -> Destination {
        self.console
            .say(format!("ARCADE: {}.", motto(cards().len())))?;
        for (number, Game { title, tagline, .. }) in (1..).zip(games()) {
            self.console.say(format!("{number} {title}: {tagline}"))?;
        }
        let prompt = "Type a number, or continue, saved, today, learn, records or quit. Or paste a code, a link or a grid.";
        let line = match ask_or_paste(&mut self.console, prompt, is_a_command)? {
            Answer::Line(line) => line,
            Answer::Shared(shared) => return self.open_shared(shared),
            Answer::Refused => return Ok(None),
        };
        let (word, rest) = first_word(&line);
        if let Some(game) = game_named(word) {
            let draft = self.first_draft(game)?;
            return self.lobby(draft, None, None);
        }
        let chosen = match word.to_lowercase().as_str() {
            "q" => return Err(Stop::Quit),
            "help" | "?" => return Ok(None),
            "today" => return self.day(self.store.clock.today(), rest),
            "learn" => return self.learn(rest),
            "lesson" | "lessons" => return self.learn(&line),
            "saved" => return self.saved_games(),
            "records" | "stats" => return self.records(),
            "continue" | "resume" => match self.unsaved.unfinished.pop() {
                Some(unsaved) => Ok(unsaved),
                None => self.store.resume_latest(&mut Vec::new()),
            },
            "daily" if rest.is_empty() => {
                let answer = self.console.ask(WHICH_DAILY)?;
                self.daily(&answer)
            }
            "daily" => self.daily(rest),
            // It is not a valid one, but this says what is wrong with it.
            _ if code::resembles(&line) => match share::read(games(), &line, &mut Vec::new()) {
                Ok(shared) => return self.open_shared(shared),
                Err(fault) => Err(fault),
            },
            _ => {
                let cause = format!("{} is not on the menu", text::quote(&line));
                Err(Fault::new(cause, "Choose again."))
            }
        };
        self.or_complain(chosen.map(Some))
    }

    /// Opens today's daily. `answer` is a game's number or name, and perhaps a mode after it.
    fn daily(&self, answer: &str) -> Result<AutosavedGame, Fault> {
        let (name, mode) = first_word(answer);
        let game = game_named(name).map_or_else(|| find_game(games(), name), Ok)?;
        let mode = game.daily_mode(Some(mode).filter(|name| !name.is_empty()))?;
        self.store
            .open(NamedBoard::Daily(game, mode, self.store.clock.today()))
    }

    fn records(&mut self) -> Destination {
        let mut faults = Vec::new();
        let lines = records::lines(&self.history(&mut faults), &self.store.clock);
        self.console.say_all(faults)?;
        self.console.say_all(lines)?;
        Ok(None)
    }

    fn saved_games(&mut self) -> Destination {
        let mut faults = Vec::new();
        let saved = self.store.saved(&mut faults);
        self.console.say_all(faults.drain(..))?;
        if saved.is_empty() {
            self.console.say("There are no unfinished games.")?;
            return Ok(None);
        }
        for (number, game) in (1..).zip(&saved) {
            let progress = self.store.progress_of(game, &mut faults);
            let progress = progress.unwrap_or("cannot be continued".into());
            let (title, variant) = (game.setup.game.title, game.setup.title());
            let line = format!("{number} {title}, {variant}: {progress}");
            self.console.say_all(faults.drain(..))?;
            self.console.say(line)?;
            self.console.flush()?;
        }
        let prompt = "Type a number to continue it, delete and a number, or menu.";
        let line = self.console.ask(prompt)?.to_lowercase();
        if let Some(game) = numbered(&saved, &line) {
            self.or_complain(self.store.resume(&game.path).map(Some))
        } else if let Some(number) = line.strip_prefix("delete")
            && let Some(game) = numbered(&saved, number)
        {
            self.or_complain(self.store.delete(game).map(|()| None))
        } else {
            Ok(None)
        }
    }
}

/// Whether a line is just one of the menu's words, without even a space before it.
fn is_a_command(line: &str) -> bool {
    let words = "q help today learn lesson lessons saved records stats continue resume daily";
    game_named(line).is_some_and(|_| line.trim() == line)
        || words.split(' ').any(|word| line.eq_ignore_ascii_case(word))
}

/// The game with this number on the menu, or with this name.
fn game_named(word: &str) -> Option<&'static Game> {
    let by_number = numbered(games(), word).copied();
    by_number.or_else(|| find_game(games(), word).ok())
}
