//! The scorecard of a search: fewer moves are better, and the coach tells skill from luck.

use super::card::{Comparison, Gauge, Headline, Past, ResultLine, Scorecard, Trend, latest};
use crate::engine::coaching::Grade;
use crate::engine::formats::Record;
use crate::engine::review::{Review, Verdict};
use crate::engine::rules::Status;
use crate::stats::finished::FinishedGame;
use crate::stats::history::History;
use crate::stats::score_book::ScoreBook;
use crate::stats::standings::Standing;
use crate::text::{Phrase, Tone, capitalise, count};

/// With less skill than this, a short game was luck rather than a feat.
const EARNED_SKILL: u8 = 70;

/// The most moves whose grades are shared, at one character each.
const LONGEST_STRIP: usize = 80;

pub struct ByMoves;

impl Scorecard for ByMoves {
    fn compare(&self, Record { session, tags }: &Record, past: Past) -> Comparison {
        let (game, variant) = (session.setup().game.key, session.setup().variant());
        let mut earlier = past.history.recent_like(game, &variant);
        earlier.pop();
        let mut rivals = past.history.like(game, &variant);
        rivals.retain(|own| own.is_won() && !own.assisted && own.score <= session.score());
        Comparison {
            // The one rival is the game itself.
            is_new_best: session.status() == Status::Won
                && !tags.is_assisted()
                && rivals.len() == 1,
            usual_skill: past.scores.usual_skill(&earlier),
            ..Comparison::default()
        }
    }

    fn feat(&self, review: &Review, comparison: &Comparison) -> Option<Phrase> {
        let is_earned = match review.scores()?.skill {
            Some(skill) => skill >= EARNED_SKILL,
            None => review.game.score() >= review.par()?,
        };
        match (comparison.is_new_best, is_earned) {
            (true, true) => Some(Phrase::new(Tone::Accent, "A new best!")),
            (true, false) => Some(Phrase::dim("Your shortest so far")),
            (false, _) => None,
        }
    }

    /// Skill, luck and the strip are there before they are known, so that the card jumps little.
    fn result_lines(
        &self,
        record: &Record,
        review: &Review,
        comparison: &Comparison,
    ) -> Vec<ResultLine> {
        if !record.session.setup().mode.has_coach {
            return Vec::new();
        }
        let scores = review.scores();
        let skill = scores.as_ref().and_then(|scores| scores.skill);
        let luck = scores.as_ref().and_then(|scores| scores.luck);
        let gauge = |name, tone, value: Option<u8>| {
            let is_shown = scores.is_none() || value.is_some();
            is_shown.then_some(ResultLine::Gauge(Gauge { name, tone, value }))
        };
        let aside = |words: String| ResultLine::Aside(Phrase::dim(words));
        let luck_in_words = luck.and_then(|luck| review.luck_of_a_loss(luck));
        let usual_skill = comparison.usual_skill.filter(|_| skill.is_some());
        let lines = [
            verdict(review).map(ResultLine::Text),
            gauge("Skill", Tone::Good, skill),
            gauge("Luck", Tone::Cool, luck),
            luck_in_words.map(|words| aside(capitalise(&words))),
            Some(ResultLine::Strip),
            review.par().map(|par| aside(format!("Par is {par}"))),
            usual_skill.map(|usual| aside(format!("Your usual skill is {usual}"))),
        ];
        lines.into_iter().flatten().collect()
    }

    fn result_in_words(&self, record: &Record, _: &History) -> String {
        capitalise(&record.result()) + "."
    }

    /// Skill and luck, and then a mark for each move.
    fn shared_lines(&self, review: &Review) -> Vec<String> {
        let mut figures = Vec::new();
        if let Some(scores) = review.scores() {
            figures.extend(scores.skill.map(|skill| format!("Skill {skill}")));
            figures.extend(scores.luck.map(|luck| format!("Luck {luck}")));
        }
        let grades = review.strip().into_iter().take(LONGEST_STRIP);
        let mut lines = vec![figures.join(" · "), grades.map(Grade::mark).collect()];
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn rating(&self, win: &FinishedGame, scores: &ScoreBook) -> Option<String> {
        Some(format!("skill {}", scores.of(win)?.skill?))
    }

    fn best(&self, standing: &Standing) -> Option<String> {
        Some(count(standing.best?, standing.mode.unit))
    }

    fn usual(&self, standing: &Standing, past: Past) -> Option<String> {
        let recent = past
            .history
            .recent_like(standing.game.key, &standing.latest.variant);
        Some(format!("skill {}", past.scores.usual_skill(&recent)?))
    }

    fn record(&self, standing: &Standing, past: Past) -> Vec<String> {
        if !standing.mode.can_be_won {
            return vec![played(standing)];
        }
        let mut parts = vec![format!(
            "won {} of {}",
            standing.wins.len(),
            standing.played
        )];
        parts.extend(self.best(standing).map(|best| format!("best {best}")));
        parts.extend(self.usual(standing, past));
        parts
    }

    fn notes(&self, standing: &Standing, past: Past) -> Vec<String> {
        self.usual(standing, past)
            .into_iter()
            .chain([played(standing)])
            .collect()
    }

    fn headline(&self, standing: &Standing, past: Past) -> Headline {
        let seen = past.history.discovered(standing.game).len();
        let feat = match (
            &standing.game.collection,
            self.usual(standing, past),
            self.best(standing),
        ) {
            (Some(collection), ..) if seen > 0 => format!("{seen} {}", collection.tally),
            (_, Some(skill), _) => skill,
            (.., Some(best)) => format!("best {best}"),
            _ => played(standing),
        };
        Headline {
            mode: standing.mode.name.into(),
            feat,
        }
    }

    fn trends(&self) -> &'static [Trend] {
        &[Trend::Skill, Trend::AssistedSkill, Trend::Scores]
    }

    fn trend_in_words(&self, standing: &Standing) -> Option<String> {
        let scores = Vec::from_iter(latest(&standing.wins).iter().map(usize::to_string));
        let unit = capitalise(standing.mode.unit);
        (!scores.is_empty()).then(|| format!("{unit}s per win, oldest first: {}", scores.join(" ")))
    }
}

fn played(standing: &Standing) -> String {
    format!("{} played", standing.played)
}

fn verdict(review: &Review) -> Option<Phrase> {
    match review.verdict()? {
        Verdict::Avoidable(index) => {
            Some(Phrase::new(Tone::Danger, "Avoidable").plain(format!(": move {}", index + 1)))
        }
        Verdict::BadLuck => Some(Phrase::new(Tone::Cool, "Bad luck")),
        Verdict::Unknown => None,
    }
}
