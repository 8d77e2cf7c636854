//! The review of a game in which chance has a part: par, skill, luck and who was to blame.

use std::cmp::Ordering;

use super::findings::{Review, Verdict};
use super::reviewer::{Evidence, Reviewer};
use crate::engine::coaching::scores::{self, surviving};
use crate::engine::coaching::{Grade, Judgement, TIE};
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, count, percent, with_article};

const LEAST_AVERAGE_LUCK: u8 = 40;
const MOST_AVERAGE_LUCK: u8 = 60;
/// Risks are worth a mention if the chance to survive them all was below this.
const NARROW_ESCAPE: f64 = 0.8;

const UNKNOWN_VERDICT: &str =
    "It is not known whether this loss was avoidable: the search for a sure win gave up.";

pub struct ByOdds;

impl Reviewer for ByOdds {
    fn word_for(&self, grade: Grade) -> String {
        grade.to_string()
    }

    fn summary(&self, review: &Review) -> Vec<(&'static str, Phrase)> {
        let mut lines = review.score_lines();
        lines.extend(self.tally(review));
        lines.extend(review.marks_line().map(|line| ("Marks", line)));
        lines.extend(review.verdict_line().map(|line| ("Verdict", line)));
        // The verdict on such a loss is about the turning point already.
        if !review.was_avoidable_loss() && !review.was_caught() {
            lines.extend(review.turning_line().map(|line| ("Turning point", line)));
        }
        lines
    }

    fn last_words(&self, review: &Review) -> Option<Phrase> {
        review.verdict_line()
    }

    fn evidence(&self, review: &Review, index: usize) -> Option<Evidence> {
        if review.fatal_move().is_some_and(|(fatal, _)| fatal == index) {
            return Some(Evidence::Danger);
        }
        review.game.setup().mode.has_coach.then_some(Evidence::Odds)
    }

    fn compares(&self, judgement: &Judgement) -> bool {
        judgement.played != judgement.coach
    }
}

impl Review {
    fn score_lines(&self) -> Vec<(&'static str, Phrase)> {
        let mut lines = Vec::from_iter(self.par_line().map(|line| ("Par", line)));
        let scores = self.scores().unwrap_or_default();
        if let Some(skill) = scores.skill {
            let why = match scores::skill(&self.strip(), false) {
                Some(in_full) if in_full > skill => {
                    format!(", cut from {in_full} for an avoidable loss")
                }
                _ => String::new(),
            };
            lines.push(("Skill", format!("{skill} of 100{why}").into()));
        }
        if let Some(luck) = scores.luck {
            let words = self.luck_in_words(luck);
            lines.push(("Luck", format!("{luck} of 100: {words}").into()));
        }
        lines
    }

    /// A few words on a luck score, which runs from 0 to 100.
    fn luck_in_words(&self, luck: u8) -> String {
        let words = match luck {
            ..15 => "very unlucky",
            15..LEAST_AVERAGE_LUCK => "a little unlucky",
            LEAST_AVERAGE_LUCK..=MOST_AVERAGE_LUCK => "about average",
            86.. => "very lucky",
            _ => "a little lucky",
        };
        self.luck_of_a_loss(luck).unwrap_or(words.into())
    }

    /// To a loser, "lucky" or "unlucky" would seem to be about the loss. So these words name the
    /// chances that the score is about. `None` without a loss, or if its luck was average.
    pub fn luck_of_a_loss(&self, luck: u8) -> Option<String> {
        if self.game.status() != Status::Lost {
            return None;
        }
        let mut earlier_risks = self.risks();
        let fatal_risk = earlier_risks.pop().filter(|_| self.was_caught());
        let words = match (luck, fatal_risk) {
            (..LEAST_AVERAGE_LUCK, Some(risk)) if risk < 1.0 - TIE => {
                format!("{} risk went against you", with_article(&percent(risk)))
            }
            // The clues are no excuse for a loss that was the player's own doing.
            (..LEAST_AVERAGE_LUCK, _) if self.was_avoidable_loss() => {
                "low, but the loss was avoidable".into()
            }
            (..LEAST_AVERAGE_LUCK, _) => "the clues had been unkind".into(),
            (LEAST_AVERAGE_LUCK..=MOST_AVERAGE_LUCK, _) => return None,
            _ if surviving(&earlier_risks) < NARROW_ESCAPE => {
                "earlier risks had gone your way".into()
            }
            _ => "the clues had been kind".into(),
        };
        Some(words)
    }

    /// A mark for each of the first moves, in the colour of its grade.
    fn marks_line(&self) -> Option<Phrase> {
        let marks = self.strip().into_iter().take(Self::MOST_MARKS);
        let line = marks.fold(Phrase::default(), |line, grade| {
            line.then(grade.tone(), grade.mark())
        });
        (line != Phrase::default()).then_some(line)
    }

    fn par_line(&self) -> Option<Phrase> {
        let (status, par) = self.coach_result?;
        let score = self.game.setup().score(par);
        if status != Status::Won {
            return Some(format!("None: the coach loses this board after {score}").into());
        }
        let line = Phrase::from(format!("The coach wins this board in {score}"));
        if self.game.status() != Status::Won {
            return Some(line);
        }
        let gap = self.game.score().abs_diff(par);
        Some(match self.game.score().cmp(&par) {
            Ordering::Less => line.then(Tone::Good, format!(": you were {gap} under par")),
            Ordering::Equal => line.then(Tone::Good, ": you made par"),
            Ordering::Greater => line.then(Tone::Warm, format!(": you were {gap} over par")),
        })
    }

    pub fn verdict_line(&self) -> Option<Phrase> {
        let start = Phrase::from("This loss was ");
        Some(match self.verdict()? {
            Verdict::Avoidable(index) => {
                let why = self.why_avoidable(index)?;
                start.then(Tone::Danger, "avoidable").plain(why)
            }
            Verdict::BadLuck => start.then(Tone::Cool, "bad luck").plain(self.why_unlucky()),
            Verdict::Unknown => UNKNOWN_VERDICT.into(),
        })
    }

    /// The end of the sentence that begins "This loss was avoidable", and the blamed move's reason.
    fn why_avoidable(&self, blamed: usize) -> Option<String> {
        let (number, comment) = (blamed + 1, &self.judgement(blamed)?.comment);
        let mistakes = self.mistakes().count();
        if mistakes == 1 || self.was_caught() {
            return Some(format!(", on move {number}. {comment}"));
        }
        Some(format!(
            ": {mistakes} moves were mistakes, and the worst was move {number}. {comment}"
        ))
    }

    /// The end of the sentence that begins "This loss was bad luck".
    fn why_unlucky(&self) -> String {
        let Some(risk) = self.fatal_move().and_then(|(_, fatal)| fatal.risk) else {
            return ": no move was a mistake.".into();
        };
        let (taken, coach) = (percent(risk.taken), percent(risk.coach));
        if taken == coach {
            format!(": you took a risk of {taken}, as the coach would have.")
        } else if risk.taken < risk.coach {
            format!(": you took a risk of {taken}, and the coach would have taken {coach}.")
        } else {
            format!(
                ": you took a risk of {taken}, which was reasonable. The coach would have taken {coach}."
            )
        }
    }

    fn turning_line(&self) -> Option<Phrase> {
        let index = self.turning_point()?;
        let judgement = self.judgement(index)?;
        let line = Phrase::new(Tone::Strong, format!("Move {}. ", index + 1));
        if !judgement.grade.is_mistake()
            && let Some((_, next)) = self.graded().find(|(later, _)| *later > index)
            && next.open_cells < judgement.open_cells
        {
            let (before, after) = (count(judgement.open_cells, "cell"), next.open_cells);
            return Some(line.plain(format!("It narrowed the search from {before} to {after}.")));
        }
        Some(line.plain(&judgement.comment))
    }
}
