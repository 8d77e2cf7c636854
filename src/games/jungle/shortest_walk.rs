//! The shortest walk from camp past every animal, for a player who knew where they all were.

use std::collections::VecDeque;

use super::land::{CAMP, after_step};
use crate::engine::board::{Cell, Direction, Grid};

/// The most animals for which the best walk is found. The work doubles with each one more.
const MOST_SOLVED: usize = 14;

pub struct Walk {
    /// Each step, and the cell it leaves from.
    pub steps: Vec<(Cell, Direction)>,
    /// False if there were too many animals to prove that no walk is shorter.
    pub is_shortest: bool,
}

/// For each cell that can be reached: its distance, and the last step on the way there.
type Paths = Grid<Option<(usize, Option<(Cell, Direction)>)>>;

pub fn shortest(land: &Grid<bool>, animals: &[Cell]) -> Walk {
    let stops: Vec<Cell> = animals.iter().copied().chain([CAMP]).collect();
    let paths: Vec<Paths> = stops.iter().map(|&stop| paths_from(land, stop)).collect();
    let distance = |from: usize, to: usize| paths[from][stops[to]].map_or(0, |(steps, _)| steps);
    let is_shortest = animals.len() <= MOST_SOLVED;
    let order = if is_shortest {
        best_order(animals.len(), distance)
    } else {
        nearest_first(animals.len(), distance)
    };

    let mut steps = Vec::new();
    // Camp is the last of the stops.
    let mut from = animals.len();
    for to in order {
        let last_step = |cell: Cell| paths[from][cell]?.1;
        let backwards = std::iter::successors(last_step(stops[to]), |step| last_step(step.0));
        steps.extend(Vec::from_iter(backwards).into_iter().rev());
        from = to;
    }
    Walk { steps, is_shortest }
}

/// Unlike a call, a walker may take the short cut of stepping off the edge back to camp.
fn paths_from(land: &Grid<bool>, start: Cell) -> Paths {
    let mut paths = Grid::filled(land.size(), None);
    paths[start] = Some((0, None));
    let mut waiting = VecDeque::from([(start, 0)]);
    while let Some((cell, steps)) = waiting.pop_front() {
        for direction in Direction::ALL {
            let next = after_step(land.size(), cell, direction);
            if land[next] && paths[next].is_none() {
                paths[next] = Some((steps + 1, Some((cell, direction))));
                waiting.push_back((next, steps + 1));
            }
        }
    }
    paths
}

/// Held and Karp's method. The animals are numbered from 0, and camp is number `count`.
fn best_order(count: usize, distance: impl Fn(usize, usize) -> usize) -> Vec<usize> {
    // best[unseen][here]: the steps needed to see the set `unseen`, and where to go first.
    let mut best = vec![vec![(0, 0); count + 1]; 1 << count];
    for unseen in 1..best.len() {
        for here in 0..=count {
            let options = (0..count).filter(|next| unseen >> next & 1 == 1);
            let via = |next: usize| {
                let (onward, _) = best[unseen ^ 1 << next][next];
                (distance(here, next) + onward, next)
            };
            best[unseen][here] = options.map(via).min().unwrap_or_default();
        }
    }
    let (mut unseen, mut here) = (best.len() - 1, count);
    let go_on = |_| {
        here = best[unseen][here].1;
        unseen ^= 1 << here;
        here
    };
    (0..count).map(go_on).collect()
}

/// A good order, though perhaps not the best: always go to the nearest animal not yet seen.
fn nearest_first(count: usize, distance: impl Fn(usize, usize) -> usize) -> Vec<usize> {
    let mut order: Vec<usize> = Vec::new();
    for _ in 0..count {
        let here = order.last().copied().unwrap_or(count);
        let unseen = (0..count).filter(|animal| !order.contains(animal));
        order.extend(unseen.min_by_key(|&animal| distance(here, animal)));
    }
    order
}
