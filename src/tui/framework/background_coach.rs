//! Asks the coach on another thread, about one position at a time.

use std::time::Duration;

use super::task::{Task, Waker};
use crate::engine::coaching::Advice;
use crate::engine::game::Session;
use crate::engine::rules::Bookkeeping;

/// Positions are told apart by their number of moves.
pub struct BackgroundCoach {
    bookkeeping: Bookkeeping,
    thinking: Option<(usize, Task<Option<Advice>>)>,
    answered: Option<(usize, Option<Advice>)>,
}

impl BackgroundCoach {
    /// For a board that is shown with or without its bookkeeping.
    pub fn with(bookkeeping: Bookkeeping) -> Self {
        Self {
            bookkeeping,
            thinking: None,
            answered: None,
        }
    }

    /// Works toward an answer about this position. Call it until there is one.
    /// Positions that come and go while the coach is busy are never worked on.
    pub fn pursue(&mut self, position: &Session, waker: &Waker, patience: Duration) {
        self.collect(Duration::ZERO);
        if self.thinking.is_none() && self.answer(position).is_none() {
            let (moves, position, bookkeeping) =
                (position.move_count(), position.clone(), self.bookkeeping);
            let task = Task::spawn(waker, move || position.advice_for(bookkeeping));
            self.thinking = Some((moves, task));
            self.collect(patience);
        }
    }

    /// Takes in the answer, if it comes within this time.
    pub fn collect(&mut self, patience: Duration) {
        if let Some((moves, task)) = &self.thinking
            && let Some(advice) = task.wait(patience)
        {
            self.answered = Some((*moves, advice));
            self.thinking = None;
        }
    }

    pub fn advice(&self, position: &Session) -> Option<&Advice> {
        self.answer(position)?.as_ref()
    }

    /// Whether the coach has looked at this position, and has nothing to say.
    pub fn is_silent(&self, position: &Session) -> bool {
        matches!(self.answer(position), Some(None))
    }

    fn answer(&self, position: &Session) -> Option<&Option<Advice>> {
        let (moves, advice) = self.answered.as_ref()?;
        (*moves == position.move_count()).then_some(advice)
    }
}
