//! What if, on one cell. The supposition is followed through single clues, placements and whole ships.

use super::follower::Failure;
use super::{Follower, Reach};
use crate::engine::logic::solver::{Chain, Marks, Reason, Step};

/// A step names no more clues than this, unless it is about the fleet.
const MOST_CLUES: usize = 12;
/// How many what-ifs are worked out in full, for the plainest to be chosen from.
const MOST_COMPARED: usize = 16;

/// Tries each mark whose opposite `is_wanted`.
pub fn steps(follower: &Follower, reach: Reach, is_wanted: &dyn Fn(Marks) -> bool) -> Vec<Step> {
    let suppositions = Marks::new(follower.open(), follower.open()).singles();
    let wanted = suppositions.filter(|supposed| is_wanted(supposed.opposite()));
    let mut failures =
        Vec::from_iter(wanted.filter_map(|supposed| follower.refute(supposed, reach.rounds)));
    failures.sort_by_key(Failure::length);
    let steps = failures
        .iter()
        .filter_map(|failure| step(follower, failure, &failures, reach));
    steps.take(MOST_COMPARED).collect()
}

/// One failure, with each of the others that fails for the same reason. `None` if it is too long.
fn step(follower: &Follower, failure: &Failure, all: &[Failure], reach: Reach) -> Option<Step> {
    let (rules, supposed) = (follower.cut_down(failure), failure.supposed());
    let told = follower
        .chain(supposed, &rules)
        .filter(|chain| chain.pages() <= reach.pages)?;
    let mut chains = vec![told];
    let mut step = step_of(&chains)?;
    let is_of_its_kind =
        |other: &Marks| *other != supposed && other.pieces.is_empty() == supposed.pieces.is_empty();
    for other in all.iter().map(Failure::supposed).filter(is_of_its_kind) {
        let like = follower.chain_like(other, &rules);
        if let Some(chain) = like.filter(|chain| is_alike(chain, &chains[0])) {
            chains.push(chain);
            match step_of(&chains) {
                Some(larger) => step = larger,
                None => drop(chains.pop()),
            }
        }
    }
    Some(step)
}

/// Whether the pages of one chain would do for the other.
fn is_alike(one: &Chain, other: &Chain) -> bool {
    let gist = |chain: &Chain| {
        let thought = chain.links.iter().filter(|link| !link.is_tidying());
        let links = Vec::from_iter(thought.map(|link| (link.clues(), link.marks.pieces)));
        let end = Vec::from_iter(chain.end.clues_used().iter().map(|clue| clue.name));
        (links, std::mem::discriminant(&chain.end), end)
    };
    gist(one) == gist(other)
}

/// `None` if it would name too many clues.
fn step_of(chains: &[Chain]) -> Option<Step> {
    let (told, likewise) = chains.split_first()?;
    let marks = Marks::union(chains.iter().map(|chain| chain.supposed.opposite()));
    let (told, likewise) = (Box::new(told.clone()), likewise.to_vec());
    let step = Step::new(Reason::WhatIf { told, likewise }, marks);
    (step.rests_on_the_fleet() || step.clues().len() <= MOST_CLUES).then_some(step)
}
