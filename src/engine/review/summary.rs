//! Puts a review into words.

use std::cmp::Ordering;

use super::findings::{Review, Verdict};
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, capitalise, count, list, percent};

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
        if self.game.puzzle().is_some() {
            lines.extend(self.grades_line().map(|line| ("Moves", line)));
            lines.extend(self.first_faults());
            return lines;
        }
        if !self.game.setup().mode.is_puzzle() {
            lines.extend(self.score_lines());
        }
        lines.extend(self.grades_line().map(|line| ("Moves", line)));
        lines.extend(self.verdict_line().map(|line| ("Verdict", line)));
        lines.extend(self.turning_line().map(|line| ("Turning point", line)));
        lines
    }

    fn score_lines(&self) -> Vec<(&'static str, Phrase)> {
        let mut lines = Vec::from_iter(self.par_line().map(|line| ("Par", line)));
        let scores = self.scores().unwrap_or_default();
        if let Some(skill) = scores.skill {
            lines.push(("Skill", format!("{skill} of 100").into()));
        }
        if let Some(luck) = scores.luck {
            let words = self.luck_in_words(luck);
            lines.push(("Luck", format!("{luck} of 100: {words}").into()));
        }
        lines
    }

    /// A few words on a luck score, which runs from 0 to 100.
    pub fn luck_in_words(&self, luck: u8) -> &'static str {
        match luck {
            51.. if self.was_caught() => "lucky to last so long",
            ..15 => "very unlucky",
            15..40 => "a little unlucky",
            40..=60 => "about average",
            61..=85 => "a little lucky",
            _ => "very lucky",
        }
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
        let given = self.strip();
        let mut tallies = Vec::new();
        for grade in Grade::ALL {
            let moves = given.iter().filter(|&&other| other == grade).count();
            if moves > 0 {
                tallies.push(format!("{moves} {}", self.game.word_for(grade)));
            }
        }
        (!tallies.is_empty()).then(|| list(tallies, "and").into())
    }

    pub fn verdict_line(&self) -> Option<Phrase> {
        let start = Phrase::from("This loss was ");
        Some(match self.verdict()? {
            Verdict::Avoidable(index) => {
                let Judgement { played, coach, .. } = self.judgement(index)?;
                let (number, better, worse) = (index + 1, &coach.name, &played.name);
                let why = format!(": {better} was better than {worse} on move {number}.");
                start.then(Tone::Danger, "avoidable").plain(why)
            }
            Verdict::BadLuck => start.then(Tone::Cool, "bad luck").plain(self.why_unlucky()),
            Verdict::Unknown => UNKNOWN_VERDICT.into(),
        })
    }

    /// The end of the sentence that begins "This loss was bad luck".
    fn why_unlucky(&self) -> String {
        let fatal = self.fatal_move();
        let Some((grade, Some(risk))) = fatal.map(|(_, fatal)| (fatal.grade, fatal.risk)) else {
            return ": no move was clearly worse than the coach's.".into();
        };
        let (taken, coach) = (percent(risk.taken), percent(risk.coach));
        let risks =
            format!(": you took a risk of {taken} where the coach would have taken {coach}");
        match grade {
            Grade::Best => format!("{risks}."),
            Grade::Good => format!("{risks}, and the move was still sound."),
            _ => format!("{risks}. The move was {grade} for what it could find, not for its risk."),
        }
    }

    /// The first wrong mark of a logic puzzle, and its first guess if that was another move.
    fn first_faults(&self) -> Vec<(&'static str, Phrase)> {
        let wrong = self.first_wrong_mark();
        let guess = self
            .first_graded(Grade::Wasteful)
            .filter(|&index| Some(index) != wrong);
        let line = |(heading, index): (&'static str, Option<usize>)| {
            let judgement = self.judgement(index?)?;
            let was_unlucky = index == wrong && judgement.grade == Grade::Wasteful;
            let start = if was_unlucky {
                "It was a guess, and it went wrong. "
            } else {
                ""
            };
            let number = Phrase::new(Tone::Strong, format!("Move {}. ", index? + 1));
            Some((heading, number.plain(start).plain(&judgement.comment)))
        };
        [("First wrong mark", wrong), ("First guess", guess)]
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
