//! From what the player asked for to a checked description of one game.

use std::collections::BTreeMap;

use super::description::{COLS, Game, Kind, Mode, Parameter, ROWS, RulesVersion, Standard};
use super::session::Session;
use crate::engine::board::{BoardPlan, Size, stable_hash};
use crate::engine::logic::LEVEL;
use crate::text::{self, Fault};

/// Values of parameters, by key.
pub type Numbers = BTreeMap<&'static str, usize>;

/// A game that is still being chosen. Anything may be missing or wrong.
#[derive(Debug, Clone)]
pub struct SetupDraft {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub rules: RulesVersion,
    /// What the player set. These beat `configured`.
    pub chosen: Numbers,
    /// What config.toml sets, by the name of the mode.
    pub configured: BTreeMap<&'static str, Numbers>,
    pub plan: Option<BoardPlan>,
}

/// Everything that decides a game, apart from its moves. Only [`SetupDraft::resolve`] makes one,
/// so every setup can be played.
#[derive(Debug, Clone)]
pub struct Setup {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub rules: RulesVersion,
    pub seed: u64,
    /// How many times this board was played before, by taking its replay.
    pub round: u32,
    numbers: Numbers,
    plan: Option<BoardPlan>,
}

impl SetupDraft {
    pub fn new(game: &'static Game, mode: &'static Mode) -> Self {
        Self {
            game,
            mode,
            rules: mode.rules,
            chosen: Numbers::new(),
            configured: BTreeMap::new(),
            plan: None,
        }
    }

    /// Switches mode, dropping what was chosen for the old one.
    pub fn set_mode(&mut self, mode: &'static Mode) {
        self.mode = mode;
        self.rules = mode.rules;
        self.chosen.clear();
        self.plan.take_if(|_| mode.file.is_none());
    }

    /// Drops the choices that change nothing, so that they follow a later change of size.
    pub fn forget_defaults(&mut self) {
        for parameter in self.mode.parameters() {
            if let Some(value) = self
                .chosen
                .remove(parameter.key)
                .filter(|&value| value != self.value(parameter))
            {
                self.chosen.insert(parameter.key, value);
            }
        }
    }

    /// The value that a board file fixes for this parameter.
    pub fn fixed_by_file(&self, parameter: &Parameter) -> Option<usize> {
        let plan = self.plan.as_ref()?;
        if *parameter == ROWS {
            Some(plan.size.rows)
        } else if *parameter == COLS {
            Some(plan.size.cols)
        } else if self.mode.file?.counted_by == Some(parameter) {
            Some(plan.pieces.len())
        } else {
            None
        }
    }

    /// The value in force.
    pub fn value(&self, parameter: &Parameter) -> usize {
        let configured = self
            .configured
            .get(self.mode.name)
            .and_then(|numbers| numbers.get(parameter.key));
        let set = self.chosen.get(parameter.key).or(configured).copied();
        self.fixed_by_file(parameter)
            .or(set)
            .unwrap_or_else(|| self.standard(parameter))
    }

    /// Sets a parameter, unless a board file has settled it.
    pub fn choose(&mut self, parameter: &Parameter, value: usize) -> Result<(), Fault> {
        if let (Some(fixed), Some(file)) = (self.fixed_by_file(parameter), self.mode.file) {
            let cause = format!(
                "the {} file decides `{}` ({fixed})",
                file.key, parameter.key
            );
            return Err(Fault::new(cause, "Leave out one or the other."));
        }
        self.chosen.insert(parameter.key, value);
        Ok(())
    }

    pub fn size(&self) -> Size {
        Size::new(self.value(&ROWS), self.value(&COLS))
    }

    fn standard(&self, parameter: &Parameter) -> usize {
        match self.mode.counts.iter().find(|(own, _)| *own == parameter) {
            Some(&(_, Standard::Always(value))) => value,
            Some(&(_, Standard::OnOwnSize(value))) if self.size() == self.mode.size => value,
            Some((_, Standard::OnOwnSize(_))) => 0,
            Some((_, Standard::OfLevel)) => self.own_board().1,
            None if *parameter == ROWS => self.own_board().0.rows,
            None => self.own_board().0.cols,
        }
    }

    /// The mode's size or, for a puzzle, the size and the pieces of the chosen level.
    fn own_board(&self) -> (Size, usize) {
        let of_level = self
            .mode
            .puzzle
            .and_then(|kind| kind.levels.get(self.value(&LEVEL).checked_sub(1)?));
        of_level.copied().unwrap_or((self.mode.size, 0))
    }

    pub fn resolve(&self, seed: u64) -> Result<Setup, Fault> {
        let setup = self.unchecked(seed)?;
        (self.mode.check)(&setup)?;
        Ok(setup)
    }

    /// For a board that the mode does not have to make.
    pub fn unchecked(&self, seed: u64) -> Result<Setup, Fault> {
        let mut numbers = Numbers::new();
        for parameter in self.mode.parameters() {
            numbers.insert(
                parameter.key,
                parameter.parse(&self.value(parameter).to_string())?,
            );
        }
        if let Some(plan) = &self.plan
            && (self.mode.file.is_none() || !plan.pieces.keys().all(|&c| plan.size.contains(c)))
        {
            return Err(Fault::new(
                "the board does not suit the game",
                "Check where it came from.",
            ));
        }
        Ok(Setup {
            game: self.game,
            mode: self.mode,
            rules: self.rules,
            seed,
            round: 0,
            numbers,
            plan: self.plan.clone(),
        })
    }
}

impl Setup {
    /// Fresh seeds stay below this, which keeps codes short.
    pub const SHORT_SEEDS: usize = 1 << 28;

    pub fn start(self) -> Session {
        (self.mode.start)(self)
    }

    pub fn value(&self, parameter: &Parameter) -> usize {
        self.numbers.get(parameter.key).copied().unwrap_or(0)
    }

    pub fn size(&self) -> Size {
        Size::new(self.value(&ROWS), self.value(&COLS))
    }

    pub fn plan(&self) -> Option<&BoardPlan> {
        self.plan.as_ref()
    }

    pub fn is_contest(&self) -> bool {
        self.mode.kind == Kind::Contest
    }

    /// The same for all games that hide the same things, whatever their mode or round.
    pub fn board_id(&self) -> u64 {
        let Size { rows, cols } = self.size();
        let source = match &self.plan {
            Some(plan) => plan
                .pieces
                .keys()
                .map(|c| format!("{},{} ", c.row, c.col))
                .collect(),
            None => match self.mode.puzzle {
                Some(kind) => format!(
                    "puzzle {} {} {}",
                    self.value(&LEVEL),
                    self.value(kind.pieces),
                    self.seed
                ),
                None => self.seed.to_string(),
            },
        };
        stable_hash(&format!("{} {rows} {cols} {source}", self.game.key))
    }

    /// A request for another game like this one.
    pub fn draft(&self) -> SetupDraft {
        let (chosen, plan) = (self.numbers.clone(), self.plan.clone());
        SetupDraft {
            chosen,
            plan,
            ..SetupDraft::new(self.game, self.mode)
        }
    }

    /// `None` unless it is a puzzle.
    pub fn level(&self) -> Option<usize> {
        self.numbers.get(LEVEL.key).copied()
    }

    /// "classic · 9×9" or "puzzle · level 2", with any number that is not standard: "· pirates 3".
    pub fn variant(&self) -> String {
        let mut standard = SetupDraft::new(self.game, self.mode);
        let mut parts = vec![self.mode.name.to_owned()];
        if let Some(level) = self.level() {
            standard.chosen.insert(LEVEL.key, level);
            parts.push(format!("level {level}"));
        }
        if self.level().is_none() || standard.size() != self.size() {
            parts.push(self.size().to_string());
        }
        standard
            .chosen
            .extend([(ROWS.key, self.size().rows), (COLS.key, self.size().cols)]);
        for parameter in self.mode.parameters() {
            if standard.value(parameter) != self.value(parameter) {
                parts.push(format!(
                    "{} {}",
                    parameter.key,
                    parameter.show(self.value(parameter))
                ));
            }
        }
        parts.join(" · ")
    }

    /// "7 digs".
    pub fn score(&self, score: usize) -> String {
        text::count(score, self.game.unit_of(self.mode.name))
    }
}
