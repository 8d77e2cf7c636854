//! Running totals over many games. They take the same memory however many there are.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::engine::game::{Measure, Session};
use crate::engine::review::Review;
use crate::engine::rules::Status;

/// How one player has done.
#[derive(Default)]
pub struct Tally {
    pub wins: u32,
    /// The moves of the longest win, and of all wins together.
    pub max_moves: Option<usize>,
    total_moves: usize,
    /// Of all games, won or not. `None` in a mode that is not played for points.
    total_points: Option<u64>,
    /// Grading is slower than playing, so it is done only where it is wanted.
    is_graded: bool,
    graded_games: u32,
    total_skill: u64,
}

impl Tally {
    pub fn graded() -> Self {
        Self {
            is_graded: true,
            ..Self::default()
        }
    }

    pub fn add(&mut self, game: &Session) {
        let mut moves = game.score();
        if game.setup().mode.measure == Measure::Points {
            *self.total_points.get_or_insert(0) += game.score() as u64;
            moves = game.move_count();
        }
        if game.status() == Status::Won {
            self.wins += 1;
            self.total_moves += moves;
            self.max_moves = self.max_moves.max(Some(moves));
        }
        // A bot that crashes after one good move has shown no skill.
        if self.is_graded
            && game.status().is_over()
            && let Some(review) = Review::graded_while(game, || true)
            && let Some(skill) = review.scores().and_then(|scores| scores.skill)
        {
            self.graded_games += 1;
            self.total_skill += u64::from(skill);
        }
    }

    /// Over the games that were won.
    pub fn mean_moves(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.total_moves as f64 / f64::from(self.wins))
    }

    pub fn mean_score(&self, games: u32) -> Option<f64> {
        Some(self.total_points? as f64 / f64::from(games))
    }

    pub fn mean_skill(&self) -> Option<f64> {
        (self.graded_games > 0).then(|| self.total_skill as f64 / f64::from(self.graded_games))
    }
}

/// How many hints took each number of microseconds.
#[derive(Default)]
pub struct HintTimes(BTreeMap<u128, u64>);

impl HintTimes {
    pub fn add(&mut self, time: Duration) {
        *self.0.entry(time.as_micros()).or_default() += 1;
    }

    pub fn median_ms(&self) -> f64 {
        let mut to_the_middle = self.0.values().sum::<u64>().div_ceil(2);
        for (&microseconds, &hints) in &self.0 {
            if hints >= to_the_middle {
                return microseconds as f64 / 1000.0;
            }
            to_the_middle -= hints;
        }
        0.0
    }

    pub fn max_ms(&self) -> f64 {
        let longest = self.0.keys().next_back().copied().unwrap_or(0);
        longest as f64 / 1000.0
    }
}
