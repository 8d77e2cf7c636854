//! The ranger: a player who knows only what the player knows, and always decides alike.
//!
//! His steps set every expedition's budget, so he is part of the rules: any change to how he
//! chooses would change what old seeds mean.

use std::collections::BTreeMap;

use super::land::{CAMP, EARSHOT, earshot, outward};
use super::name::Name;
use super::rules::{View, Waypoint};
use crate::engine::board::{Cell, Direction, Grid};

/// The cells within earshot on open ground.
const WIDEST_EARSHOT: usize = 2 * EARSHOT * (EARSHOT + 1) + 1;

#[derive(Debug, Clone)]
pub struct Ranger {
    stops_heard: usize,
    /// Land that has never been within earshot.
    pub unheard: Grid<bool>,
    /// For each cell, how much unheard land is within its earshot.
    unheard_nearby: Grid<usize>,
    /// Each animal that was heard but not yet seen, and the cells where it may be.
    pub suspects: BTreeMap<Name, Vec<Cell>>,
}

/// A first step, and the best place to go on to from there.
#[derive(Debug, Clone, Copy)]
pub struct Route {
    pub direction: Direction,
    pub next: Cell,
    pub goal: Cell,
    /// From the player to the goal.
    pub steps: usize,
    /// What the goal is worth: its unheard ground, or 1 if an animal may be on it.
    pub worth: usize,
}

impl Route {
    /// Whether it is worth more for each step. Multiplying across keeps to whole numbers.
    fn beats(self, other: Self) -> bool {
        self.worth * other.steps > other.worth * self.steps
    }
}

impl Ranger {
    pub fn new(view: &View) -> Self {
        let mut unheard = view.land.clone();
        unheard[CAMP] = false;
        let unheard_nearby = Grid::from_fn(view.size(), |cell| {
            let heard = earshot(&view.land, cell);
            heard.filter(|&(near, _)| unheard[near]).count()
        });
        Self {
            stops_heard: 0,
            unheard,
            unheard_nearby,
            suspects: BTreeMap::new(),
        }
    }

    /// Takes in the calls and silences since he last listened.
    pub fn listen(&mut self, view: &View) {
        for stop in &view.stops()[self.stops_heard..] {
            self.hear(stop, &view.land);
        }
        self.stops_heard = view.stops().len();
        let observed = &view.observed;
        self.suspects.retain(|name, _| !observed.contains(name));
    }

    /// Narrows down where each animal may be, by what was heard at one stop and what was not.
    fn hear(&mut self, stop: &Waypoint, land: &Grid<bool>) {
        let near: BTreeMap<Cell, usize> = earshot(land, stop.cell).collect();
        for call in &stop.calls {
            let unheard = near.keys().copied().filter(|&cell| self.unheard[cell]);
            let suspect = self.suspects.entry(call.name.clone());
            suspect.or_insert_with(|| unheard.collect());
        }
        for (name, cells) in &mut self.suspects {
            let call = stop.calls.iter().find(|call| call.name == *name);
            let distance = call.map(|call| call.distance);
            cells.retain(|cell| near.get(cell).copied() == distance);
        }
        for &cell in near.keys() {
            if std::mem::take(&mut self.unheard[cell]) {
                earshot(land, cell).for_each(|(listener, _)| self.unheard_nearby[listener] -= 1);
            }
        }
    }

    /// The first of the best routes. Each step brings its goal nearer, so he never circles.
    pub fn best_route(&self, view: &View) -> Option<Route> {
        let mut best: Option<Route> = None;
        for direction in Direction::ALL {
            if let Some(next) = view.size().step(view.position, direction)
                && view.land[next]
                && let Some(route) = self.route(view, direction, next)
                && best.is_none_or(|best| route.beats(best))
            {
                best = Some(route);
            }
        }
        if view.status().is_over() { None } else { best }
    }

    /// The best route that starts by stepping to `next`.
    pub fn route(&self, view: &View, direction: Direction, next: Cell) -> Option<Route> {
        let is_tracking = !self.suspects.is_empty();
        let most = if is_tracking { 1 } else { WIDEST_EARSHOT };
        let mut best: Option<Route> = None;
        for (goal, onward) in outward(&view.land, next) {
            let worth = if is_tracking {
                usize::from(self.suspects.values().any(|cells| cells.contains(&goal)))
            } else {
                self.unheard_nearby[goal]
            };
            let route = Route {
                direction,
                next,
                goal,
                steps: onward + 1,
                worth,
            };
            // Goals come nearest first, so stop once even the richest goal would be too far.
            let richest = Route {
                worth: most,
                ..route
            };
            if best.is_some_and(|best| !richest.beats(best)) {
                break;
            }
            if worth > 0 && best.is_none_or(|best| route.beats(best)) {
                best = Some(route);
            }
        }
        best
    }
}
