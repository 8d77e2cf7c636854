//! The menus around the games, line by line.

use jiff::civil::Date;

use super::console::{Console, Stop};
use super::game::PlainGame;
use super::lists::numbered;
use super::pasting::{self, Answer};
use super::{records, review};
use crate::catalog::{games, motto};
use crate::config::Config;
use crate::engine::board::BoardSource;
use crate::engine::formats::{Record, Shared, code, pasted};
use crate::engine::game::NamedBoard;
use crate::engine::game::{BoardFile, COLS, Game, ROWS, Session, SetupDraft, find_game};
use crate::host::fresh_seed;
use crate::stats::{History, PuzzleStanding, parting_lines};
use crate::store::{AutosavedGame, GameStore, UnsavedGames, WorkingFolder};
use crate::text::{self, Fault, first_word};

const WHICH_DAILY: &str =
    "The daily of which game? Type its number, and a mode if you want another than its first.";

/// Where a menu leads: to a game, to the main menu (`None`), or out of the program (`Err`).
pub(super) type Next = Result<Option<AutosavedGame>, Stop>;

/// The whole line-by-line front end: its menus, and what they need to start and keep games.
pub struct Arcade<'a> {
    pub console: Console<'a>,
    pub config: &'a Config,
    pub store: &'a GameStore,
    pub folder: &'a WorkingFolder,
    pub unsaved: UnsavedGames,
}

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

    fn go_on(&mut self, mut next: Next) -> Stop {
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

    fn menu(&mut self) -> Next {
        self.console
            .say(format!("ARCADE: {}.", motto(games().len())))?;
        for (number, Game { title, tagline, .. }) in (1..).zip(games()) {
            self.console.say(format!("{number} {title}: {tagline}"))?;
        }
        let prompt =
            "Type a number, or continue, saved, today, learn, records, a game code or quit.";
        let line = match pasting::ask(&mut self.console, prompt)? {
            Answer::Line(line) => line,
            Answer::Shared(text) => return self.open_shared(&text),
        };
        let (word, rest) = first_word(&line);
        if let Some(game) = game_named(word) {
            let draft = self.first_draft(game)?;
            return self.lobby(draft, None);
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
            _ if code::resembles(&line) => return self.open_shared(&line),
            _ => {
                let cause = format!("{} is not on the menu", text::quote(&line));
                Err(Fault::new(cause, "Choose again."))
            }
        };
        self.or_complain(chosen.map(Some))
    }

    pub(super) fn open(&mut self, board: NamedBoard) -> Next {
        self.or_complain(self.store.open(board).map(Some))
    }

    fn open_shared(&mut self, text: &str) -> Next {
        match pasted::read(games(), text) {
            Ok(Shared::Day(date)) => self.day(date, ""),
            Ok(Shared::Daily(game, mode, date)) => self.open(NamedBoard::Daily(game, mode, date)),
            Ok(Shared::Code(setup)) => {
                let record = Session::start(*setup).map(Record::new);
                self.or_complain(record.map(|record| Some(self.store.begin(record))))
            }
            Err(fault) => self.or_complain(Err(fault)),
        }
    }

    /// Opens today's daily. `answer` is a game's number or name, and perhaps a mode after it.
    fn daily(&self, answer: &str) -> Result<AutosavedGame, Fault> {
        let (name, mode) = first_word(answer);
        let game = game_named(name).map_or_else(|| find_game(games(), name), Ok)?;
        let mode = game.daily_mode(Some(mode).filter(|name| !name.is_empty()))?;
        self.store
            .open(NamedBoard::Daily(game, mode, self.store.clock.today()))
    }

    /// Goes on with what was chosen. If that failed, says why and goes back to the main menu.
    fn or_complain(&mut self, chosen: Result<Option<AutosavedGame>, Fault>) -> Next {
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

    fn records(&mut self) -> Next {
        let mut faults = Vec::new();
        let lines = records::lines(&self.history(&mut faults), &self.store.clock);
        self.console.say_all(faults)?;
        self.console.say_all(lines)?;
        Ok(None)
    }

    fn saved_games(&mut self) -> Next {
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
            let (title, variant) = (game.setup.game.title, game.setup.variant());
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

    /// The setup that a game's lobby opens with. It uses a map in the current folder, if any.
    fn first_draft(&mut self, game: &'static Game) -> Result<SetupDraft, Stop> {
        let mut draft = self.config.draft(game);
        if let Some(path) = self.folder.offered(draft.mode) {
            let news = match self.folder.load(&mut draft, &path, &mut Vec::new()) {
                Ok(()) => format!("Using {}. Type random for a random board.", path.display()),
                Err(fault) => fault.to_string(),
            };
            self.console.say(news)?;
        }
        Ok(draft)
    }

    /// The play-or-quit menu between games, where the setup can be changed too. `last` is the game
    /// that has just ended, which can be reviewed from here.
    fn lobby(&mut self, mut draft: SetupDraft, last: Option<&Record>) -> Next {
        let named = last.and_then(Record::named_board);
        let next = named.and_then(|board| self.history(&mut Vec::new()).next_after(board));
        let review = if last.is_some() { " review," } else { "" };
        let prompt = format!("Type 1 or 2; or a change such as rows 7; or help,{review} or menu.");
        loop {
            self.console
                .say_all(next.map(|board| format!("Type next for {}.", board.title())))?;
            self.console.say(describe(&draft))?;
            self.console.say_all(["1 Play", "2 Quit"])?;
            let line = match pasting::ask(&mut self.console, &prompt)? {
                // A map may well be named after its code.
                Answer::Shared(text) if !names_a_file(&draft, &text) => {
                    return self.open_shared(&text);
                }
                Answer::Shared(line) | Answer::Line(line) => line,
            };
            if let Some(board) = next.filter(|_| line.eq_ignore_ascii_case("next")) {
                return self.open(board);
            }
            let mut warnings = Vec::new();
            let changed = match (line.to_lowercase().as_str(), last) {
                ("1" | "play", _) => match draft.start_fresh(fresh_seed()) {
                    Ok(session) => return Ok(Some(self.store.begin(Record::new(session)))),
                    Err(fault) => Err(fault),
                },
                ("2" | "q", _) => return Err(Stop::Quit),
                ("menu", _) => return Ok(None),
                ("review", Some(last)) => Ok(review::print(&mut self.console, &last.session)?),
                ("help" | "?" | "mode", _) => Ok(self.console.say_all(lobby_help(&draft))?),
                _ => change(&mut draft, &line, self.folder, &mut warnings),
            };
            warnings.extend(changed.err());
            self.console.say_all(warnings)?;
        }
    }

    fn play(&mut self, game: AutosavedGame) -> Next {
        let mut plain_game = PlainGame { arcade: self, game };
        // An `Err` here, such as quitting, is passed on only after the game has been saved.
        let outcome = plain_game.play();
        let mut autosaved = plain_game.game;
        autosaved.save();
        let record = autosaved
            .record()
            .clone()
            .with_time_if(self.config.shows_times());
        let session = &record.session;
        self.console.say_all(self.unsaved.leave(autosaved))?;
        outcome?;
        if !session.status().is_over() {
            return Ok(None);
        }
        if session.setup().mode.is_puzzle() {
            let standing = PuzzleStanding::new(&record, &self.history(&mut Vec::new()));
            self.console.say(standing.sentences(&record))?;
        } else {
            self.console.say(text::capitalise(&record.result()) + ".")?;
        }
        self.console
            .say_all(parting_lines(&record, || self.history(&mut Vec::new())))?;
        if let Some(offer) = session.setup().mode.replay
            && self.console.confirm(&format!("{offer}?"))?
        {
            let record = session.replay().map(Record::new);
            return self.or_complain(record.map(|record| Some(self.store.begin(record))));
        }
        self.lobby(self.config.draft_after(session.setup()), Some(&record))
    }
}

/// The game with this number on the menu, or with this name.
fn game_named(word: &str) -> Option<&'static Game> {
    let by_number = numbered(games(), word).copied();
    by_number.or_else(|| find_game(games(), word).ok())
}

/// The setup in one line: the game, its mode and its numbers.
fn describe(draft: &SetupDraft) -> String {
    let mut line = format!("{}: mode {}", draft.game.title, draft.mode.name);
    for parameter in draft.mode.parameters() {
        let value = parameter.show(draft.value(parameter));
        line += &format!(", {} {value}", parameter.key);
    }
    line + "."
}

fn lobby_help(draft: &SetupDraft) -> Vec<String> {
    let mut lines = Vec::new();
    let game = draft.game;
    for group in game
        .modes_by_group()
        .chunk_by(|a, b| game.group_of(a) == game.group_of(b))
    {
        lines.push(format!("{}.", game.group_of(group[0])));
        lines.extend(
            group
                .iter()
                .map(|mode| format!("mode {}: {}", mode.name, mode.summary)),
        );
    }
    if let Some(BoardFile { key, .. }) = draft.mode.file {
        let line = format!("{key} FILE plays a file, and random stops using it.");
        lines.push(line);
    }
    lines
}

/// Whether a line is a command such as `map FILE`.
fn names_a_file(draft: &SetupDraft, line: &str) -> bool {
    let word = text::loose_toml::standard_key(first_word(line).0);
    draft.mode.file.is_some_and(|kind| kind.key == word)
}

/// Applies `mode fair`, `rows 7`, `7x12`, `map FILE` or `random`.
fn change(
    draft: &mut SetupDraft,
    line: &str,
    folder: &WorkingFolder,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let (word, value) = first_word(line);
    let word = text::loose_toml::standard_key(word);
    let halves = line.split_once(['x', 'X', ' ', ',']);
    let size = halves.filter(|(rows, _)| rows.trim().parse::<usize>().is_ok());
    if let Some(parameter) = draft.mode.parameter(&word) {
        draft.choose(parameter, parameter.parse(value)?)
    } else if let Some((rows, cols)) = size {
        let rows = ROWS.parse(rows)?;
        let cols = COLS.parse(cols.trim_start_matches(['x', ' ']))?;
        draft.choose(&ROWS, rows)?;
        draft.choose(&COLS, cols)
    } else if names_a_file(draft, line) {
        folder.load(draft, &folder.typed_path(value), warnings)
    } else if word == "mode" {
        draft.game.mode(value).map(|mode| draft.set_mode(mode))
    } else if word == "random" {
        draft.board = BoardSource::Seed;
        Ok(())
    } else {
        let cause = format!("{} is not a choice", text::quote(line));
        Err(Fault::new(cause, "Type 1 to play or 2 to quit."))
    }
}
