//! Puts a review into words.

use std::cmp::Ordering;

use super::findings::{Review, Verdict};
use crate::engine::coaching::scores::{self, surviving};
use crate::engine::coaching::{Grade, TIE};
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, a, capitalise, count, list, percent};

const LEAST_AVERAGE_LUCK: u8 = 40;
const MOST_AVERAGE_LUCK: u8 = 60;
/// Risks are worth a mention if the chance to survive them all was below this.
const NARROW_ESCAPE: f64 = 0.8;

const UNKNOWN_VERDICT: &str =
    "It is not known whether this loss was avoidable: the search for a sure win gave up.";

impl Review {
    /// The headings and lines of the summary, as far as they are known.
    pub fn summary(&self) -> Vec<(&'static str, Phrase)> {
        let tone = match self.game.status() {
            Status::Lost => Tone::Danger,
            _ => Tone::Good,
        };
        let mut lines = vec![("Result", Phrase::new(tone, capitalise(&self.game.result())))];
        if self.game.setup().mode.is_puzzle() {
            lines.extend(self.grades_line().map(|line| ("Moves", line)));
            lines.extend(self.first_faults());
            return lines;
        }
        lines.extend(self.score_lines());
        lines.extend(self.grades_line().map(|line| ("Moves", line)));
        lines.extend(self.verdict_line().map(|line| ("Verdict", line)));
        // The verdict on such a loss is about the turning point already.
        if !self.was_avoidable_loss() && !self.was_caught() {
            lines.extend(self.turning_line().map(|line| ("Turning point", line)));
        }
        lines
    }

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
                format!("{} risk went against you", a(&percent(risk)))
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

    /// How many moves got each grade: "5 best and 2 good".
    fn grades_line(&self) -> Option<Phrase> {
        let mut tallies = Vec::new();
        for (grade, moves) in self.grade_counts() {
            tallies.push(format!("{moves} {}", self.game.word_for(grade)));
        }
        (!tallies.is_empty()).then(|| list(tallies, "and").into())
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

    /// The first wrong mark of a puzzle, and its first guess if that was another move.
    fn first_faults(&self) -> Vec<(&'static str, Phrase)> {
        let wrong = self.first_wrong_mark();
        let guess = self
            .first_graded(Grade::Wasteful)
            .filter(|&index| Some(index) != wrong);
        let line = |(heading, index): (&'static str, Option<usize>)| {
            let judgement = self.judgement(index?)?;
            let was_unlucky = index == wrong
                && judgement.grade == Grade::Wasteful
                && self.game.setup().mode.is_logic_puzzle();
            let start = if was_unlucky {
                "It was a guess, and it went wrong. "
            } else {
                ""
            };
            let number = Phrase::new(Tone::Strong, format!("Move {}. ", index? + 1));
            Some((heading, number.plain(start).plain(&judgement.comment)))
        };
        [("First mistake", wrong), ("First guess", guess)]
            .into_iter()
            .filter_map(line)
            .collect()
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
