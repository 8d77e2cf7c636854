//! From what the player asked for to a checked description of one game.

use std::collections::BTreeMap;

use super::dice::stable_hash;
use super::game::{COLS, Game, Kind, Knob, Mode, ROWS, Standard};
use super::grid::{Cell, Size};
use super::session::Session;
use crate::text::{self, Fault};

/// Values of knobs, by key.
pub type Numbers = BTreeMap<&'static str, usize>;

/// A board that came from a file or a builder instead of a seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout {
    pub size: Size,
    /// What stands on the board, with its name where it has one.
    pub pieces: BTreeMap<Cell, String>,
}

/// A game that is still being chosen. Anything may be missing or wrong.
#[derive(Debug, Clone)]
pub struct Request {
    pub game: &'static Game,
    pub mode: &'static Mode,
    /// What the player set. These beat `configured`.
    pub chosen: Numbers,
    /// What config.toml sets for the game's original mode.
    pub configured: Numbers,
    pub layout: Option<Layout>,
}

/// Everything that decides a game, apart from its moves. Only [`Request::resolve`] makes one,
/// so every setup can be played.
#[derive(Debug, Clone)]
pub struct Setup {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub seed: u64,
    /// How many times this board was played before, by taking its encore.
    pub round: u32,
    numbers: Numbers,
    layout: Option<Layout>,
}

impl Request {
    pub fn new(game: &'static Game, mode: &'static Mode) -> Self {
        Self { game, mode, chosen: Numbers::new(), configured: Numbers::new(), layout: None }
    }

    /// Switches mode, dropping what was chosen for the old one.
    pub fn set_mode(&mut self, mode: &'static Mode) {
        self.mode = mode;
        self.chosen.clear();
        self.layout.take_if(|_| mode.file.is_none());
    }

    /// Drops the choices that change nothing, so that they follow a later change of size.
    pub fn forget_defaults(&mut self) {
        for knob in self.mode.knobs() {
            if let Some(value) =
                self.chosen.remove(knob.key).filter(|&value| value != self.value(knob))
            {
                self.chosen.insert(knob.key, value);
            }
        }
    }

    /// The value that a board file fixes for this knob.
    pub fn fixed_by_file(&self, knob: &Knob) -> Option<usize> {
        let layout = self.layout.as_ref()?;
        match knob {
            _ if *knob == ROWS => Some(layout.size.rows),
            _ if *knob == COLS => Some(layout.size.cols),
            _ => (self.mode.file?.counted_by == Some(knob)).then_some(layout.pieces.len()),
        }
    }

    /// The value in force.
    pub fn value(&self, knob: &Knob) -> usize {
        let is_original = self.mode.name == self.game.original().name;
        let configured = self.configured.get(knob.key).filter(|_| is_original);
        let set = self.chosen.get(knob.key).or(configured).copied();
        self.fixed_by_file(knob).or(set).unwrap_or_else(|| self.standard(knob))
    }

    /// Sets a knob, unless a board file has settled it.
    pub fn choose(&mut self, knob: &Knob, value: usize) -> Result<(), Fault> {
        if let (Some(fixed), Some(file)) = (self.fixed_by_file(knob), self.mode.file) {
            let cause = format!("the {} file decides `{}` ({fixed})", file.key, knob.key);
            return Err(Fault::new(cause, "Leave out one or the other."));
        }
        self.chosen.insert(knob.key, value);
        Ok(())
    }

    pub fn size(&self) -> Size {
        Size::new(self.value(&ROWS), self.value(&COLS))
    }

    fn standard(&self, knob: &Knob) -> usize {
        match self.mode.counts.iter().find(|(own, _)| *own == knob) {
            Some(&(_, Standard::Always(value))) => value,
            Some(&(_, Standard::OnOwnSize(value))) if self.size() == self.mode.size => value,
            Some(_) => 0,
            None if *knob == ROWS => self.mode.size.rows,
            None => self.mode.size.cols,
        }
    }

    pub fn resolve(&self, seed: u64) -> Result<Setup, Fault> {
        let mut numbers = Numbers::new();
        for knob in self.mode.knobs() {
            numbers.insert(knob.key, knob.parse(&self.value(knob).to_string())?);
        }
        if let Some(layout) = &self.layout
            && (self.mode.file.is_none() || !layout.pieces.keys().all(|&c| layout.size.contains(c)))
        {
            return Err(Fault::new(
                "the board does not suit the game",
                "Check where it came from.",
            ));
        }
        let layout = self.layout.clone();
        let setup = Setup { game: self.game, mode: self.mode, seed, round: 0, numbers, layout };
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

    pub fn value(&self, knob: &Knob) -> usize {
        self.numbers.get(knob.key).copied().unwrap_or(0)
    }

    pub fn size(&self) -> Size {
        Size::new(self.value(&ROWS), self.value(&COLS))
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn is_contest(&self) -> bool {
        self.mode.kind == Kind::Contest
    }

    /// The same for all games that hide the same things, whatever their mode or round.
    pub fn board_id(&self) -> u64 {
        let Size { rows, cols } = self.size();
        let source = match &self.layout {
            Some(layout) => layout.pieces.keys().map(|c| format!("{},{} ", c.row, c.col)).collect(),
            None => self.seed.to_string(),
        };
        stable_hash(&format!("{} {rows} {cols} {source}", self.game.key))
    }

    /// A request for another game like this one.
    pub fn request(&self) -> Request {
        let (chosen, layout) = (self.numbers.clone(), self.layout.clone());
        Request { chosen, layout, ..Request::new(self.game, self.mode) }
    }

    /// "classic · 9×9", with any count that is not the mode's standard: "· pirates 3".
    pub fn variant(&self) -> String {
        let mut standard = self.request();
        standard.layout = None;
        standard.chosen.retain(|&key, _| key == ROWS.key || key == COLS.key);
        let unusual = self.mode.knobs().filter(|knob| standard.value(knob) != self.value(knob));
        let counts = unusual.map(|knob| format!(" · {} {}", knob.key, knob.show(self.value(knob))));
        format!("{} · {}{}", self.mode.name, self.size(), String::from_iter(counts))
    }

    /// "7 digs".
    pub fn score(&self, score: usize) -> String {
        text::count(score, self.game.unit)
    }
}
