//! What a tour leaves behind: the species that were seen, and its stops.

use super::rules::Tour;
use super::visit::Visit;
use super::words;
use crate::engine::game::Session;
use crate::engine::review::PlayedStop;
use crate::engine::rules::{Rules, StopState, World};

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

    fn stops(&self) -> Vec<StopState> {
        self.view().stops()
    }
}

/// The game of each stop, for the review.
pub fn stops(tour: &Session) -> Vec<PlayedStop> {
    let visible = tour
        .visible::<Tour>(None)
        .expect("only a tour is asked for its stops");
    let stop = |visit: &Visit| PlayedStop {
        title: visit.stop.name.clone(),
        result: words::result(visit),
        game: visit.game.clone(),
        first_move: visit.first_move,
    };
    visible.view.visits.iter().map(stop).collect()
}
