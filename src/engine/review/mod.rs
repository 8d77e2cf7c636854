//! Going through a game again, to grade its moves.

mod by_odds;
mod by_proof;
mod findings;
mod played_stop;
mod reviewer;
mod stars;
mod timeline;
mod walkthrough;

pub use findings::{Finding, Review, Verdict, analyse_game, find_par, grade_moves};
pub use played_stop::PlayedStop;
pub use reviewer::{Evidence, Explainer, Reviewer};
pub use stars::Stars;
pub use timeline::Timeline;
pub use walkthrough::SolutionStep;

use crate::engine::game::Grading;
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, capitalise};

impl Review {
    pub fn reviewer(&self) -> &'static dyn Reviewer {
        match self.game.setup().mode.grading {
            Grading::Odds | Grading::Stops => &by_odds::ByOdds,
            Grading::Proofs => &by_proof::ByProof,
            Grading::Deductions => &by_proof::ByDeduction,
        }
    }

    /// `None` unless it has lost the grades that its mode usually has.
    pub fn why_ungraded(&self) -> Option<&'static str> {
        let has_lost_them = self.game.setup().mode.has_coach && !self.game.has_grades();
        has_lost_them.then_some("No grades, since you knew this board.")
    }

    /// The headings and lines of the summary, as far as they are known.
    pub fn summary(&self) -> Vec<(&'static str, Phrase)> {
        let tone = match self.game.status() {
            Status::Lost => Tone::Danger,
            _ => Tone::Good,
        };
        let mut lines = vec![("Result", Phrase::new(tone, capitalise(&self.game.result())))];
        lines.extend(self.why_ungraded().map(|why| ("Note", why.into())));
        lines.extend(self.reviewer().summary(self));
        lines
    }
}
