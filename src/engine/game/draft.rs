//! A game that is still being chosen, by flags, config.toml or a dialog.

use std::collections::BTreeMap;

use super::description::Game;
use super::mode::Mode;
use super::parameter::{COLS, FIRST_LEVEL, LEVEL, Parameter, ROWS};
use super::recipe::{Numbers, Recipe, RulesVersion};
use super::session::Session;
use super::setup::Setup;
use crate::engine::board::{BoardSource, Size};
use crate::text::Fault;

/// How many seeds a random puzzle may take. Standard counts fail only on a board that is too small
/// for its level. The player's own may fail anywhere, and slowly, so they are given up sooner.
const SEEDS_FOR_STANDARD_COUNTS: u64 = 500;
const SEEDS_FOR_OWN_COUNTS: u64 = 8;

/// Anything in it may be missing or wrong, until [`SetupDraft::resolve`] has checked it.
#[derive(Debug, Clone)]
pub struct SetupDraft {
    pub game: &'static Game,
    pub mode: &'static Mode,
    rules: RulesChoice,
    /// What the player set. These beat `configured`.
    pub chosen: Numbers,
    /// What config.toml sets, by the name of the mode.
    pub configured: BTreeMap<&'static str, Numbers>,
    pub board: BoardSource,
}

#[derive(Debug, Clone, Copy)]
enum RulesChoice {
    /// A draft starts with the first, so that a seed that a player names keeps its board.
    Version(RulesVersion),
    /// For a board that will be random, in whichever mode.
    Newest,
}

impl SetupDraft {
    pub fn new(game: &'static Game, mode: &'static Mode) -> Self {
        Self {
            game,
            mode,
            rules: RulesChoice::Version(RulesVersion::FIRST),
            chosen: Numbers::new(),
            configured: BTreeMap::new(),
            board: BoardSource::Seed,
        }
    }

    /// A mode's standard board, at a level if it has levels.
    pub fn standard(game: &'static Game, mode: &'static Mode, level: Option<usize>) -> Self {
        let mut draft = Self::new(game, mode);
        draft.chosen.extend(level.map(|level| (LEVEL.key, level)));
        draft
    }

    /// Another game like that of a setup. A map or a world carries over, and a puzzle does not.
    pub fn like(setup: &Setup) -> Self {
        let mut draft = Self::new(setup.game, setup.mode).with_newest_rules();
        // A drawn puzzle may have a size that cannot be dealt.
        if setup.board.is_drawn() {
            return draft;
        }
        let plan = setup.board.plan().cloned();
        draft.board = plan.map_or(BoardSource::Seed, BoardSource::Placed);
        draft.chosen = setup.numbers.clone();
        // A size that only came with the level is not kept, if newer rules give the level another.
        let newest = |level| setup.mode.standard_size(draft.rules(), level);
        if setup.is_standard
            && setup
                .level()
                .is_some_and(|level| newest(level) != setup.size())
        {
            draft
                .chosen
                .retain(|key, _| ![ROWS.key, COLS.key].contains(key));
        }
        draft
    }

    pub fn with_rules(self, rules: RulesVersion) -> Self {
        let rules = RulesChoice::Version(rules);
        Self { rules, ..self }
    }

    pub fn with_newest_rules(self) -> Self {
        let rules = RulesChoice::Newest;
        Self { rules, ..self }
    }

    pub fn rules(&self) -> RulesVersion {
        match self.rules {
            RulesChoice::Version(rules) => rules,
            RulesChoice::Newest => self.mode.newest_rules(),
        }
    }

    /// Switches mode, dropping what was chosen for the old one.
    pub fn set_mode(&mut self, mode: &'static Mode) {
        let file_of = |mode: &Mode| mode.file.map(|kind| kind.usual_name);
        let takes_the_same_file = file_of(mode).is_some() && file_of(mode) == file_of(self.mode);
        self.mode = mode;
        self.chosen.clear();
        if !takes_the_same_file {
            self.board = BoardSource::Seed;
        }
    }

    /// Goes back to a board from a seed, dropping the numbers that came with a map or a world.
    pub fn leave_the_board(&mut self) {
        for parameter in self.mode.parameters() {
            if self.fixed_by_board(parameter).is_some() {
                self.chosen.remove(parameter.key);
            }
        }
        self.board = BoardSource::Seed;
    }

    /// Drops the choices that change nothing, so that they follow a later change of size.
    pub fn forget_defaults(&mut self) {
        for parameter in self.mode.parameters() {
            if let Some(value) = self.chosen.remove(parameter.key)
                && value != self.value(parameter)
            {
                self.chosen.insert(parameter.key, value);
            }
        }
    }

    /// The value that a map, a world or a drawing fixes for this parameter.
    pub fn fixed_by_board(&self, parameter: &Parameter) -> Option<usize> {
        let size = match &self.board {
            BoardSource::Placed(plan) => plan.size,
            BoardSource::Drawn(drawing) => drawing.size,
            BoardSource::Seed | BoardSource::Dealt(_) => return None,
        };
        if *parameter == ROWS {
            Some(size.rows)
        } else if *parameter == COLS {
            Some(size.cols)
        } else if self.mode.file?.counted_by == Some(parameter) {
            Some(self.board.plan()?.pieces.len())
        } else {
            None
        }
    }

    /// The value in force: the board's, or else the player's, the config's or the standard one.
    pub fn value(&self, parameter: &Parameter) -> usize {
        let value = self
            .fixed_by_board(parameter)
            .or_else(|| self.set_value(parameter));
        value.unwrap_or_else(|| self.standard_value(parameter))
    }

    /// What the player or the config has set. On a square board, either side stands for both.
    fn set_value(&self, parameter: &Parameter) -> Option<usize> {
        let is_side = *parameter == ROWS || *parameter == COLS;
        let mut keys = vec![parameter.key];
        if is_side
            && self
                .mode
                .levels
                .as_ref()
                .is_some_and(|levels| levels.is_square)
        {
            keys.extend([ROWS.key, COLS.key]);
        }
        let mut sources = [Some(&self.chosen), self.configured.get(self.mode.name)]
            .into_iter()
            .flatten();
        sources.find_map(|numbers| keys.iter().find_map(|key| numbers.get(key).copied()))
    }

    /// Sets a parameter, unless a board file has settled it.
    pub fn choose(&mut self, parameter: &Parameter, value: usize) -> Result<(), Fault> {
        if let (Some(fixed), Some(file)) = (self.fixed_by_board(parameter), self.mode.file) {
            let (file, key) = (file.key, parameter.key);
            let cause = format!("the {file} file decides `{key}` ({fixed})");
            return Err(Fault::new(cause, "Leave out one or the other."));
        }
        if self.mode.parameter(parameter.key).is_none() {
            let cause = format!("{} has no `{}` to set", self.game.title, parameter.key);
            return Err(Fault::new(cause, "Leave it out."));
        }
        if *parameter == LEVEL && self.board.is_drawn() {
            return Err(Fault::new(
                "a puzzle from a file has no level",
                "Leave out one or the other.",
            ));
        }
        self.chosen.insert(parameter.key, value);
        Ok(())
    }

    /// `None` in a mode that has no level to set.
    pub fn level(&self) -> Option<usize> {
        self.mode
            .parameter(LEVEL.key)
            .map(|level| self.value(level))
    }

    pub fn size(&self) -> Size {
        if !self.mode.can_be_sized {
            return self.mode.size;
        }
        Size::new(self.value(&ROWS), self.value(&COLS))
    }

    fn standard_value(&self, parameter: &Parameter) -> usize {
        let level = self.set_value(&LEVEL).unwrap_or(FIRST_LEVEL);
        let size = self.mode.standard_size(self.rules(), level);
        match self.mode.counts.iter().find(|(own, _)| *own == parameter) {
            Some(&(_, standard)) => self.mode.standard_count(standard, level, self.size()),
            None if *parameter == ROWS => size.rows,
            None => size.cols,
        }
    }

    /// Checks every choice. This deals no board, so it is always quick.
    pub fn resolve(&self, seed: u64) -> Result<Setup, Fault> {
        let mut numbers = Numbers::new();
        for parameter in self.mode.parameters() {
            let value = parameter.parse(&self.value(parameter).to_string())?;
            numbers.insert(parameter.key, value);
        }
        let suits_the_mode = match &self.board {
            BoardSource::Seed => true,
            BoardSource::Dealt(_) | BoardSource::Drawn(_) => self.mode.deal.is_some(),
            BoardSource::Placed(plan) => {
                self.mode.file.is_some()
                    && self.mode.deal.is_none()
                    && plan.pieces.keys().all(|&cell| plan.size.contains(cell))
            }
        };
        if !suits_the_mode {
            let cause = "the board does not suit the game";
            return Err(Fault::new(cause, "Check where it came from."));
        }
        let recipe = Recipe {
            mode_name: self.mode.name,
            rules: self.rules(),
            seed,
            round: 0,
            size: self.size(),
            numbers,
            is_standard: self.mode.parameters().all(|own| self.is_standard(own)),
            board: self.board.clone(),
            island: None,
        };
        (self.mode.check)(&recipe)?;
        Ok(Setup {
            game: self.game,
            mode: self.mode,
            recipe,
        })
    }

    pub fn start(&self, seed: u64) -> Result<Session, Fault> {
        Session::start(self.resolve(seed)?)
    }

    /// For a random seed. Nobody expects a certain board of it, so it gets the newest rules, and
    /// one that gives no puzzle gives way to the next.
    pub fn start_fresh(&self, seed: u64) -> Result<Session, Fault> {
        let draft = self.clone().with_newest_rules();
        let setup = draft.resolve(seed)?;
        let needs_dealing = setup.needs_dealing();
        let first = Session::start(setup);
        if first.is_ok() || !needs_dealing {
            return first;
        }
        // The numbers have been checked, so all that can fail is the search for a puzzle.
        let next_of = |seeds| (1..seeds).find_map(|n| draft.start(seed.wrapping_add(n)).ok());
        match self.level() {
            Some(level) if self.has_standard_counts() => {
                next_of(SEEDS_FOR_STANDARD_COUNTS).ok_or_else(|| too_small(draft.size(), level))
            }
            _ => next_of(SEEDS_FOR_OWN_COUNTS).map_or(first, Ok),
        }
    }

    /// Whether nothing but the size and the level has been changed.
    pub fn has_standard_counts(&self) -> bool {
        let mut counts = self.mode.counts.iter();
        counts.all(|&(count, _)| self.is_standard(count))
    }

    fn is_standard(&self, parameter: &Parameter) -> bool {
        *parameter == LEVEL || self.value(parameter) == self.standard_value(parameter)
    }
}

pub fn too_small(size: Size, level: usize) -> Fault {
    let cause = format!("{size} is too small for a puzzle of level {level}");
    Fault::new(cause, "Use a larger board, or a lower level.")
}

/// The same board again, as the mode's replay question offers it.
pub fn replay(game: &Session) -> Result<Session, Fault> {
    let mut draft = SetupDraft::like(game.setup()).with_rules(game.setup().rules);
    if let Some(plan) = game.world().built() {
        draft.board = BoardSource::Placed(plan);
    }
    let mut setup = draft.resolve(game.setup().seed)?;
    setup.round = game.setup().round.wrapping_add(1);
    Session::start(setup)
}
