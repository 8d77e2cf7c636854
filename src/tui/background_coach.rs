//! Asks the coach in the background, one question at a time.

use std::time::Duration;

use super::framework::{Task, Waker};
use crate::engine::coaching::Advice;
use crate::engine::game::Session;

/// Positions are told apart by their number of moves.
#[derive(Default)]
pub struct BackgroundCoach {
    thinking: Option<(usize, Task<Option<Advice>>)>,
    answered: Option<(usize, Option<Advice>)>,
}

#[derive(Clone, Copy)]
pub enum Answer<'a> {
    Thinking,
    /// The coach has nothing to say about this position.
    Silent,
    Ready(&'a Advice),
}

impl BackgroundCoach {
    /// Makes progress toward an answer about this position. Call it until there is one.
    /// Positions that come and go while the coach is busy are never worked on.
    pub fn pursue(&mut self, position: &Session, waker: &Waker, patience: Duration) {
        self.collect(Duration::ZERO);
        if self.thinking.is_none() && matches!(self.answer(position), Answer::Thinking) {
            let mut position = position.clone();
            self.thinking = Some((
                position.move_count(),
                Task::spawn(waker, move || position.coach().advise()),
            ));
            self.collect(patience);
        }
    }

    pub fn answer(&self, position: &Session) -> Answer<'_> {
        match &self.answered {
            Some((moves, advice)) if *moves == position.move_count() => {
                advice.as_ref().map_or(Answer::Silent, Answer::Ready)
            }
            _ => Answer::Thinking,
        }
    }

    pub fn advice(&self, position: &Session) -> Option<&Advice> {
        match self.answer(position) {
            Answer::Ready(advice) => Some(advice),
            Answer::Thinking | Answer::Silent => None,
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
}
