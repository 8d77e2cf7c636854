//! The menus around the games, line by line.

use super::console::{Console, Stop};
use super::game::PlainGame;
use super::{records, review};
use crate::catalog::games;
use crate::config::Config;
use crate::engine::board::BoardSource;
use crate::engine::formats::{Record, code};
use crate::engine::game::{COLS, Game, ROWS, Session, SetupDraft, find_game};
use crate::host::fresh_seed;
use crate::stats::{History, parting_lines};
use crate::store::{AutosavedGame, GameStore, UnsavedGames, boards};
use crate::text::{self, Fault, first_word};

pub struct Arcade<'a> {
    pub console: Console<'a>,
    pub config: &'a Config,
    pub store: &'a GameStore,
    pub unsaved: UnsavedGames,
}

impl Arcade<'_> {
    /// Plays a game and whatever the player chooses after it, until they quit.
    pub fn run(&mut self, first_game: Option<AutosavedGame>) -> Stop {
        let mut next = first_game;
        loop {
            let outcome = match next.take() {
                Some(autosaved) => self.play(autosaved),
                None => self.menu(),
            };
            match outcome {
                Ok(autosaved) => next = autosaved,
                Err(stop) => {
                    // There may be nobody left to tell, but the last try at saving is made anyway.
                    let _ = self.console.say_all(self.unsaved.close());
                    return stop;
                }
            }
        }
    }

    /// This and the other menus return the game to play next, or `None` for the main menu.
    fn menu(&mut self) -> Result<Option<AutosavedGame>, Stop> {
        self.console
            .say("ARCADE: three games of finding what is hidden.")?;
        let lines = (1..)
            .zip(games())
            .map(|(number, game)| format!("{number} {}: {}", game.title, game.tagline));
        self.console.say_all(lines)?;
        let line = self
            .console
            .ask("Type a number, or continue, saved, daily, records, a game code or quit.")?;
        let (word, rest) = first_word(&line);
        let chosen = match (word.to_lowercase().as_str(), game_named(word)) {
            (_, Some(game)) => {
                let draft = self.offer(game)?;
                return self.lobby(draft, None);
            }
            ("q", _) => return Err(Stop::Quit),
            ("help" | "?", _) => return Ok(None),
            ("continue" | "resume", _) => match self.unsaved.unfinished.pop() {
                Some(unsaved) => Ok(Some(unsaved)),
                None => self.store.resume_latest(&mut Vec::new()).map(Some),
            },
            ("saved", _) => return self.saved_games(),
            ("daily", _) => {
                let answer = match rest {
                    "" => self.console.ask(
                        "The daily of which game? Type its number, and then puzzle for its puzzle.",
                    )?,
                    _ => rest.into(),
                };
                self.daily(&answer).map(Some)
            }
            ("records" | "stats", _) => {
                let history = self.history()?;
                self.console
                    .say_all(records::lines(&history, &self.store.clock))?;
                Ok(None)
            }
            _ if code::resembles(&line) => self.store.open_shared(&line).map(Some),
            _ => Err(Fault::new(
                format!("{} is not on the menu", text::quote(&line)),
                "Choose again.",
            )),
        };
        self.or_complain(chosen)
    }

    /// Takes a game, and perhaps a mode after it.
    fn daily(&self, answer: &str) -> Result<AutosavedGame, Fault> {
        let (name, mode) = first_word(answer);
        let game = game_named(name).map_or_else(|| find_game(games(), name), Ok)?;
        let mode = game.daily_mode(Some(mode).filter(|name| !name.is_empty()))?;
        self.store.daily(game, mode, self.store.clock.today())
    }

    fn or_complain(
        &mut self,
        chosen: Result<Option<AutosavedGame>, Fault>,
    ) -> Result<Option<AutosavedGame>, Stop> {
        chosen.or_else(|fault| Ok(self.console.say(fault).map(|()| None)?))
    }

    fn history(&mut self) -> Result<History, Stop> {
        let mut faults = Vec::new();
        let history = self.store.history(&mut faults);
        self.console.say_all(faults)?;
        Ok(history)
    }

    fn saved_games(&mut self) -> Result<Option<AutosavedGame>, Stop> {
        let mut faults = Vec::new();
        let saved = self.store.saved(&mut faults);
        self.console.say_all(faults)?;
        if saved.is_empty() {
            return Ok(self
                .console
                .say("There are no unfinished games.")
                .map(|()| None)?);
        }
        for (number, game) in (1..).zip(&saved) {
            let mut faults = Vec::new();
            let progress = self
                .store
                .progress_of(game, &mut faults)
                .unwrap_or("cannot be continued".into());
            self.console.say_all(faults)?;
            self.console.say(format!(
                "{number} {}, {}: {progress}",
                game.setup.game.title,
                game.setup.variant()
            ))?;
            self.console.flush()?;
        }
        let line = self
            .console
            .ask("Type a number to continue it, delete and a number, or menu.")?
            .to_lowercase();
        let numbered =
            |number: &str| saved.get(number.trim().parse::<usize>().ok()?.checked_sub(1)?);
        let chosen = match (
            numbered(&line),
            line.strip_prefix("delete").and_then(numbered),
        ) {
            (Some(game), _) => self.store.resume(&game.path).map(Some),
            (_, Some(game)) => self.store.delete(game).map(|()| None),
            _ => Ok(None),
        };
        self.or_complain(chosen)
    }

    fn offer(&mut self, game: &'static Game) -> Result<SetupDraft, Stop> {
        let mut draft = self.config.draft(game);
        if let Some(path) = boards::offered(draft.mode) {
            match boards::load_into(&mut draft, &path, &mut Vec::new()) {
                Ok(()) => self.console.say(format!(
                    "Using {}. Type random for a random board.",
                    path.display()
                ))?,
                Err(fault) => self.console.say(fault)?,
            }
        }
        Ok(draft)
    }

    /// The play-or-quit menu between games, where the setup can be changed too.
    fn lobby(
        &mut self,
        mut draft: SetupDraft,
        last: Option<&Session>,
    ) -> Result<Option<AutosavedGame>, Stop> {
        loop {
            let numbers = draft.mode.parameters().map(|parameter| {
                format!(
                    "{} {}",
                    parameter.key,
                    parameter.show(draft.value(parameter))
                )
            });
            let numbers = numbers.collect::<Vec<_>>().join(", ");
            self.console.say(format!(
                "{}: mode {}, {numbers}.",
                draft.game.title, draft.mode.name
            ))?;
            self.console.say_all(["1 Play", "2 Quit"])?;
            let review = if last.is_some() { " review," } else { "" };
            let line = self.console.ask(format!(
                "Type 1 or 2; or a change such as rows 7; or help,{review} or menu."
            ))?;
            let mut warnings = Vec::new();
            let changed = match (line.to_lowercase().as_str(), last) {
                ("1" | "play", _) => match draft.start_fresh(fresh_seed()) {
                    Ok(setup) => return Ok(Some(self.store.begin(Record::new(setup)))),
                    Err(fault) => Err(fault),
                },
                ("2" | "q", _) => return Err(Stop::Quit),
                ("menu", _) => return Ok(None),
                ("review", Some(game)) => Ok(review::print(&mut self.console, game)?),
                ("help" | "?" | "mode", _) => {
                    let modes = draft
                        .game
                        .modes
                        .iter()
                        .map(|mode| format!("mode {}: {}", mode.name, mode.summary));
                    self.console.say_all(modes)?;
                    let files = draft.mode.file.map(|kind| {
                        format!("{} FILE plays a file, and random stops using it.", kind.key)
                    });
                    Ok(self.console.say_all(files)?)
                }
                _ => change(&mut draft, &line, &mut warnings),
            };
            self.console
                .say_all(warnings.into_iter().chain(changed.err()))?;
        }
    }

    fn play(&mut self, autosaved: AutosavedGame) -> Result<Option<AutosavedGame>, Stop> {
        let mut plain_game = PlainGame {
            arcade: self,
            game: autosaved,
        };
        let outcome = plain_game.play();
        let mut autosaved = plain_game.game;
        autosaved.save();
        let session = autosaved.session().clone();
        let shared = parting_lines(autosaved.record(), || self.store.history(&mut Vec::new()));
        self.console.say_all(self.unsaved.leave(autosaved))?;
        outcome?;
        if !session.status().is_over() {
            return Ok(None);
        }
        self.console.say_all(shared)?;
        if let Some(question) = session.setup().mode.replay
            && self.console.confirm(question)?
        {
            let again = session
                .replay()
                .map(|again| self.store.begin(Record::new(again)));
            return self.or_complain(again.map(Some));
        }
        self.lobby(self.config.draft_after(session.setup()), Some(&session))
    }
}

fn game_named(word: &str) -> Option<&'static Game> {
    let by_number = word
        .parse::<usize>()
        .ok()
        .and_then(|number| games().get(number.checked_sub(1)?));
    by_number.copied().or_else(|| find_game(games(), word).ok())
}

/// Applies `mode fair`, `rows 7`, `7x12`, `map FILE` or `random`.
fn change(draft: &mut SetupDraft, line: &str, warnings: &mut Vec<Fault>) -> Result<(), Fault> {
    let (word, value) = first_word(line);
    let word = crate::text::loose_toml::standard_key(word);
    let size = line
        .split_once(['x', 'X', ' ', ','])
        .filter(|(rows, _)| rows.trim().parse::<usize>().is_ok());
    if let Some(parameter) = draft.mode.parameter(&word) {
        draft.choose(parameter, parameter.parse(value)?)
    } else if let Some((rows, cols)) = size {
        let (rows, cols) = (
            ROWS.parse(rows)?,
            COLS.parse(cols.trim_start_matches(['x', ' ']))?,
        );
        draft
            .choose(&ROWS, rows)
            .and_then(|()| draft.choose(&COLS, cols))
    } else if draft.mode.file.is_some_and(|kind| kind.key == word) {
        boards::load_typed(draft, &boards::typed_path(value), warnings)
    } else if word == "mode" {
        draft.game.mode(value).map(|mode| draft.set_mode(mode))
    } else if word == "random" {
        draft.board = BoardSource::Seed;
        Ok(())
    } else {
        Err(Fault::new(
            format!("{} is not a choice", text::quote(line)),
            "Type 1 to play or 2 to quit.",
        ))
    }
}
