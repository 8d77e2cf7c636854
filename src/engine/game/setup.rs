//! Everything that decides a game, apart from its moves.

use std::ops::{Deref, DerefMut};

use super::board_file::Portable;
use super::description::Game;
use super::mode::Mode;
use super::parameter::{FIRST_LEVEL, LEVEL};
use super::recipe::{Recipe, RulesVersion};
use crate::engine::board::{BoardSource, Cell, Size, stable_hash};
use crate::text::{capitalise, count};

/// Only a draft makes one, so its numbers have been checked.
#[derive(Debug, Clone)]
pub struct Setup {
    pub game: &'static Game,
    pub mode: &'static Mode,
    pub(super) recipe: Recipe,
}

/// This lets `setup.seed` and `setup.size()` go straight to the recipe.
impl Deref for Setup {
    type Target = Recipe;

    fn deref(&self) -> &Recipe {
        &self.recipe
    }
}

impl DerefMut for Setup {
    fn deref_mut(&mut self) -> &mut Recipe {
        &mut self.recipe
    }
}

impl Setup {
    /// Fresh seeds stay below this, which keeps codes short.
    pub const SHORT_SEEDS: usize = 1 << 28;

    /// Whether it is one of the first islands, which lead their player step by step.
    pub fn is_guided(&self) -> bool {
        self.island.is_some_and(|island| !island.steps.is_empty())
    }

    /// Whether starting it would take the time to deal a board.
    pub fn needs_dealing(&self) -> bool {
        self.mode.deal.is_some() && self.board == BoardSource::Seed
    }

    /// Whether it holds the puzzle that its seed gave.
    pub fn is_dealt(&self) -> bool {
        matches!(self.board, BoardSource::Dealt(_))
    }

    /// `None` unless it holds a puzzle that other programs play too.
    pub fn portable(&self) -> Option<Portable> {
        let links = self.mode.file?.links.as_ref()?;
        self.board.drawing().map(links.write)
    }

    /// Games that hide the same things share one of these, whatever their mode or round. A board
    /// from a seed has two if it could also come from a file: its seed's, and its own.
    ///
    /// Stored files are named by them, so what goes into each hash must never change.
    pub fn board_ids(&self) -> Vec<u64> {
        let mut sources = Vec::new();
        if matches!(self.board, BoardSource::Seed | BoardSource::Dealt(_)) {
            sources.push(self.seed_in_words());
        }
        let plan = match self.mode.file.and_then(|file| file.of_seed) {
            Some(of_seed) if self.board == BoardSource::Seed => Some(of_seed(self)),
            _ => self.board.plan().cloned(),
        };
        if let Some(plan) = plan {
            let cells = plan.pieces.keys();
            sources.push(
                cells
                    .map(|Cell { row, col }| format!("{row},{col} "))
                    .collect(),
            );
        }
        sources.extend(self.board.drawing().map(|drawing| drawing.lines.join("/")));
        sources.iter().map(|source| self.id_of(source)).collect()
    }

    /// The one of those ids that a board has from its seed.
    pub fn seed_id(&self) -> u64 {
        self.id_of(&self.seed_in_words())
    }

    fn id_of(&self, source: &str) -> u64 {
        let Size { rows, cols } = self.size();
        stable_hash(&format!("{} {rows} {cols} {source}", self.game.key))
    }

    /// The seed, with all else that decides what it hides. A dealt board depends on every count.
    fn seed_in_words(&self) -> String {
        let mut words = Vec::new();
        if self.mode.deal.is_some() {
            words.push(self.mode.name.to_owned());
            let counts = self.mode.counts.iter();
            words.extend(counts.map(|(parameter, _)| self.value(parameter).to_string()));
        }
        words.push(self.seed.to_string());
        if self.rules != RulesVersion::FIRST {
            words.push(format!("rules {}", self.rules.0));
        }
        words.join(" ")
    }

    /// "classic · 9×9" or "puzzle · level 2", with any number that is not standard: "· pirates 3".
    pub fn variant(&self) -> String {
        let (name, size) = (self.mode.name, self.size());
        if let Some(island) = self.island {
            return format!("{name} · island {}", island.number);
        }
        if self.board.is_drawn() {
            return format!("{name} · {size} · drawn");
        }
        let level = self.level().unwrap_or(FIRST_LEVEL);
        let mut parts = vec![name.to_owned()];
        parts.extend(self.level().map(|level| format!("level {level}")));
        let is_told_by_level =
            self.level().is_some() && self.mode.standard_size(self.rules, level) == size;
        if self.mode.can_be_sized && !is_told_by_level {
            parts.push(size.to_string());
        }
        for &(parameter, standard) in self.mode.counts {
            let value = self.value(parameter);
            if *parameter != LEVEL && value != self.mode.standard_count(standard, level, size) {
                parts.push(format!("{} {}", parameter.key, parameter.show(value)));
            }
        }
        parts.join(" · ")
    }

    /// Some words about the game, followed by its board's name if that has one: "level 2 · Fish".
    pub fn named(&self, words: String) -> String {
        // An island has a name of its own.
        match self.board.figure().filter(|_| self.island.is_none()) {
            Some(figure) => format!("{words} · {}", capitalise(figure)),
            None => words,
        }
    }

    /// The variant, and the board's name.
    pub fn title(&self) -> String {
        self.named(self.variant())
    }

    /// "7 digs".
    pub fn score(&self, score: usize) -> String {
        count(score, self.mode.unit)
    }
}
