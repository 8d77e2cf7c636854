//! What a tour leaves behind: the species that were seen, and its stops.

use super::rules::{Tour, Visit};
use super::words;
use crate::engine::game::Session;
use crate::engine::review::Episode;
use crate::engine::rules::{Rules, Stage, World};

impl World for Tour {
    fn discoveries(&self) -> Vec<String> {
        let mut names = Vec::new();
        for name in self
            .view()
            .visits
            .iter()
            .flat_map(|visit| visit.game.discoveries())
        {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    fn stages(&self) -> Vec<Stage> {
        self.view().stages()
    }
}

/// The game of each stop, for the review.
pub fn episodes(tour: &Session) -> Vec<Episode> {
    let visible = tour
        .visible::<Tour>(None)
        .expect("only a tour is asked for its stops");
    let episode = |visit: &Visit| Episode {
        title: visit.stop.name.clone(),
        result: words::result(visit),
        game: visit.game.clone(),
        first_move: visit.first_move,
    };
    visible.view.visits.iter().map(episode).collect()
}
