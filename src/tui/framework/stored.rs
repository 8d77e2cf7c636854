//! Reads the player's stored games in the background, so that a screen can be drawn before they
//! have come in, however many there are. A key that needs them waits for up to two seconds.
//!
//! This is only for the screens that sum games up. Saving a move, listing or resuming the saved
//! games, and reading or writing any single file are done on the main thread, which waits.

use std::time::Duration;

use super::context::Context;
use super::task::{Reporter, Task};
use crate::engine::coaching::Scores;
use crate::engine::game::NamedBoard;
use crate::engine::review::Review;
use crate::stats::{FinishedGame, History, ScoreBook};
use crate::store::{GameStore, SavedGame};
use crate::text::Fault;

/// How long a key waits for the games, if what it does depends on them.
const PATIENCE: Duration = Duration::from_secs(2);

/// The player's stored games. It has none until they have been read.
#[derive(Default)]
pub struct StoredGames {
    pub saved: Vec<SavedGame>,
    pub history: History,
    pub scores: ScoreBook,
    reading: Reading,
}

#[derive(Default)]
enum Reading {
    #[default]
    NotBegun,
    Begun(Task<(StoredGames, Vec<Fault>)>),
    Done,
}

impl StoredGames {
    /// Call this before each frame. It returns true once, when the games have come in.
    pub fn poll(&mut self, context: &mut Context) -> bool {
        self.collect(Duration::ZERO, context)
    }

    /// Like [`Self::poll`], for a key that was typed ahead of them.
    pub fn wait(&mut self, context: &mut Context) -> bool {
        self.collect(PATIENCE, context)
    }

    /// Has the next poll read them again. Until then they stay as they were.
    pub fn expire(&mut self) {
        self.reading = Reading::NotBegun;
    }

    fn collect(&mut self, patience: Duration, context: &mut Context) -> bool {
        if let Reading::NotBegun = self.reading {
            let (store, shows_times) = (context.store.clone(), context.config().shows_times());
            let task = Task::spawn(&context.waker, move || Self::read(&store, shows_times));
            self.reading = Reading::Begun(task);
        }
        if let Reading::Begun(task) = &self.reading
            && let Some((games, faults)) = task.wait(patience)
        {
            *self = games;
            context.report(faults);
            return true;
        }
        false
    }

    fn read(store: &GameStore, shows_times: bool) -> (Self, Vec<Fault>) {
        let mut faults = Vec::new();
        let games = Self {
            saved: store.saved_with_latest(&mut faults),
            history: store.history(&mut faults).with_times_if(shows_times),
            scores: store.score_book(),
            reading: Reading::Done,
        };
        (games, faults)
    }

    /// The unfinished game on a daily or an island.
    pub fn saved_on(&self, board: NamedBoard) -> Option<&SavedGame> {
        self.saved.iter().find(|saved| saved.is_on(board))
    }
}

/// Reviews a finished game and caches its scores. `None` if it cannot be read, or if the task
/// stopped being wanted first.
pub fn work_out_scores<T>(
    store: &GameStore,
    game: &FinishedGame,
    reporter: &Reporter<T>,
) -> Option<Scores> {
    let record = store.record_of(game, &mut Vec::new()).ok()?;
    let review = Review::graded_while(&record.to_review(), || reporter.is_wanted())?;
    let scores = review.scores()?;
    store.keep_scores(game, scores.clone());
    Some(scores)
}
