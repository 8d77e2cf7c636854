//! Asks the coach in the background, one question at a time.

use std::time::Duration;

use super::task::{Task, Waker};
use crate::engine::coach::Advice;
use crate::engine::session::Session;

/// Positions are told apart by their number of moves.
#[derive(Default)]
pub struct Adviser {
    thinking: Option<(usize, Task<Option<Advice>>)>,
    answer: Option<(usize, Option<Advice>)>,
}

impl Adviser {
    /// Makes progress toward advice on this position. Call it until [`Self::advice`] has some.
    /// Positions that come and go while the coach is busy are never worked on.
    pub fn pursue(&mut self, position: &Session, waker: &Waker, patience: Duration) {
        let moves = position.move_count();
        self.collect(Duration::ZERO);
        if self.thinking.is_none() && self.answer.as_ref().is_none_or(|(about, _)| *about != moves)
        {
            let mut position = position.clone();
            self.thinking = Some((moves, Task::spawn(waker, move || position.advise())));
            self.collect(patience);
        }
    }

    pub fn advice(&self, position: &Session) -> Option<&Advice> {
        self.answer.as_ref().filter(|(about, _)| *about == position.move_count())?.1.as_ref()
    }

    fn collect(&mut self, patience: Duration) {
        if let Some((moves, task)) = &self.thinking
            && let Some(advice) = task.wait(patience)
        {
            (self.answer, self.thinking) = (Some((*moves, advice)), None);
        }
    }
}
