//! Plays one game line by line: each line becomes a request, and each reply becomes lines.

use std::fmt::Display;
use std::time::{Duration, Instant};

use super::arcade::Arcade;
use super::console::Stop;
use super::{coaching, marks, reports};
use crate::catalog::games;
use crate::engine::formats::code;
use crate::engine::game::Session;
use crate::engine::play::{LONGEST_SILENCE, Playthrough, Reply, Request, Timing};
use crate::engine::rules::{CellReader, Intent, MenuItem, NameReader, Question};
use crate::host::fresh_seed;
use crate::host::signals::even_if_interrupted;
use crate::store::AutosavedGame;
use crate::text::first_word;

/// How many lines of each report are shown after a move. The `board` command shows them all.
const RECENT: usize = 12;

/// The line that tells the player what can be typed in this mode.
pub fn commands(session: &Session) -> String {
    let setup = session.setup();
    let moves = setup.mode.commands.replace("CELL", &session.example_cell());
    let hint = if setup.mode.has_coach { ", hint" } else { "" };
    format!("Type {moves}. At any time: help, board{hint} or quit.")
}

pub struct PlainGame<'a, 'c> {
    pub arcade: &'a mut Arcade<'c>,
    pub game: AutosavedGame,
}

impl PlainGame<'_, '_> {
    /// Plays to the end of the game, or until the player asks for the menu.
    pub fn play(&mut self) -> Result<(), Stop> {
        let setup = self.game.session().setup();
        let code = code::encode(games(), setup).map(|code| format!(" Code {code}"));
        let (title, variant, code) = (setup.game.title, setup.title(), code.unwrap_or_default());
        let heading = format!("{title}, {variant}.{code}");
        self.arcade
            .console
            .say_all([heading, commands(self.game.session())])?;
        self.arcade.console.say_all(self.game.caution())?;
        self.answer(Reply::Moved)?;
        let mut has_heard_the_ending = false;
        loop {
            self.arcade.console.say_all(self.game.take_complaints())?;
            if self.game.session().status().is_over() {
                return Ok(());
            }
            let mut prompt = self.game.controls().prompt();
            match self.game.instruction() {
                Some(told) if told.errand.is_some() => prompt = told.line,
                Some(told) if !has_heard_the_ending => {
                    has_heard_the_ending = true;
                    self.say(told.line)?;
                }
                _ => {}
            }
            let line = self.ask_timed(prompt)?;
            if !line.eq_ignore_ascii_case("menu") {
                self.obey(&line)?;
            } else if self.may_leave()? {
                return Ok(());
            }
        }
    }

    /// Asks a question, and counts the wait for its answer as time spent on the board.
    fn ask_timed(&mut self, question: impl Display) -> Result<String, Stop> {
        let asked = Instant::now();
        let mut ask = || self.arcade.console.ask(&question);
        let most = match self.game.timing() {
            Timing::Untimed => return ask(),
            Timing::ForTheRecord => LONGEST_SILENCE,
            // The board cannot be covered here, so a clock that stopped would give a false best.
            Timing::ForABest => Duration::MAX,
        };
        even_if_interrupted(ask, || {
            self.game.change(|game| {
                game.spend(asked.elapsed().min(most));
                game.update_time();
            })
        })
    }

    fn may_leave(&mut self) -> Result<bool, Stop> {
        if self.game.save() || !self.game.is_at_risk() {
            return Ok(true);
        }
        let question = "This game is not saved. Leave it anyway?";
        self.arcade.console.confirm(question)
    }

    fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        Ok(self.arcade.console.say(line)?)
    }

    fn say_all(&mut self, lines: Vec<String>) -> Result<(), Stop> {
        Ok(self.arcade.console.say_all(lines)?)
    }

    fn show(&mut self, most_lines: usize) -> Result<(), Stop> {
        self.say_all(position(&self.game, most_lines))
    }

    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        let moves = self.game.session().move_count();
        let bookkeeping = self.arcade.config.bookkeeping;
        self.game.change(|game| game.set_bookkeeping(bookkeeping));
        if let Some(answer) = self.game.change(|game| marks::obey(game, line)) {
            // A game may turn the pencil's commands into moves.
            let has_moved = self.game.session().move_count() > moves;
            return if has_moved {
                self.answer(Reply::Moved)
            } else {
                self.say(answer)
            };
        }
        if let Some(lines) = self.game.session().clues().answer(line) {
            return self.say_all(lines);
        }
        let lines = match line.to_lowercase().as_str() {
            "help" | "?" => help(self.game.session()),
            "hint" => coaching::hint(&mut self.game),
            "odds" => coaching::odds(&mut self.game),
            "board" => return self.show(usize::MAX),
            word => {
                let request = self.request_for(line, word)?;
                return self.apply(request);
            }
        };
        self.say_all(lines)
    }

    /// Reads a line as an item of the game's menu, or else as a move. `word` is it in lower case.
    fn request_for(&mut self, line: &str, word: &str) -> Result<Request, Stop> {
        let controls = self.game.controls();
        if let Some(item) = controls
            .menu()
            .into_iter()
            .find(|item| is_chosen_by(item, word))
        {
            return Ok(Request::Follow(item.intent));
        }
        if controls.is_a_move(self.game.session().size().centre()) {
            return Ok(Request::Command(self.complete_cell(line.to_owned())?));
        }
        Ok(Request::Command(line.to_owned()))
    }

    fn apply(&mut self, request: Request) -> Result<(), Stop> {
        let known = self.game.session().discoveries();
        let reply = self.game.apply(request);
        self.answer(reply)?;

        let session = self.game.session();
        if session.discoveries().len() > known.len() {
            let history = self.arcade.history(&mut Vec::new());
            self.arcade
                .console
                .say_all(history.news_of_firsts_since(session, &known))?;
        }
        Ok(())
    }

    /// Shows the game's reply to a request.
    fn answer(&mut self, reply: Reply) -> Result<(), Stop> {
        match reply {
            Reply::Moved => {
                let message = self.game.session().message();
                self.arcade.console.say_all(message.lines())?;
                self.show(RECENT)
            }
            Reply::Warned(warning) => self.say(warning + " Type it again to play it anyway."),
            Reply::Ask(question) => self.ask(question),
            Reply::Refused(why) => self.say(why),
            // The commands for marks and for help word their own replies.
            _ => Ok(()),
        }
    }

    /// Puts a question that the game has for the player, and plays the answer.
    fn ask(&mut self, question: Question) -> Result<(), Stop> {
        match question {
            // This guards against a stray key. A typed line is deliberate, so the answer is yes.
            Question::YesOrNo { command, .. } => self.apply(Request::Command(command)),
            Question::Cell(read) => self.ask_cell(&read),
            Question::Name { read, .. } => self.ask_name(&read),
            // The prompt lists the menu.
            Question::Menu { .. } => Ok(()),
            Question::FileToSave => self.save_board(),
            Question::FileToLoad => self.load_board(),
        }
    }

    /// Asks for the column if only a row was given.
    fn complete_cell(&mut self, typed: String) -> Result<String, Stop> {
        let session = self.game.session();
        let (labels, size) = (session.labels(), session.size());
        if labels.parse_row(&typed).is_none_or(|row| row >= size.rows) {
            return Ok(typed);
        }
        let range = format!("{} to {}", labels.col(0), labels.col(size.cols - 1));
        let question = format!("Which column? ({range})");
        loop {
            let col = self.ask_timed(&question)?;
            let cell = format!("{typed} {col}");
            if labels.parse_within(&cell, size).is_ok() {
                return Ok(cell);
            }
            self.say(format!("That column is outside the board: use {range}."))?;
        }
    }

    /// Asks again and again, until the game accepts the cell or the player cancels.
    fn ask_cell(&mut self, read: &CellReader) -> Result<(), Stop> {
        loop {
            let question = "Which row? (Or type row and column together, or cancel.)";
            let typed = self.arcade.console.ask(question)?;
            if typed.eq_ignore_ascii_case("cancel") {
                return Ok(());
            }
            let typed = self.complete_cell(typed)?;
            match self.game.session().parse_cell(&typed).and_then(&**read) {
                Ok(intent) => return self.apply(Request::Follow(intent)),
                Err(why) => self.say(why)?,
            }
        }
    }

    fn ask_name(&mut self, read: &NameReader) -> Result<(), Stop> {
        loop {
            match read(&self.arcade.console.ask("What is its name?")?) {
                Ok(intent) => return self.apply(Request::Follow(intent)),
                Err(why) => self.say(why)?,
            }
        }
    }

    fn ask_for_file(&mut self, question: &str) -> Result<String, Stop> {
        let file = self.game.session().setup().mode.file;
        let example = file.map_or("", |kind| kind.usual_name);
        let question = format!("{question} (Such as {example})");
        self.arcade.console.ask(question)
    }

    fn save_board(&mut self) -> Result<(), Stop> {
        let folder = self.arcade.folder;
        let path = folder.typed_path(&self.ask_for_file("Save to which file?")?);
        let question = "That file exists. Replace it?";
        if folder.holds(&path) && !self.arcade.console.confirm(question)? {
            return Ok(());
        }
        let saved = folder.save(self.game.session(), &path);
        self.say(saved.unwrap_or_else(|fault| fault.to_string()))
    }

    fn load_board(&mut self) -> Result<(), Stop> {
        let typed = self.ask_for_file("Load which file?")?;
        let (setup, mut warnings) = (self.game.session().setup(), Vec::new());
        let folder = self.arcade.folder;
        let loaded = folder.load_like(
            setup,
            &folder.typed_path(&typed),
            fresh_seed(),
            &mut warnings,
        );
        self.arcade.console.say_all(warnings)?;
        let (record, news) = match loaded {
            Ok(loaded) => loaded,
            Err(fault) => return self.say(fault),
        };
        let left = std::mem::replace(&mut self.game, self.arcade.store.begin(record));
        let complaints = self.arcade.unsaved.leave(left);
        self.say_all(complaints)?;
        self.say(news)?;
        self.show(RECENT)
    }
}

/// The board, the first lines of each report, and the pencil marks.
pub fn position(game: &Playthrough, most_lines: usize) -> Vec<String> {
    let hindsight = game.session().hindsight_at_once();
    let mut lines = reports::position(game.session(), hindsight);
    for report in game.session().reports_with(hindsight) {
        lines.extend(reports::report(&report, most_lines));
    }
    lines.extend(marks::summary(game));
    lines
}

pub fn help(session: &Session) -> Vec<String> {
    let setup = session.setup();
    let rules = setup.game.rules_of(setup.mode);
    let about_the_controls = session.controls().help(setup.mode.has_coach);
    let mut lines = about_the_controls.first;
    lines.extend(rules.into_iter().map(String::from));
    lines.push(commands(session));
    lines.extend(about_the_controls.typed.into_iter().map(String::from));
    if let Some(portable) = setup.portable() {
        lines.extend([portable.introduction(), portable.text()].map(String::from));
    }
    lines
}

/// An item is chosen by its key or, if it asks for a cell, by the first word of its label.
fn is_chosen_by(item: &MenuItem, word: &str) -> bool {
    let takes_a_cell = matches!(item.intent, Intent::Ask(Question::Cell(_)));
    item.key.to_string() == word
        || (takes_a_cell && first_word(item.label).0.eq_ignore_ascii_case(word))
}
