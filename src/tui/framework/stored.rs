//! Reads the player's stored games in the background, so that no screen waits for the disk.

use super::context::Context;
use super::task::{Reporter, Task};
use crate::engine::coaching::Scores;
use crate::engine::review::Review;
use crate::stats::{FinishedGame, History, ScoreBook};
use crate::store::{GameStore, SavedGame, read_record};
use crate::text::Fault;

/// The player's stored games, and whatever could not be read among them.
#[derive(Default)]
pub struct StoredGames {
    pub saved: Vec<SavedGame>,
    pub history: History,
    pub scores: ScoreBook,
    pub faults: Vec<Fault>,
}

impl Context {
    pub fn load_stored_games(&self) -> Task<StoredGames> {
        let (store, shows_times) = (self.store.clone(), self.config().shows_times());
        Task::spawn(&self.waker, move || {
            let mut faults = Vec::new();
            let saved = store.saved_with_latest(&mut faults);
            StoredGames {
                saved,
                history: store.history(&mut faults).with_times_if(shows_times),
                scores: store.score_book(),
                faults,
            }
        })
    }

    /// The stored games, if their task has finished.
    pub fn collect(&mut self, task: &Task<StoredGames>) -> Option<StoredGames> {
        let mut stored_games = task.poll()?;
        self.report(std::mem::take(&mut stored_games.faults));
        Some(stored_games)
    }
}

/// Reviews a finished game and caches its scores. `None` if it cannot be read, or if the task
/// stopped being wanted first.
pub fn work_out_scores<T>(
    store: &GameStore,
    game: &FinishedGame,
    reporter: &Reporter<T>,
) -> Option<Scores> {
    let record = read_record(&store.path_of(game), &mut Vec::new()).ok()?;
    let review = Review::graded_while(&record.session, || reporter.is_wanted())?;
    let scores = review.scores()?;
    store.keep_scores(game, scores.clone());
    Some(scores)
}
