//! The skill and luck of finished games, as far as they have been worked out.

use std::collections::HashMap;

use super::finished::{FinishedGame, Stamp};
use crate::engine::coaching::{MistakeKind, Scores};

/// By the name of each record, with the stamp that it had when it was scored.
#[derive(Debug, Clone, Default)]
pub struct ScoreBook(pub HashMap<String, (Stamp, Scores)>);

impl ScoreBook {
    pub fn of(&self, game: &FinishedGame) -> Option<&Scores> {
        let (stamp, scores) = self.0.get(&game.file)?;
        (*stamp == game.stamp).then_some(scores)
    }

    pub fn insert(&mut self, game: &FinishedGame, scores: Scores) {
        self.0.insert(game.file.clone(), (game.stamp, scores));
    }

    /// The mean skill of some games, leaving out the assisted ones and those not yet scored.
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
