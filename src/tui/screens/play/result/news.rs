//! What a finished game means beside the player's other games.

use crate::engine::formats::Record;
use crate::engine::review::Review;
use crate::stats::next::Prospects;
use crate::stats::{Comparison, History, ResultLine, daily_standing, scorecard};
use crate::text::{Phrase, Tone, capitalise};

#[derive(Default)]
pub struct News {
    daily_standing: Option<String>,
    firsts: Option<String>,
    comparison: Comparison,
    pub prospects: Prospects,
}

impl News {
    pub fn new(record: &Record, history: &History) -> Self {
        Self {
            daily_standing: daily_standing(record, history),
            firsts: history.news_of_firsts(&record.session),
            comparison: scorecard(record.session.setup().mode).compare(record, history),
            prospects: Prospects::new(record, history),
        }
    }

    /// All that the result's card says between its picture and its choices.
    pub fn lines(&self, record: &Record, review: &Review) -> Vec<ResultLine> {
        let scorecard = scorecard(record.session.setup().mode);
        let standing = self
            .daily_standing
            .as_deref()
            .map(|standing| Phrase::new(Tone::Cool, capitalise(standing)));
        let firsts = self
            .firsts
            .as_ref()
            .map(|firsts| Phrase::new(Tone::Accent, firsts));
        let mut lines = scorecard.result_lines(record, review, &self.comparison);
        lines.extend(standing.into_iter().chain(firsts).map(ResultLine::Aside));
        lines
    }
}
