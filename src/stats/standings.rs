//! How the player has done in each mode and size.

use std::collections::BTreeMap;

use super::finished::FinishedGame;
use super::high_scores::{HighScore, high_scores};
use super::history::History;
use super::times::Times;
use crate::catalog::place_of;
use crate::engine::game::{Game, Mode, Setup};

/// The record of one mode on one size.
#[derive(Debug, Clone)]
pub struct Standing {
    pub game: &'static Game,
    pub mode: &'static Mode,
    /// Its latest game, which has its size and variant.
    pub latest: FinishedGame,
    pub played: usize,
    /// The score of each win, oldest first.
    pub wins: Vec<usize>,
    /// The highest of the high scores or, where fewer moves are better, the shortest unassisted win.
    pub best: Option<usize>,
    /// Empty unless it is played for points.
    pub high_scores: Vec<HighScore>,
    /// Wins in a row, up to now.
    pub streak: usize,
    pub times: Times,
}

impl Standing {
    /// Takes the games of one variant, oldest first.
    fn of(games: Vec<&FinishedGame>) -> Option<Self> {
        let latest = (*games.last()?).clone();
        let (game, mode) = latest.game_and_mode();
        let wins = || games.iter().filter(|game| game.is_won());
        let unassisted = wins().filter(|win| !win.assisted);
        let high_scores = high_scores(&games);
        Some(Self {
            game,
            mode,
            latest,
            played: games.len(),
            wins: wins().map(|win| win.score).collect(),
            best: high_scores
                .first()
                .map(|top| top.points)
                .or(unassisted.map(|win| win.score).min()),
            high_scores,
            streak: games.iter().rev().take_while(|game| game.is_won()).count(),
            times: Times::of(&games),
        })
    }

    /// `None` until a game of that variant has been finished.
    pub fn on(setup: &Setup, history: &History) -> Option<Self> {
        Self::of(history.like(setup.game.key, &setup.variant()))
    }

    /// In the order of the games and their modes. Islands have their voyage instead.
    pub fn all(history: &History) -> Vec<Self> {
        let mut groups: BTreeMap<_, Vec<&FinishedGame>> = BTreeMap::new();
        for own in history.games.iter().filter(|own| own.island.is_none()) {
            let (game, mode) = own.game_and_mode();
            let order = (
                place_of(game),
                game.place_of(mode),
                own.rows,
                own.cols,
                &own.variant,
            );
            groups.entry(order).or_default().push(own);
        }
        groups.into_values().filter_map(Self::of).collect()
    }
}
