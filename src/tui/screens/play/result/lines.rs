//! What a result's card says.

use super::ResultScreen;
use crate::engine::review::Verdict;
use crate::engine::rules::Status;
use crate::stats::Finish;
use crate::text::{Phrase, Tone, capitalise, count};

/// One entry of the card. A text or a strip may wrap over several lines.
pub enum ResultLine {
    Text(Phrase),
    /// A text that a small card leaves out.
    Aside(Phrase),
    Score(Score),
    /// A mark for each move, which shows its grade.
    Strip,
    /// A bar for the time of each of the latest wins at this level.
    Times,
}

/// Skill or luck, as a bar.
pub struct Score {
    pub name: &'static str,
    pub tone: Tone,
    /// Out of 100. `None` while it is being worked out.
    pub value: Option<u8>,
}

impl ResultLine {
    pub fn is_spare(&self) -> bool {
        matches!(self, Self::Aside(_) | Self::Times)
    }
}

impl ResultScreen {
    pub(super) fn title(&self) -> String {
        match self.game().status() {
            // "Finished after 12 steps" is wider than the narrowest card.
            Status::Finished => format!(
                "Finished: {}",
                self.game().setup().score(self.game().score())
            ),
            _ => capitalise(&self.record.result()),
        }
    }

    pub(super) fn lines(&self) -> Vec<ResultLine> {
        let mode = self.game().setup().mode;
        let mut lines = Vec::from_iter(self.news.remark(&self.review).map(ResultLine::Aside));
        if let Some(firsts) = &self.news.firsts {
            lines.push(ResultLine::Aside(Phrase::new(Tone::Accent, firsts)));
        }
        if mode.is_puzzle() {
            lines.extend(self.puzzle_lines());
        } else if mode.has_coach {
            lines.extend(self.verdict().map(ResultLine::Text));
            lines.extend(self.score_lines());
        }
        if let Some(question) = self.question() {
            lines.push(ResultLine::Text(Phrase::new(
                Tone::Strong,
                format!("{question}? (Y/N)"),
            )));
        }
        lines
    }

    /// How well a puzzle went, and how its time compares.
    fn puzzle_lines(&self) -> Vec<ResultLine> {
        let (standing, finish) = (&self.news.puzzle, Finish::of(&self.record));
        let mut lines = Vec::new();
        if finish == Finish::Clean {
            let best = if standing.is_new_best {
                ": a new best!"
            } else {
                ""
            };
            lines.push(ResultLine::Text(finish.phrase().then(Tone::Accent, best)));
        }
        lines.push(ResultLine::Text(self.slips_and_help().into()));
        if let Some(words) = standing.times.in_words() {
            lines.push(ResultLine::Aside(Phrase::dim(capitalise(&words))));
        }
        if standing.times.wins.len() > 1 {
            lines.push(ResultLine::Times);
        }
        lines
    }

    /// "1 mistake, no hints".
    fn slips_and_help(&self) -> String {
        let game = self.game();
        let mut parts = Vec::new();
        parts.extend(game.mistakes().map(|made| match made {
            0 => "no mistakes".into(),
            _ => count(made, "mistake"),
        }));
        match game.guesses() {
            0 => {}
            guesses => parts.push(format!("{guesses} guessed")),
        }
        let help = if self.record.tags.is_assisted() {
            "with help"
        } else {
            "no hints"
        };
        parts.push(help.into());
        capitalise(&parts.join(", "))
    }

    fn verdict(&self) -> Option<Phrase> {
        match self.review.verdict()? {
            Verdict::Avoidable(index) => {
                Some(Phrase::new(Tone::Danger, "Avoidable").plain(format!(": move {}", index + 1)))
            }
            Verdict::BadLuck => Some(Phrase::new(Tone::Cool, "Bad luck")),
            Verdict::Unknown => None,
        }
    }

    /// Skill, luck and the strip are there before they are known, so that the card jumps little.
    fn score_lines(&self) -> Vec<ResultLine> {
        let (setup, scores) = (self.game().setup(), self.review.scores());
        let skill = scores.as_ref().and_then(|scores| scores.skill);
        let luck = scores.as_ref().and_then(|scores| scores.luck);
        let score = |name, tone, value| ResultLine::Score(Score { name, tone, value });
        let aside = |words: String| ResultLine::Aside(Phrase::dim(words));

        let mut lines = Vec::new();
        if scores.is_none() || skill.is_some() {
            lines.push(score("Skill", Tone::Good, skill));
        }
        if (scores.is_none() && setup.mode.has_odds()) || luck.is_some() {
            lines.push(score("Luck", Tone::Cool, luck));
        }
        if let Some(words) = luck.and_then(|luck| self.review.luck_of_a_loss(luck)) {
            lines.push(aside(capitalise(&words)));
        }
        lines.push(ResultLine::Strip);
        if let Some(par) = self.review.par().filter(|_| setup.mode.has_odds()) {
            lines.push(aside(format!("Par is {par}")));
        }
        if let (Some(_), Some(usual)) = (skill, self.news.usual_skill) {
            lines.push(aside(format!("Your usual skill is {usual}")));
        }
        lines
    }
}
