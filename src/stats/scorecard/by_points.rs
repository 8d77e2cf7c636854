//! The scorecard of a game that is played for points: more is better, and the ten best are kept.

use super::card::{Comparison, Past, ResultLine, Scorecard, Trend};
use crate::engine::formats::Record;
use crate::engine::review::Review;
use crate::engine::rules::StopState;
use crate::stats::finished::FinishedGame;
use crate::stats::high_scores::high_scores;
use crate::stats::history::History;
use crate::stats::standings::Standing;
use crate::text::{Phrase, Tone, capitalise, thousands};

pub struct ByPoints;

impl Scorecard for ByPoints {
    fn compare(&self, record: &Record, history: &History) -> Comparison {
        rank(record, history)
    }

    fn result_lines(
        &self,
        record: &Record,
        _: &Review,
        comparison: &Comparison,
    ) -> Vec<ResultLine> {
        let mut lines = Vec::from_iter(placing(record, comparison).map(ResultLine::Text));
        if !comparison.high_scores.is_empty() {
            lines.extend(
                [Phrase::default(), Phrase::new(Tone::Strong, "High scores")]
                    .map(ResultLine::Aside),
            );
        }
        lines.extend(
            comparison
                .high_scores
                .iter()
                .copied()
                .map(ResultLine::HighScore),
        );
        lines
    }

    fn result_in_words(&self, record: &Record, history: &History) -> String {
        let placing = placing(record, &rank(record, history)).unwrap_or_default();
        format!("{}. {placing}", capitalise(&record.result()))
    }

    fn way_to_share(&self) -> &'static str {
        "Challenge a friend"
    }

    fn shared_lines(&self, review: &Review) -> Vec<String> {
        let sign = |state| match state {
            StopState::Cleared => '✓',
            StopState::Failed => '-',
            StopState::Ahead => '·',
        };
        vec![review.game.world().stops().into_iter().map(sign).collect()]
    }

    fn rating(&self, win: &FinishedGame) -> Option<String> {
        Some(thousands(win.score))
    }

    fn best(&self, standing: &Standing) -> Option<String> {
        standing.best.map(thousands)
    }

    /// The median of the latest games without help.
    fn usual(&self, standing: &Standing, past: Past) -> Option<String> {
        let recent = past
            .history
            .recent_like(standing.game.key, &standing.latest.variant);
        let mut scores = Vec::from_iter(
            recent
                .iter()
                .filter(|game| !game.assisted)
                .map(|game| game.score),
        );
        scores.sort();
        scores.get(scores.len() / 2).copied().map(thousands)
    }

    fn headline(&self, standing: &Standing) -> String {
        match self.best(standing) {
            Some(best) => format!("High score {best}"),
            None => "No high score yet".into(),
        }
    }

    /// Its high scores take the place of these two.
    fn trends(&self) -> &'static [Trend] {
        &[]
    }

    fn trend_in_words(&self, _: &Standing) -> Option<String> {
        None
    }
}

/// The high scores, with this game marked if it is among them.
fn rank(Record { session, tags }: &Record, history: &History) -> Comparison {
    let setup = session.setup();
    let mut high_scores = high_scores(&history.like(setup.game.key, &setup.variant()));
    for entry in &mut high_scores {
        // A record keeps its time only to the microsecond.
        entry.is_new = tags
            .ended
            .is_some_and(|ended| ended.as_microsecond() == entry.ended.as_microsecond());
    }
    Comparison {
        is_new_best: high_scores.first().is_some_and(|top| top.is_new),
        high_scores,
        ..Comparison::default()
    }
}

/// Where the game stands among the high scores, or why it does not. `None` while that is unknown.
fn placing(record: &Record, comparison: &Comparison) -> Option<Phrase> {
    if record.tags.is_seen() {
        return Some(Phrase::new(
            Tone::Warm,
            "A second attempt sets no high score.",
        ));
    }
    if record.tags.is_assisted() {
        return Some(Phrase::new(
            Tone::Warm,
            "With hints, it sets no high score.",
        ));
    }
    let best = comparison.high_scores.first()?;
    Some(
        match comparison.high_scores.iter().find(|entry| entry.is_new) {
            _ if best.is_new && best.points > 0 => Phrase::new(Tone::Accent, "A new high score!"),
            Some(own) => Phrase::new(Tone::Good, format!("Number {} on your list.", own.place)),
            None => Phrase::dim("Not one of your ten best."),
        },
    )
}
