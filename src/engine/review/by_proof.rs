//! The review of a puzzle, in which a move is right or wrong, and proved or guessed.

use super::findings::Review;
use super::reviewer::{Evidence, Explainer, Reviewer};
use super::walkthrough::{SolutionStep, walk_through};
use crate::engine::coaching::Grade;
use crate::engine::game::Session;
use crate::text::{Phrase, Tone};

/// For a puzzle in which each move has a short proof of its own.
pub struct ByProof;

/// For a puzzle that is solved in steps which build on each other.
pub struct ByDeduction;

impl Reviewer for ByProof {
    fn word_for(&self, grade: Grade) -> String {
        let word = match grade {
            Grade::Best => "proved",
            Grade::Good => "right",
            Grade::Wasteful => "guessed",
            Grade::Reckless => "wrong",
        };
        word.into()
    }

    /// Its coach says of a guess whether it went wrong.
    fn summary(&self, review: &Review) -> Vec<(&'static str, Phrase)> {
        self.tally(review)
            .into_iter()
            .chain(first_faults(review, ""))
            .collect()
    }

    fn evidence(&self, _: &Review, _: usize) -> Option<Evidence> {
        Some(Evidence::Sketch)
    }
}

impl Reviewer for ByDeduction {
    fn word_for(&self, grade: Grade) -> String {
        ByProof.word_for(grade)
    }

    /// Its coach says the same of a guess whether it came off or not.
    fn summary(&self, review: &Review) -> Vec<(&'static str, Phrase)> {
        let faults = first_faults(review, "It was a guess, and it went wrong. ");
        self.tally(review).into_iter().chain(faults).collect()
    }

    fn evidence(&self, _: &Review, _: usize) -> Option<Evidence> {
        Some(Evidence::Sketch)
    }

    fn footnote(&self, before: &mut Session, command: &str, grade: Grade) -> Option<String> {
        if !grade.is_mistake() {
            return None;
        }
        let caption = before.coach().sketch(command)?.caption;
        (!caption.is_empty()).then_some(caption)
    }

    /// The answer to an unfinished game must be kept.
    fn solution(&self, game: &Session) -> Vec<SolutionStep> {
        match game.hindsight() {
            Some(_) => walk_through(game),
            None => Vec::new(),
        }
    }

    fn explainer(&self) -> Explainer {
        Explainer::Solution
    }

    fn way_to_a_move(&self, review: &Review) -> &'static str {
        match review.turning_point() {
            Some(_) => "show it",
            None => "first move",
        }
    }
}

/// The first wrong mark, and the first guess if that was another move. `wrong_guess` goes before
/// the comment on a move that was both.
fn first_faults(review: &Review, wrong_guess: &str) -> Vec<(&'static str, Phrase)> {
    let wrong = review.first_wrong_mark();
    let guess = review
        .first_graded(Grade::Wasteful)
        .filter(|&index| Some(index) != wrong);
    let line = |(heading, index): (&'static str, Option<usize>)| {
        let judgement = review.judgement(index?)?;
        let was_both = index == wrong && judgement.grade == Grade::Wasteful;
        let start = if was_both { wrong_guess } else { "" };
        let number = Phrase::new(Tone::Strong, format!("Move {}. ", index? + 1));
        Some((heading, number.plain(start).plain(&judgement.comment)))
    };
    [("First mistake", wrong), ("First guess", guess)]
        .into_iter()
        .filter_map(line)
        .collect()
}
