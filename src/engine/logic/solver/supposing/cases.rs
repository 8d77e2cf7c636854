//! Cases: try each of a ship's few places, strike out those that fail, and see what the rest agree on.

use std::cmp::Reverse;

use super::{Follower, Reach};
use crate::engine::logic::solver::ships_left::{Place, ShipsLeft, free};
use crate::engine::logic::solver::{Chain, Reason, Step};

const MOST_PLACES: usize = 12;

pub fn steps(follower: &Follower, reach: Reach) -> Vec<Step> {
    let Some(ships) = &follower.ships else {
        return Vec::new();
    };
    let mut steps = Vec::new();
    for (length, _) in ships.counts() {
        let places = Vec::from_iter(free(ships.of_length(length)).copied());
        if places.len() > MOST_PLACES {
            continue;
        }
        let mut struck = Vec::from_iter(
            places
                .iter()
                .filter_map(|place| refutation(follower, place, reach)),
        );
        // Striking out every place that fails decides the most. Striking out fewer is sooner told.
        steps.extend(step(ships, length, &places, &struck));
        struck.sort_by_key(|chain| Reverse(chain.pages()));
        let mut index = 0;
        while index < struck.len() {
            let spared = struck.remove(index);
            match step(ships, length, &places, &struck) {
                Some(step) => steps.push(step),
                None => {
                    struck.insert(index, spared);
                    index += 1;
                }
            }
        }
    }
    steps.retain(|step| step.pages() <= reach.pages);
    steps
}

fn refutation(follower: &Follower, place: &Place, reach: Reach) -> Option<Chain> {
    let supposed = place.berth.marks();
    let failure = follower.refute(supposed, reach.rounds)?;
    follower.chain(supposed, &follower.cut_down(&failure))
}

fn step(ships: &ShipsLeft, length: usize, places: &[Place], struck: &[Chain]) -> Option<Step> {
    let mut rest = places.to_vec();
    rest.retain(|place| {
        struck
            .iter()
            .all(|chain| chain.supposed.pieces != place.berth.cells)
    });
    let marks = ships.if_only_in(length, &rest);
    if struck.is_empty() || marks.is_empty() {
        return None;
    }
    let mut struck = struck.to_vec();
    struck.sort_by_key(|chain| chain.supposed.pieces.first());
    let whereabouts = ships.whereabouts(length, places);
    Some(Step::new(
        Reason::Cases {
            whereabouts,
            struck,
        },
        marks,
    ))
}
