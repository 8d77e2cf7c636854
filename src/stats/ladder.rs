//! How far the player has climbed the levels of a mode.

use super::finished::FinishedGame;
use super::history::History;
use crate::engine::game::{Game, LEVEL, LEVEL_COUNT, Mode, Session, SetupDraft};
use crate::engine::rules::Status;

/// How the puzzles of one level have gone.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Rung {
    pub level: usize,
    pub played: usize,
    pub solved: usize,
    pub clean: usize,
}

impl Rung {
    /// This many clean wins suggest the next level.
    pub const MASTERY: usize = 3;
}

impl History {
    /// The games on a level's standard board. One of another size may be far easier.
    pub fn at_level(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Vec<&FinishedGame> {
        let standard = SetupDraft::standard(game, mode, Some(level)).resolve(0);
        standard.map_or(Vec::new(), |setup| self.like(game.key, &setup.variant()))
    }

    /// One rung for each level.
    pub fn ladder(&self, game: &'static Game, mode: &'static Mode) -> Vec<Rung> {
        let rung = |level| {
            let games = self.at_level(game, mode, level);
            Rung {
                level,
                played: games.len(),
                solved: games.iter().filter(|own| own.is_won()).count(),
                clean: games.iter().filter(|own| own.is_clean()).count(),
            }
        };
        LEVEL.range.clone().map(rung).collect()
    }

    /// The level above this one, once enough clean wins have earned it.
    fn earned_level(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Option<usize> {
        if !(1..LEVEL_COUNT).contains(&level) {
            return None;
        }
        let games = self.at_level(game, mode, level);
        let clean = games.iter().filter(|own| own.is_clean()).count();
        (clean >= Rung::MASTERY).then_some(level + 1)
    }

    /// The level above this one, if that has been earned and the player has yet to choose it. The
    /// level of a daily is not their choice.
    pub fn level_to_try(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Option<usize> {
        let higher = self.earned_level(game, mode, level)?;
        let games = self.at_level(game, mode, higher);
        games
            .iter()
            .all(|own| own.daily.is_some())
            .then_some(higher)
    }

    /// The level above a puzzle that has been won, once its own is mastered.
    pub fn next_level_up(&self, session: &Session) -> Option<usize> {
        let setup = session.setup();
        let level = setup.level().filter(|_| session.status() == Status::Won)?;
        self.earned_level(setup.game, setup.mode, level)
    }
}
