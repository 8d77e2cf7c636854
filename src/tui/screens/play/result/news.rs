//! What a finished game means beside the player's other games.

use crate::engine::formats::Record;
use crate::engine::game::Setup;
use crate::engine::review::Review;
use crate::stats::next::{Prospects, replay_question};
use crate::stats::{Comparison, History, Past, ResultLine, ScoreBook, daily_standing, scorecard};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{Context, Task, work_out_scores};

/// How many of the latest games like this one are scored, to find the player's usual skill.
const COMPARED: usize = 10;
#[derive(Default)]
pub struct News {
    daily_standing: Option<String>,
    firsts: Option<String>,
    comparison: Comparison,
    pub prospects: Prospects,
}

impl News {
    pub fn new(record: &Record, past: Past) -> Self {
        Self {
            daily_standing: daily_standing(record, past.history),
            firsts: past.history.news_of_firsts(&record.session),
            comparison: scorecard(record.session.setup().mode).compare(record, past),
            prospects: Prospects::new(record, past.history),
        }
    }

    /// All that the result's card says above its choices.
    pub fn lines(&self, record: &Record, review: &Review) -> Vec<ResultLine> {
        let scorecard = scorecard(record.session.setup().mode);
        let remark = match &self.daily_standing {
            Some(standing) => Some(Phrase::new(Tone::Cool, capitalise(standing))),
            None => scorecard.feat(review, &self.comparison),
        };
        let firsts = self
            .firsts
            .as_ref()
            .map(|firsts| Phrase::new(Tone::Accent, firsts));
        let mut lines = Vec::from_iter(remark.into_iter().chain(firsts).map(ResultLine::Aside));
        lines.extend(scorecard.result_lines(record, review, &self.comparison));
        if let Some(question) = replay_question(record) {
            lines.push(ResultLine::Text(Phrase::new(
                Tone::Strong,
                format!("{question}? (Y/N)"),
            )));
        }
        lines
    }
}

/// Reports the history at once, and again when the latest games like this one have their scores.
pub fn look_back(setup: &Setup, context: &Context) -> Task<(History, ScoreBook)> {
    let (store, key, variant) = (context.store.clone(), setup.game.key, setup.variant());
    let shows_times = context.config().shows_times();
    Task::stream(&context.waker, move |reporter| {
        let history = store.history(&mut Vec::new()).with_times_if(shows_times);
        let mut book = store.score_book();
        reporter.send((history.clone(), book.clone()));
        let alike = history.recent_like(key, &variant);
        for game in alike.into_iter().rev().take(COMPARED) {
            if book.of(game).is_none()
                && let Some(scores) = work_out_scores(&store, game, reporter)
            {
                book.insert(game, scores);
            }
        }
        reporter.send((history, book));
    })
}
