//! The scores of finished games. Working them out means reviewing each game, so they are cached.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::files::Stamp;
use super::game_store::GameStore;
use super::history::History;
use super::index::FinishedGame;
use super::reading::read_record;
use crate::engine::coaching::{MistakeKind, Scores};
use crate::engine::review::Review;

/// How many of a mode's latest games are scored.
pub const RECENT: usize = 30;

#[derive(Serialize, Deserialize)]
struct ScoreLine {
    file: String,
    stamp: Stamp,
    scores: Scores,
}

#[derive(Debug, Clone, Default)]
pub struct ScoreBook(HashMap<String, (Stamp, Scores)>);

/// Raise the version when a coach's grades change, and every game is scored again.
fn cache(store: &GameStore) -> Cache {
    Cache {
        path: store.root().ok().map(|root| root.join("scores.jsonl")),
        format: "grid-arcade scores",
        version: 1,
    }
}

impl ScoreBook {
    /// What has been worked out before.
    pub fn load(store: &GameStore) -> Self {
        let contents = cache(store).read::<ScoreLine>();
        let lines = contents.entries.len();
        let progress = Self(
            contents
                .entries
                .into_iter()
                .map(|line| (line.file, (line.stamp, line.scores)))
                .collect(),
        );
        if !contents.is_sound || lines != progress.0.len() {
            let line = |(file, (stamp, scores))| ScoreLine {
                file,
                stamp,
                scores,
            };
            cache(store).replace(&Vec::from_iter(progress.0.clone().into_iter().map(line)));
        }
        progress
    }

    pub fn of(&self, game: &FinishedGame) -> Option<&Scores> {
        self.0
            .get(&game.file)
            .filter(|(stamp, _)| *stamp == game.stamp)
            .map(|(_, scores)| scores)
    }

    pub fn insert(&mut self, game: &FinishedGame, scores: Scores) {
        self.0.insert(game.file.clone(), (game.stamp, scores));
    }

    /// Reviews a game and caches its scores. `None` if it cannot be read, or stopped being wanted.
    pub fn work_out(
        store: &GameStore,
        history: &History,
        game: &FinishedGame,
        is_wanted: impl Fn() -> bool,
    ) -> Option<Scores> {
        let record = read_record(&history.path_of(game), &mut Vec::new()).ok()?;
        let scores = Review::graded_while(&record.session, is_wanted)?.scores()?;
        cache(store).add(&[ScoreLine {
            file: game.file.clone(),
            stamp: game.stamp,
            scores: scores.clone(),
        }]);
        Some(scores)
    }

    /// The mean skill of those of some games that were unassisted and have been scored.
    pub fn usual_skill(&self, games: &[&FinishedGame]) -> Option<usize> {
        let own = games.iter().filter(|game| !game.assisted);
        let skills: Vec<usize> = own
            .filter_map(|game| Some(self.of(game)?.skill?.into()))
            .collect();
        (skills.iter().sum::<usize>() + skills.len() / 2).checked_div(skills.len())
    }

    /// Which of these kinds of mistake some games have most of, and how many.
    pub fn commonest_mistake(
        &self,
        games: &[&FinishedGame],
        kinds: &[MistakeKind],
    ) -> Option<(MistakeKind, usize)> {
        let times = |kind: &MistakeKind| -> usize {
            let scores = games.iter().filter_map(|game| self.of(game));
            let made = scores.flat_map(|scores| &scores.mistakes);
            made.filter(|(key, _)| key == kind.key)
                .map(|(_, times)| times)
                .sum()
        };
        let tallies = kinds.iter().map(|kind| (*kind, times(kind)));
        tallies
            .filter(|&(_, times)| times > 0)
            .max_by_key(|&(_, times)| times)
    }
}

impl History {
    /// The latest games like this one, oldest first.
    pub fn recent_like(&self, game: &str, variant: &str) -> Vec<&FinishedGame> {
        let alike = self
            .games
            .iter()
            .rev()
            .filter(|own| own.game == game && own.variant == variant);
        let mut recent: Vec<&FinishedGame> = alike.take(RECENT).collect();
        recent.reverse();
        recent
    }
}
