//! All that is said about how well a mode was played, which depends on what it measures.

use crate::engine::formats::Record;
use crate::engine::review::{Review, Stars};
use crate::stats::finished::FinishedGame;
use crate::stats::high_scores::HighScore;
use crate::stats::history::History;
use crate::stats::score_book::ScoreBook;
use crate::stats::standings::Standing;
use crate::stats::times::Times;
use crate::text::{Phrase, capitalise};

/// The front ends show these words and figures, and choose none of them.
pub trait Scorecard {
    /// How a game that has just ended compares with the others. The history has the game in it.
    fn compare(&self, record: &Record, history: &History) -> Comparison;

    /// The heading of its result.
    fn title(&self, record: &Record) -> String {
        capitalise(&record.result())
    }

    /// The lines of its result. The review and the comparison may still be filling in.
    fn result_lines(
        &self,
        record: &Record,
        review: &Review,
        comparison: &Comparison,
    ) -> Vec<ResultLine>;

    /// Its result for plain mode.
    fn result_in_words(&self, record: &Record, history: &History) -> String;

    /// The words of the choice that copies a result.
    fn way_to_share(&self) -> &'static str {
        "Copy the result"
    }

    /// A word of praise for the headline of a shared result.
    fn boast(&self, _record: &Record) -> Option<&'static str> {
        None
    }

    /// The lines under that headline.
    fn shared_lines(&self, _review: &Review) -> Vec<String> {
        Vec::new()
    }

    /// How well an earlier game was won, in a word or two.
    fn rating(&self, win: &FinishedGame) -> Option<String>;

    /// "12 digs" or "2:41".
    fn best(&self, standing: &Standing) -> Option<String>;

    /// Whether there is any sense in saying that there is no best.
    fn could_have_a_best(&self, _standing: &Standing) -> bool {
        true
    }

    /// "skill 74" or "4:05".
    fn usual(&self, standing: &Standing, past: Past) -> Option<String>;

    /// A few words to stand beside a mode's name: "Best: 12 digs".
    fn headline(&self, standing: &Standing) -> String;

    /// The charts of a standing.
    fn trends(&self) -> &'static [Trend];

    /// The latest wins, for plain mode.
    fn trend_in_words(&self, standing: &Standing) -> Option<String>;
}

/// The player's finished games, and their scores as far as those have been worked out.
#[derive(Clone, Copy)]
pub struct Past<'a> {
    pub history: &'a History,
    pub scores: &'a ScoreBook,
}

#[derive(Debug, Clone, Default)]
pub struct Comparison {
    pub is_new_best: bool,
    /// The lowest score of the other wins that could set a best.
    pub other_best: Option<usize>,
    /// With this game among them.
    pub times: Times,
    pub high_scores: Vec<HighScore>,
}

/// One entry of a result. A text may wrap over several lines.
pub enum ResultLine {
    Text(Phrase),
    /// A text that a small card leaves out.
    Aside(Phrase),
    /// `None` until they have been worked out.
    Stars(Option<Stars>),
    /// A text that stands in the middle, below the stars.
    Centred(Phrase),
    /// A bar for the time of each of the latest wins.
    Times(Times),
    HighScore(HighScore),
}

impl ResultLine {
    pub fn is_spare(&self) -> bool {
        matches!(self, Self::Aside(_) | Self::Times(_))
    }

    /// These are left out next, if the card is still too small.
    pub fn is_an_old_score(&self) -> bool {
        matches!(self, Self::HighScore(entry) if !entry.is_new)
    }
}

/// Something to chart over a standing's games.
#[derive(Debug, Clone, Copy)]
pub enum Trend {
    Skill,
    AssistedSkill,
    Scores,
    Times,
}

/// The last few of some wins, which is as many as a line has room for.
pub(super) fn latest<T>(wins: &[T]) -> &[T] {
    &wins[wins.len().saturating_sub(20)..]
}
