//! What a finished game means beside the player's other games.

use crate::engine::formats::Record;
use crate::engine::game::{NamedBoard, Setup};
use crate::engine::review::Review;
use crate::stats::{History, PuzzleStanding, ScoreBook, daily_standing};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::framework::{Context, Task, work_out_scores};

/// How many of the latest games like this one are scored, to find the player's usual skill.
const COMPARED: usize = 10;
/// With less skill than this, a short game was luck rather than a feat.
const EARNED_SKILL: u8 = 70;

#[derive(Default)]
pub struct News {
    standing: Option<String>,
    is_new_best: bool,
    pub firsts: Option<String>,
    pub puzzle: PuzzleStanding,
    pub usual_skill: Option<usize>,
    pub next_level: Option<usize>,
    /// False for a player who has been to the next level, and has chosen to come back.
    pub is_next_level_new: bool,
    /// An index among the game's modes.
    pub next_mode: Option<usize>,
    pub next_board: Option<NamedBoard>,
}

impl News {
    pub fn new(record: &Record, history: &History, scores: &ScoreBook) -> Self {
        let (session, setup) = (&record.session, record.session.setup());
        let mut earlier = history.recent_like(setup.game.key, &setup.variant());
        earlier.pop();
        let mut news = Self {
            standing: daily_standing(record, history),
            is_new_best: !setup.mode.is_puzzle() && history.is_new_best(record),
            firsts: history.news_of_firsts(session),
            puzzle: PuzzleStanding::new(record, history),
            usual_skill: scores.usual_skill(&earlier),
            ..Self::default()
        };
        if let Some(board) = record.named_board() {
            news.next_board = history.next_after(board);
        } else {
            news.next_mode = history
                .next_mode_up(session)
                .map(|mode| setup.game.place_of(mode));
            news.next_level = history.next_level_up(session);
            let to_try = setup
                .level()
                .and_then(|level| history.level_to_try(setup.game, setup.mode, level));
            news.is_next_level_new = to_try.is_some();
        }
        news
    }

    /// The most notable thing to say, in a line.
    pub fn remark(&self, review: &Review) -> Option<Phrase> {
        if let Some(standing) = &self.standing {
            return Some(Phrase::new(Tone::Cool, capitalise(standing)));
        }

        let is_earned = match review.scores()?.skill {
            Some(skill) => skill >= EARNED_SKILL,
            None => review.game.score() >= review.par()?,
        };
        match (self.is_new_best, is_earned) {
            (true, true) => Some(Phrase::new(Tone::Accent, "A new best!")),
            (true, false) => Some(Phrase::dim("Your shortest so far")),
            (false, _) => None,
        }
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
