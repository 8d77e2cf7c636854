//! Plays one game line by line.

use super::console::{Console, Stop};
use super::{marks, reports};
use crate::catalog::games;
use crate::engine::board::{Cell, Grid, Mark};
use crate::engine::coaching::{Advice, HintStage};
use crate::engine::formats::{Record, code};
use crate::engine::game::{Session, Setup, SetupDraft};
use crate::engine::rules::{CellReader, Intent, MenuItem, NameReader, Question, World};
use crate::store::{self, AutosavedGame, GameStore, UnsavedGames, boards};
use crate::text::{Fault, first_word, percent};

pub const NO_COACH: &str = "There is nothing to give a hint about in this mode.";

/// How many lines of a list are repeated after every move. `board` gives them all.
const RECENT: usize = 12;

pub fn commands(setup: &Setup) -> String {
    let moves = setup.mode.commands.replace("CELL", &setup.example_cell());
    format!("Type {moves}. At any time: help, board, hint or quit.")
}

pub struct PlainGame<'a, 'c> {
    pub console: &'a mut Console<'c>,
    pub store: &'a GameStore,
    pub unsaved: &'a mut UnsavedGames,
    pub autosaved: AutosavedGame,
    /// A crossed-out cell that has been typed once.
    pub warned_of: Option<Cell>,
    /// After how many moves a hint was last asked for, and how much of it has been told.
    pub hint_told: Option<(usize, HintStage)>,
}

impl PlainGame<'_, '_> {
    /// Plays to the end of the game, or until the player asks for the menu.
    pub fn play(&mut self) -> Result<(), Stop> {
        let (session, setup) = (self.autosaved.session(), self.autosaved.session().setup());
        let code = code::encode(games(), setup).map(|code| format!(" Code {code}"));
        self.console.say(format!(
            "{}, {}.{}",
            setup.game.title,
            setup.variant(),
            code.unwrap_or_default()
        ))?;
        self.console.say(commands(setup))?;
        self.console.say(session.message())?;
        self.show(RECENT)?;
        self.console.say_all(self.autosaved.take_complaint())?;
        while !self.session().status().is_over() {
            let line = self.console.ask(self.prompt())?;
            if line.eq_ignore_ascii_case("menu") {
                let is_safe = self.autosaved.save() || !self.autosaved.is_at_risk();
                if is_safe
                    || self
                        .console
                        .confirm("This game is not saved. Leave it anyway?")?
                {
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
        let menu = self.session().world().map(World::menu).unwrap_or_default();
        if menu.is_empty() {
            return format!("Where do you {}?", self.session().setup().game.verb);
        }
        let choices: Vec<String> = menu
            .iter()
            .map(|item| format!("{} {}", item.key.to_uppercase(), item.label))
            .collect();
        format!("Choose: {}.", choices.join(", "))
    }

    fn show(&mut self, most_lines: usize) -> Result<(), Stop> {
        let labels = self.session().labels();
        self.console
            .say_all(reports::board(&self.session().letters(), labels))?;
        for report in self.session().reports() {
            self.console
                .say(reports::in_one_line(&report, most_lines))?;
        }
        Ok(self.console.say_all(marks::summary(&self.autosaved))?)
    }

    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        if let Some(answer) = marks::obey(&mut self.autosaved, line) {
            return Ok(self.console.say(answer)?);
        }
        match line.to_lowercase().as_str() {
            "help" | "?" => self.help(),
            "board" => self.show(usize::MAX),
            "hint" => self.hint(),
            "odds" => self.odds(),
            word => {
                let menu = self.session().world().map(World::menu).unwrap_or_default();
                if menu.is_empty() {
                    let cell = self.complete_cell(line.to_owned())?;
                    return self.aim(&cell);
                }
                match menu.into_iter().find(|item| is_chosen_by(item, word)) {
                    Some(item) => self.follow(item.intent),
                    None => self.attempt(line),
                }
            }
        }
    }

    fn help(&mut self) -> Result<(), Stop> {
        let setup = self.autosaved.session().setup();
        self.console.say_all(setup.game.rules_of(setup.mode))?;
        self.console.say(commands(setup))?;
        self.console.say(marks::HELP)?;
        Ok(self.console.say("Also: odds for the coach's figures, and menu to leave the game for later. A hint or the odds mark a game as assisted.")?)
    }

    fn follow(&mut self, intent: Intent) -> Result<(), Stop> {
        match intent {
            // A typed line is deliberate enough.
            Intent::Play(command)
            | Intent::Ask(Question::YesOrNo { command, .. })
            | Intent::Warn { command, .. } => self.attempt(command.as_str()),
            Intent::Ask(Question::Cell { read, .. }) => self.ask_cell(&read),
            Intent::Ask(Question::Name { read, .. }) => self.ask_name(&read),
            Intent::Ask(Question::Menu { .. }) => Ok(()),
            Intent::Refuse(why) => Ok(self.console.say(why)?),
            Intent::Ask(Question::FileToSave) => self.save_board(),
            Intent::Ask(Question::FileToLoad) => self.load_board(),
        }
    }

    /// Plays a cell. One that the player has crossed out must be typed twice.
    fn aim(&mut self, typed: &str) -> Result<(), Stop> {
        let cell = self.session().parse_cell(typed).ok();
        let is_crossed_out =
            cell.is_some_and(|cell| self.autosaved.mark_at(cell) == Some(Mark::Cross));
        if is_crossed_out && self.warned_of != cell {
            self.warned_of = cell;
            return Ok(self
                .console
                .say("You crossed that cell out. Type it again to play it anyway.")?);
        }
        self.warned_of = None;
        self.attempt(typed)
    }

    /// Plays a command and says what came of it.
    fn attempt(&mut self, command: &str) -> Result<(), Stop> {
        if let Err(why) = self.autosaved.play(command) {
            return Ok(self.console.say(why)?);
        }
        self.console.say(self.session().message())?;
        self.show(RECENT)
    }

    /// Asks for the column if only a row was given.
    fn complete_cell(&mut self, typed: String) -> Result<String, Stop> {
        let (labels, size) = (self.session().labels(), self.session().setup().size());
        if labels.parse_row(&typed).is_none_or(|row| row >= size.rows) {
            return Ok(typed);
        }
        loop {
            let range = format!("{} to {}", labels.col(0), labels.col(size.cols - 1));
            let cell = format!(
                "{typed} {}",
                self.console.ask(format!("Which column? ({range})"))?
            );
            if labels.parse(&cell).is_some_and(|cell| size.contains(cell)) {
                return Ok(cell);
            }
            self.console
                .say(format!("That column is outside the board: use {range}."))?;
        }
    }

    /// This and the next ask again and again until the answer will do.
    fn ask_cell(&mut self, read: &CellReader) -> Result<(), Stop> {
        loop {
            let typed = self
                .console
                .ask("Which row? (Or type row and column together, or cancel.)")?;
            if typed.eq_ignore_ascii_case("cancel") {
                return Ok(());
            }
            let typed = self.complete_cell(typed)?;
            match self
                .session()
                .parse_cell(&typed)
                .and_then(|cell| read(cell))
            {
                Ok(intent) => return self.follow(intent),
                Err(why) => self.console.say(why)?,
            }
        }
    }

    fn ask_name(&mut self, read: &NameReader) -> Result<(), Stop> {
        loop {
            match read(&self.console.ask_for_text("What is its name?")?) {
                Ok(intent) => return self.follow(intent),
                Err(why) => self.console.say(why)?,
            }
        }
    }

    fn advice(&mut self) -> Result<Option<Advice>, Stop> {
        let advice = self.session().clone().coach().advise();
        match advice {
            Some(_) => self.autosaved.mark_assisted(),
            None => self.console.say(NO_COACH)?,
        }
        Ok(advice)
    }

    fn hint(&mut self) -> Result<(), Stop> {
        let Some(advice) = self.advice()? else {
            return Ok(());
        };
        self.console.say_all(
            self.autosaved
                .wrong_mark(&advice)
                .map(|(_, sentence)| sentence),
        )?;
        let moves = self.session().move_count();
        let stage = match self.hint_told {
            Some((asked_after, told)) if asked_after == moves => told.next(),
            _ => advice.first_stage(),
        };
        self.hint_told = Some((moves, stage));
        let (heading, words) = advice.told(stage);
        let more = match (stage, advice.proof()) {
            (HintStage::Question, Some(deduction)) if deduction.clues.len() > 1 => {
                format!(
                    "The lit clues are {}. Type hint for more.",
                    self.session().labels().names(deduction.clues.clone())
                )
            }
            (HintStage::Answer, _) => format!("Type {}", advice.choice.command),
            _ => "Type hint for more.".into(),
        };
        Ok(self.console.say(format!("{heading}: {words} {more}"))?)
    }

    fn odds(&mut self) -> Result<(), Stop> {
        if !self.session().setup().mode.has_odds() {
            return Ok(self.console.say(
                "A puzzle has one solution, so there are no odds. Ask for a hint instead.",
            )?);
        }
        let Some(advice) = self.advice()? else {
            return Ok(());
        };
        let labels = self.session().labels();
        let table = |chances: &Grid<f64>| {
            reports::labelled(chances.size(), labels, |cell| percent(chances[cell]))
        };
        let Some(odds) = advice.odds() else {
            return Ok(());
        };
        let quality = if odds.exact { "Exact" } else { "Estimated" };
        self.console
            .say(format!("{quality} {} odds:", odds.sought))?;
        self.console.say_all(table(&odds.chances))?;
        if let Some(risk) = &odds.risk {
            self.console.say("Risk:")?;
            self.console.say_all(table(risk))?;
        }
        Ok(())
    }

    fn save_board(&mut self) -> Result<(), Stop> {
        let Some(kind) = self.session().setup().mode.file else {
            return Ok(());
        };
        let path = boards::typed_path(
            &self
                .console
                .ask(format!("Save to which file? (Such as {})", kind.usual_name))?,
        );
        if path.exists() && !self.console.confirm("That file exists. Replace it?")? {
            return Ok(());
        }
        let saved = boards::save(self.autosaved.session(), &path);
        Ok(self
            .console
            .say(saved.unwrap_or_else(|fault| fault.to_string()))?)
    }

    fn load_board(&mut self) -> Result<(), Stop> {
        let Some(kind) = self.session().setup().mode.file else {
            return Ok(());
        };
        let path = boards::typed_path(
            &self
                .console
                .ask(format!("Load which file? (Such as {})", kind.usual_name))?,
        );
        let mut warnings: Vec<Fault> = Vec::new();
        let mut draft = SetupDraft::like(self.session().setup());
        let setup = boards::load_typed(&mut draft, &path, &mut warnings)
            .and_then(|()| draft.start_fresh(store::fresh_seed()));
        self.console.say_all(warnings)?;
        match setup {
            Ok(setup) => {
                let left =
                    std::mem::replace(&mut self.autosaved, self.store.begin(Record::new(setup)));
                self.console.say_all(self.unsaved.leave(left))?;
                self.console.say(format!("Loaded {}.", path.display()))?;
                self.show(RECENT)
            }
            Err(fault) => Ok(self.console.say(fault)?),
        }
    }
}

/// By its key or, if it asks for a cell, by the first word of its label.
fn is_chosen_by(item: &MenuItem, word: &str) -> bool {
    let takes_a_cell = matches!(item.intent, Intent::Ask(Question::Cell { .. }));
    item.key.to_string() == word
        || (takes_a_cell && first_word(item.label).0.eq_ignore_ascii_case(word))
}
