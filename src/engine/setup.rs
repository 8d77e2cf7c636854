//! From what the player asked for to a checked description of one game.

use std::collections::BTreeMap;

use super::dice::stable_hash;
use super::game::{COLS, Game, Kind, Mode, Parameter, ROWS, RulesVersion, Standard};
use super::grid::{Cell, Size};
use super::session::Session;
use crate::text::{self, Fault};

/// Values of parameters, by key.
pub type Numbers = BTreeMap<&'static str, usize>;

/// A board that came from a file or a builder instead of a seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardPlan {
    pub size: Size,
    /// What stands on the board, with its name where it has one.
    pub pieces: BTreeMap<Cell, String>,
}

/// A game that is still being chosen. Anything may be missing or wrong.
#[derive(Debug, Clone)]
pub struct Request {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub rules: RulesVersion,
    /// What the player set. These beat `configured`.
    pub chosen: Numbers,
    /// What config.toml sets, by the name of the mode.
    pub configured: BTreeMap<&'static str, Numbers>,
    pub plan: Option<BoardPlan>,
}

/// Everything that decides a game, apart from its moves. Only [`Request::resolve`] makes one,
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

impl Request {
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
            if let Some(value) =
                self.chosen.remove(parameter.key).filter(|&value| value != self.value(parameter))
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
        let configured =
            self.configured.get(self.mode.name).and_then(|numbers| numbers.get(parameter.key));
        let set = self.chosen.get(parameter.key).or(configured).copied();
        self.fixed_by_file(parameter).or(set).unwrap_or_else(|| self.standard(parameter))
    }

    /// Sets a parameter, unless a board file has settled it.
    pub fn choose(&mut self, parameter: &Parameter, value: usize) -> Result<(), Fault> {
        if let (Some(fixed), Some(file)) = (self.fixed_by_file(parameter), self.mode.file) {
            let cause = format!("the {} file decides `{}` ({fixed})", file.key, parameter.key);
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
            Some(_) => 0,
            None if *parameter == ROWS => self.mode.size.rows,
            None => self.mode.size.cols,
        }
    }

    pub fn resolve(&self, seed: u64) -> Result<Setup, Fault> {
        let mut numbers = Numbers::new();
        for parameter in self.mode.parameters() {
            numbers.insert(parameter.key, parameter.parse(&self.value(parameter).to_string())?);
        }
        if let Some(plan) = &self.plan
            && (self.mode.file.is_none() || !plan.pieces.keys().all(|&c| plan.size.contains(c)))
        {
            return Err(Fault::new(
                "the board does not suit the game",
                "Check where it came from.",
            ));
        }
        let plan = self.plan.clone();
        let setup = Setup {
            game: self.game,
            mode: self.mode,
            rules: self.rules,
            seed,
            round: 0,
            numbers,
            plan,
        };
        (self.mode.check)(&setup)?;
        Ok(setup)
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
            Some(plan) => plan.pieces.keys().map(|c| format!("{},{} ", c.row, c.col)).collect(),
            None => self.seed.to_string(),
        };
        stable_hash(&format!("{} {rows} {cols} {source}", self.game.key))
    }

    /// A request for another game like this one.
    pub fn request(&self) -> Request {
        let (chosen, plan) = (self.numbers.clone(), self.plan.clone());
        Request { chosen, plan, ..Request::new(self.game, self.mode) }
    }

    /// "classic · 9×9", with any count that is not the mode's standard: "· pirates 3".
    pub fn variant(&self) -> String {
        let mut standard = self.request();
        standard.plan = None;
        standard.chosen.retain(|&key, _| key == ROWS.key || key == COLS.key);
        let unusual = self
            .mode
            .parameters()
            .filter(|parameter| standard.value(parameter) != self.value(parameter));
        let counts = unusual.map(|parameter| {
            format!(" · {} {}", parameter.key, parameter.show(self.value(parameter)))
        });
        format!("{} · {}{}", self.mode.name, self.size(), String::from_iter(counts))
    }

    /// "7 digs".
    pub fn score(&self, score: usize) -> String {
        text::count(score, self.game.unit)
    }
}
