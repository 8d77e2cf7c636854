//! Plays one game line by line.

use super::console::{Console, Stop};
use super::reports;
use crate::catalog::GAMES;
use crate::engine::code;
use crate::engine::controls::{Effect, Question, Steering};
use crate::engine::game::{BoardFile, Game};
use crate::engine::grid::Direction;
use crate::engine::record::Record;
use crate::engine::scene::Aids;
use crate::engine::session::Session;
use crate::store::{self, AutosavedGame, GameStore, boards};
use crate::text::{Fault, percent};

pub const NO_COACH: &str = "There is nothing to give a hint about in this mode.";

/// How many lines of a list are repeated after every move. `board` gives them all.
const RECENT: usize = 12;

pub fn commands(game: &Game) -> String {
    format!("Type {}. At any time: help, board, hint or quit.", game.commands)
}

pub struct Table<'a, 'c> {
    pub console: &'a mut Console<'c>,
    pub store: &'a GameStore,
    pub autosaved: AutosavedGame,
}

impl Table<'_, '_> {
    /// Plays to the end of the game, or until the player asks for the menu.
    pub fn play(&mut self) -> Result<(), Stop> {
        let (session, setup) = (self.autosaved.session(), self.autosaved.session().setup());
        let code = code::encode(GAMES, setup).map(|code| format!(" Code {code}"));
        self.console.say(format!(
            "{}, {}.{}",
            setup.game.title,
            setup.variant(),
            code.unwrap_or_default()
        ))?;
        self.console.say(commands(setup.game))?;
        self.console.say(session.message())?;
        self.show(RECENT)?;
        while !self.session().status().is_over() {
            let line = self.console.ask(self.prompt())?;
            if line.eq_ignore_ascii_case("menu") {
                let is_safe = self.autosaved.is_on_disk() || self.session().move_count() == 0;
                if is_safe || self.console.confirm("This game is not saved. Leave it anyway?")? {
                    break;
                }
                continue;
            }
            self.obey(&line)?;
            self.console.say_all(self.autosaved.take_complaint())?;
        }
        Ok(())
    }

    fn session(&self) -> &Session {
        self.autosaved.session()
    }

    fn prompt(&self) -> String {
        let controls = self.session().controls();
        let own = controls.commands.iter().map(|c| format!("{} {}", c.key.to_uppercase(), c.label));
        let steps = match controls.steering {
            Steering::Aim { verb } => return format!("Where do you {verb}?"),
            Steering::Survey => Vec::new(),
            Steering::Walk(command) => {
                [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
                    .map(|way| format!("{} {}", command(way).to_uppercase(), way.to_string()))
                    .to_vec()
            }
        };
        format!("Choose: {}.", steps.into_iter().chain(own).collect::<Vec<_>>().join(", "))
    }

    fn show(&mut self, list_lines: usize) -> Result<(), Stop> {
        let scene = self.session().scene(Aids::Hidden);
        self.console.say_all(reports::board(&scene.board, self.session().setup().game.labels))?;
        Ok(self
            .console
            .say_all(scene.panels.iter().map(|panel| reports::panel(panel, list_lines)))?)
    }

    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        let setup = self.session().setup().clone();
        let controls = self.session().controls();
        let word = line.to_lowercase();
        let effect = controls.commands.into_iter().find(|command| match command.effect {
            Effect::Ask(question) if question.verb == word => true,
            _ => command.key.to_string() == word,
        });
        match (word.as_str(), effect.map(|command| command.effect), setup.mode.file) {
            ("help" | "?", ..) => {
                self.console.say_all(setup.game.rules_of(setup.mode))?;
                self.console.say(commands(setup.game))?;
                Ok(self.console.say(
                    "Also: odds for the coach's figures, and menu to leave the game for later.",
                )?)
            }
            ("board", ..) => self.show(usize::MAX),
            ("hint" | "odds", ..) => self.coach(word == "odds"),
            (_, Some(Effect::Play(command) | Effect::Confirm { command, .. }), _) => {
                self.attempt(command).map(drop)
            }
            (_, Some(Effect::Ask(question)), _) => self.fill_in(question),
            (_, Some(Effect::Unavailable(why)), _) => Ok(self.console.say(why)?),
            (_, Some(Effect::SaveBoard), Some(kind)) => self.save_board(kind),
            (_, Some(Effect::LoadBoard), Some(kind)) => self.load_board(kind),
            _ if matches!(controls.steering, Steering::Aim { .. }) => {
                let cell = self.complete_cell(line.to_owned())?;
                self.attempt(&cell).map(drop)
            }
            _ => self.attempt(line).map(drop),
        }
    }

    /// Plays a command and says what came of it. Returns whether it was accepted.
    fn attempt(&mut self, command: &str) -> Result<bool, Stop> {
        let played = self.autosaved.play(command);
        match &played {
            Ok(()) => {
                self.console.say(self.session().message())?;
                self.show(RECENT)?;
            }
            Err(why) => self.console.say(why)?,
        }
        Ok(played.is_ok())
    }

    /// Asks for the column if only a row was given.
    fn complete_cell(&mut self, typed: String) -> Result<String, Stop> {
        let (labels, size) = (self.session().setup().game.labels, self.session().setup().size());
        if labels.parse_row(&typed).is_none_or(|row| row >= size.rows) {
            return Ok(typed);
        }
        loop {
            let range = format!("{} to {}", labels.col(0), labels.col(size.cols - 1));
            let cell = format!("{typed} {}", self.console.ask(format!("Which column? ({range})"))?);
            if labels.parse(&cell).is_some_and(|cell| size.contains(cell)) {
                return Ok(cell);
            }
            self.console.say(format!("That column is outside the board: use {range}."))?;
        }
    }

    /// Asks for each field again and again until it is valid.
    fn fill_in(&mut self, question: Question) -> Result<(), Stop> {
        let cell = loop {
            let typed =
                self.console.ask("Which row? (Or type row and column together, or cancel.)")?;
            if typed.eq_ignore_ascii_case("cancel") {
                return Ok(());
            }
            let cell = self.complete_cell(typed)?;
            match self.session().check_cell(question, &cell) {
                Ok(cell) => break cell,
                Err(why) => self.console.say(why)?,
            }
        };
        loop {
            let name = if question.needs_name {
                self.console.ask_for_text("What is its name?")?
            } else {
                String::new()
            };
            if self.attempt(&question.command(cell, &name))? || !question.needs_name {
                return Ok(());
            }
        }
    }

    fn coach(&mut self, wants_odds: bool) -> Result<(), Stop> {
        self.autosaved.mark_assisted();
        let Some(advice) = self.session().clone().advise() else {
            return Ok(self.console.say(NO_COACH)?);
        };
        if !wants_odds {
            return Ok(self
                .console
                .say(format!("Hint: {} Type {}", advice.reason, advice.choice.command))?);
        }
        let labels = self.session().setup().game.labels;
        let quality = if advice.exact { "Exact" } else { "Estimated" };
        let layers = [
            (format!("{quality} {} odds:", advice.sought), Some(advice.odds)),
            ("Risk:".into(), advice.risk),
        ];
        for (title, chances) in layers {
            let Some(chances) = chances else { continue };
            self.console.say(title)?;
            self.console.say_all(reports::labelled(chances.size(), labels, |cell| {
                percent(chances[cell])
            }))?;
        }
        Ok(())
    }

    fn save_board(&mut self, kind: &BoardFile) -> Result<(), Stop> {
        let path = boards::typed_path(
            &self.console.ask(format!("Save to which file? (Such as {})", kind.usual_name))?,
        );
        if path.exists() && !self.console.confirm("That file exists. Replace it?")? {
            return Ok(());
        }
        let saved = boards::save(self.autosaved.session(), &path);
        Ok(self.console.say(saved.unwrap_or_else(|fault| fault.to_string()))?)
    }

    fn load_board(&mut self, kind: &BoardFile) -> Result<(), Stop> {
        let path = boards::typed_path(
            &self.console.ask(format!("Load which file? (Such as {})", kind.usual_name))?,
        );
        let mut warnings: Vec<Fault> = Vec::new();
        let mut request = self.session().setup().request();
        let setup = boards::load_typed(&mut request, &path, &mut warnings)
            .and_then(|()| request.resolve(store::fresh_seed()));
        self.console.say_all(warnings)?;
        match setup {
            Ok(setup) => {
                self.autosaved = self.store.begin(Record::new(setup));
                self.console.say(format!("Loaded {}.", path.display()))?;
                self.show(RECENT)
            }
            Err(fault) => Ok(self.console.say(fault)?),
        }
    }
}
