//! What a coach can say. A coach is given the player's view and nothing else.

use super::advice::Advice;
use super::judgement::{Judgement, TIE};
use super::scores::Luck;
use super::sketch::Sketch;
use crate::engine::rules::Rules;

/// Gives hints and grades moves. It may remember earlier views of a game, but only to save work.
pub trait Coach<R: Rules>: Clone + Send + Sync + 'static {
    /// The move that the coach would play, or `None` if there is nothing to advise on.
    fn advise(&mut self, view: &R::View) -> Option<Advice>;
    /// Grades a legal move before it is played. `None` for a move that costs nothing, and once
    /// the game can no longer be won.
    fn judge(&mut self, view: &R::View, chosen: &R::Move) -> Option<Judgement>;

    /// Grades a move that was really made, for the review. Unlike `judge` it may go by what came of
    /// the move, and may leave one ungraded that only made up for another.
    fn judge_made(
        &mut self,
        before: &R::View,
        chosen: &R::Move,
        _after: &R::View,
    ) -> Option<Judgement> {
        self.judge(before, chosen)
    }

    /// How well a move turned out, compared with what was likely. `None` if chance had no part.
    fn luck(&mut self, _before: &R::View, _chosen: &R::Move, _after: &R::View) -> Option<Luck> {
        None
    }

    /// What a legal move would tell, for drawing on the board.
    fn sketch(&mut self, _view: &R::View, _chosen: &R::Move) -> Option<Sketch> {
        None
    }
}

/// For a mode that has no coach.
#[derive(Debug, Clone)]
pub struct NoCoach;

impl<R: Rules> Coach<R> for NoCoach {
    fn advise(&mut self, _: &R::View) -> Option<Advice> {
        None
    }

    fn judge(&mut self, _: &R::View, _: &R::Move) -> Option<Judgement> {
        None
    }
}

/// The first of the options with the highest merit.
pub fn first_best<T>(
    options: impl IntoIterator<Item = T>,
    mut merit: impl FnMut(&T) -> f64,
) -> Option<T> {
    let rated = options.into_iter().map(|option| (merit(&option), option));
    let (_, best) = rated.reduce(|best, next| if next.0 > best.0 + TIE { next } else { best })?;
    Some(best)
}

/// How many bits an answer carries, given the chance of each possible one.
///
/// Here and elsewhere `libm` does the mathematics, so that it rounds alike on every system.
pub fn entropy(chances: impl IntoIterator<Item = f64>) -> f64 {
    let possible = chances.into_iter().filter(|&chance| chance > 0.0);
    let bits: f64 = possible.map(|chance| -chance * libm::log2(chance)).sum();
    bits.max(0.0)
}

pub const NO_COACH: &str = "There is nothing to give a hint about in this mode.";
