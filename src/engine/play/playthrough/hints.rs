//! Hints and odds. Asking for either counts as help.
//!
//! The coach can be slow, so it is not called from here. After a request, the front end works
//! the advice out in its own way, and brings it with [`Playthrough::receive`].

use super::Playthrough;
use crate::engine::board::{Cell, Grid, Labels, Mark};
use crate::engine::coaching::{Advice, AfterPage, Hint, HintPage, NO_COACH, OddsMap};
use crate::engine::formats::Assistance;
use crate::engine::play::request::Reply;
use crate::engine::rules::Control;
use crate::text::Refused;

const NO_ODDS: &str = "There are no odds here. Ask for a hint instead.";

/// A hint, as far as it has been told.
pub struct ToldHint<'a> {
    pub advice: &'a Advice,
    /// The page that the player has come to, and the same for plain mode.
    pub page: &'a HintPage,
    pub passage: &'a [String],
    /// One of the player's pencil marks that the hint's solution contradicts.
    pub wrong_mark: Option<(Cell, Mark)>,
}

impl ToldHint<'_> {
    /// Whether there is nothing left to tell, so that asking again would play its command.
    pub fn is_ready_to_play(&self) -> bool {
        matches!(self.page.after, AfterPage::Play(_))
    }

    pub fn about_wrong_mark(&self, labels: Labels) -> Option<String> {
        let (cell, mark) = self.wrong_mark?;
        Some(format!("Your {mark} at {} is wrong.", labels.name(cell)))
    }

    /// The cell to play, once it has been told. A hint may move the cursor to no other.
    pub fn answer(&self) -> Option<Cell> {
        match self.page.after {
            AfterPage::Answer(cell) => Some(cell),
            AfterPage::NextPage(_) | AfterPage::Play(_) => None,
        }
    }
}

impl Playthrough {
    pub(super) fn ask_for_hint(&mut self) -> Result<Reply, Refused> {
        if self.lesson().is_some()
            && let Some(guide) = &mut self.guide
        {
            guide.point();
            return Ok(Reply::Done);
        }
        self.check_coach()?;
        self.note_assistance(Assistance::Coach);
        self.hint_requests += 1;
        Ok(Reply::ShowHint)
    }

    pub(super) fn take_hint(&mut self) -> Result<Reply, Refused> {
        match self.hint().filter(ToldHint::is_ready_to_play) {
            Some(told) => self.play(&told.advice.hint.command.clone()),
            None => self.ask_for_hint(),
        }
    }

    pub(super) fn ask_for_odds(&mut self) -> Result<Reply, Refused> {
        if self.lesson().is_some() {
            return self.ask_for_hint();
        }
        self.check_coach()?;
        if !self.session().controls().lists(Control::Odds) {
            return Err(NO_ODDS.into());
        }
        self.note_assistance(Assistance::Coach);
        Ok(Reply::ShowOdds)
    }

    fn check_coach(&self) -> Result<(), Refused> {
        if !self.session().setup().mode.has_coach {
            return Err(NO_COACH.into());
        }
        Ok(())
    }

    /// Whether asking the coach now would cost the game its chance of a best.
    pub fn would_help_count(&self) -> bool {
        self.session().setup().mode.has_coach
            && self.guide.is_none()
            && !self.record.tags.is_assisted()
    }

    /// Takes the coach's advice on the present position. It is dropped unless help has been asked
    /// for, so that no front end can show it for free.
    pub fn receive(&mut self, advice: Advice) {
        if self.record.tags.is_coached() {
            self.advice = Some(advice);
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn odds(&self) -> Option<&OddsMap> {
        self.advice()?.odds.as_ref()
    }

    pub fn is_hint_wanted(&self) -> bool {
        self.hint_requests > 0
    }

    /// `None` until a hint has been asked for in this position, and the advice has come.
    pub fn hint(&self) -> Option<ToldHint<'_>> {
        let (advice, turned) = (self.advice()?, self.hint_requests.checked_sub(1)?);
        let Hint {
            pages,
            passages,
            solution,
            ..
        } = &advice.hint;
        Some(ToldHint {
            advice,
            page: pages.get(turned).or(pages.last())?,
            passage: passages.get(turned).or(passages.last())?,
            wrong_mark: solution
                .as_ref()
                .and_then(|solution| self.wrong_mark(solution)),
        })
    }

    fn wrong_mark(&self, solution: &Grid<bool>) -> Option<(Cell, Mark)> {
        for mark in [Mark::Flag, Mark::Cross] {
            for cell in self.cells_marked(mark) {
                if solution[cell] != (mark == Mark::Flag) {
                    return Some((cell, mark));
                }
            }
        }
        None
    }
}
