//! Hints and odds. Asking for either counts as help.
//!
//! The coach can be slow, so it is not called from here. After a request, the front end works
//! the advice out in its own way, and brings it with [`Playthrough::receive`].

use super::{Guidance, Playthrough};
use crate::engine::board::{Cell, Labels, Mark};
use crate::engine::coaching::{Advice, Basis, NO_COACH, Page, Proof};
use crate::engine::formats::Assistance;
use crate::engine::play::request::Reply;
use crate::text::Refused;

const NO_ODDS: &str = "A puzzle has one solution, so there are no odds. Ask for a hint instead.";

/// How much of a hint has been told. One that rests on odds has only the last stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum HintStage {
    Question,
    Argument,
    Answer,
}

pub struct ToldHint<'a> {
    pub advice: &'a Advice,
    pub stage: HintStage,
    /// How many pages of a deduction's argument have been told.
    pub pages_told: usize,
    /// One of the player's marks that the proof's solution contradicts.
    pub wrong_mark: Option<(Cell, Mark)>,
}

impl<'a> ToldHint<'a> {
    /// A heading, and the words of this stage.
    pub fn words(&self) -> (&'static str, String) {
        match (self.advice.proof(), self.stage) {
            (None, _) => ("Hint", self.advice.reason.clone()),
            (Some(proof), HintStage::Question) => ("Hint 1 of 3", proof.question.words.to_string()),
            (Some(proof), HintStage::Argument) => ("Hint 2 of 3", proof.argument.words.to_string()),
            (Some(_), HintStage::Answer) => {
                ("Hint 3 of 3", format!("It is {}.", self.advice.choice.name))
            }
        }
    }

    /// The page that was told last. A hint that rests on odds has none.
    pub fn page(&self) -> Option<&'a Page> {
        if let Some(proof) = self.advice.proof() {
            let is_asking = self.stage == HintStage::Question;
            return Some(if is_asking {
                &proof.question
            } else {
                &proof.argument
            });
        }
        let deduction = self.advice.deduction()?;
        deduction.argument[..self.pages_told]
            .last()
            .or(Some(&deduction.question))
    }

    /// Whether it is a deduction with nothing left to tell but its marks.
    pub fn is_argued(&self) -> bool {
        self.advice
            .deduction()
            .is_some_and(|deduction| self.pages_told == deduction.argument.len())
    }

    pub fn about_wrong_mark(&self, labels: Labels) -> Option<String> {
        let (cell, mark) = self.wrong_mark?;
        Some(format!("Your {mark} at {} is wrong.", labels.name(cell)))
    }

    /// The cell to play, once it has been told. A hint may move the cursor to no other.
    pub fn answer(&self) -> Option<Cell> {
        (self.stage == HintStage::Answer).then_some(self.advice.choice.cell)
    }
}

impl Playthrough {
    pub(super) fn ask_for_hint(&mut self) -> Result<Reply, Refused> {
        if let Guidance::Lesson(lesson) = &mut self.guidance {
            lesson.is_pointing = true;
            return Ok(Reply::Done);
        }
        self.check_coach()?;
        self.note_assistance(Assistance::Coach);
        self.hint_requests += 1;
        Ok(Reply::ShowHint)
    }

    pub(super) fn take_hint(&mut self) -> Result<Reply, Refused> {
        let argued = self.hint().filter(ToldHint::is_argued);
        match argued.and_then(|hint| hint.advice.deduction()) {
            Some(deduction) => self.play(&deduction.command.clone()),
            None => self.ask_for_hint(),
        }
    }

    pub(super) fn ask_for_odds(&mut self) -> Result<Reply, Refused> {
        if self.lesson().is_some() {
            return self.ask_for_hint();
        }
        self.check_coach()?;
        if !self.has_odds() {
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

    pub fn has_odds(&self) -> bool {
        self.session().setup().mode.has_odds() && self.lesson().is_none()
    }

    /// Whether asking the coach now would turn an unassisted game into an assisted one.
    pub fn would_help_count(&self) -> bool {
        self.session().setup().mode.has_coach
            && self.lesson().is_none()
            && !self.record.tags.is_assisted()
    }

    /// Takes the coach's advice on the present position. It is dropped unless help has been asked
    /// for, so that no front end can show it for free.
    pub fn receive(&mut self, advice: Advice) {
        if self.record.tags.assistance.contains(&Assistance::Coach) {
            self.advice = Some(advice);
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn is_hint_wanted(&self) -> bool {
        self.hint_requests > 0
    }

    /// `None` until a hint has been asked for in this position, and the advice has come.
    pub fn hint(&self) -> Option<ToldHint<'_>> {
        let advice = self.advice()?;
        let pages = match &advice.basis {
            Basis::Odds(_) => 0,
            Basis::Proof(_) => 1,
            Basis::Deduction(deduction) => deduction.argument.len(),
        };
        let after_the_question = self.hint_requests.checked_sub(1)?;
        let stage = match after_the_question {
            told if pages == 0 || told > pages => HintStage::Answer,
            0 => HintStage::Question,
            _ => HintStage::Argument,
        };
        let wrong_mark = advice.proof().and_then(|proof| self.wrong_mark(proof));
        Some(ToldHint {
            advice,
            stage,
            pages_told: after_the_question.min(pages),
            wrong_mark,
        })
    }

    fn wrong_mark(&self, proof: &Proof) -> Option<(Cell, Mark)> {
        for mark in [Mark::Flag, Mark::Cross] {
            for cell in self.cells_marked(mark) {
                if proof.solution[cell] != (mark == Mark::Flag) {
                    return Some((cell, mark));
                }
            }
        }
        None
    }
}
