//! What a review makes of a game's grades, which depends on what those rest on.

use super::findings::Review;
use super::walkthrough::SolutionStep;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::game::Session;
use crate::text::{Phrase, list};

pub trait Reviewer {
    /// What a grade is called.
    fn word_for(&self, grade: Grade) -> String;

    /// The headings and lines that follow the result in the summary, as far as they are known.
    fn summary(&self, review: &Review) -> Vec<(&'static str, Phrase)>;

    /// How many moves got each grade: "5 best and 2 good".
    fn tally(&self, review: &Review) -> Option<(&'static str, Phrase)> {
        let counts = review.grade_counts().into_iter();
        let tallies = Vec::from_iter(
            counts.map(|(grade, moves)| format!("{moves} {}", self.word_for(grade))),
        );
        (!tallies.is_empty()).then(|| ("Moves", list(tallies, "and").into()))
    }

    /// What to say after the last move.
    fn last_words(&self, _review: &Review) -> Option<Phrase> {
        None
    }

    /// What to lay over the board before the move with this index.
    fn evidence(&self, review: &Review, index: usize) -> Option<Evidence>;

    /// Whether a move is best explained beside the one that the coach would have played.
    fn compares(&self, _judgement: &Judgement) -> bool {
        false
    }

    /// More about a graded move, for a review in which nothing can be drawn.
    fn footnote(&self, _before: &mut Session, _command: &str, _grade: Grade) -> Option<String> {
        None
    }

    /// The coach's own solution from the start. Empty if it has none to tell, or must not yet.
    fn solution(&self, _game: &Session) -> Vec<SolutionStep> {
        Vec::new()
    }

    fn explainer(&self) -> Explainer {
        Explainer::EachMove
    }

    /// A word or two for the key that leads from the summary to a move.
    fn way_to_a_move(&self, _review: &Review) -> &'static str {
        "turning point"
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Odds,
    /// Where the danger lay, in place of the odds.
    Danger,
    /// The coach's sketch of the move.
    Sketch,
}

/// What a player gets who asks why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Explainer {
    /// A page on the move in view.
    EachMove,
    /// The coach's whole solution, since each move has its reason beside it already.
    Solution,
}

impl Explainer {
    /// Its name in the footer.
    pub fn tip(self) -> &'static str {
        match self {
            Self::EachMove => "why",
            Self::Solution => "reasoning",
        }
    }

    /// Its name in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::EachMove => "Explain this move",
            Self::Solution => "Walk through the reasoning",
        }
    }
}
