//! How far the player has sailed on a voyage.

use super::finished::{Finish, FinishedGame};
use crate::engine::game::{Island, Voyage};

/// The player's best finish on each island of a voyage.
#[derive(Debug, Clone)]
pub struct Logbook {
    pub voyage: Voyage,
    /// In the order of the islands. `None` for one that has not been won.
    finishes: Vec<Option<Finish>>,
}

impl Logbook {
    pub fn new(voyage: Voyage, games: &[FinishedGame]) -> Self {
        let mut finishes = vec![None; voyage.islands().len()];
        for game in games
            .iter()
            .filter(|game| game.is_won() && game.is_of(voyage.game, voyage.mode))
        {
            if let Some(island) = game.island.as_ref().and_then(|own| voyage.island(&own.key)) {
                let best = &mut finishes[island.number - 1];
                *best = Some(game.finish()).max(*best);
            }
        }
        Self { voyage, finishes }
    }

    pub fn finish(&self, island: &Island) -> Option<Finish> {
        *self.finishes.get(island.number - 1)?
    }

    pub fn solved(&self) -> usize {
        self.finishes.iter().flatten().count()
    }

    pub fn stars(&self) -> usize {
        self.finishes
            .iter()
            .filter(|&&finish| finish == Some(Finish::Clean))
            .count()
    }

    /// The first island that has not been won, from this number on, or else before it.
    pub fn next_from(&self, number: usize) -> Option<&'static Island> {
        let unsolved = self
            .voyage
            .islands()
            .iter()
            .filter(|island| self.finish(island).is_none());
        unsolved.min_by_key(|island| island.number < number)
    }
}
