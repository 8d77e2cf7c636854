//! Goes over the player's walk again, to tell progress from making up for a mistake.

use std::collections::BTreeSet;

use super::land::{earshot, outward, step_between};
use super::ranger::{Ranger, Route};
use super::reasons::{self, route_after, walked_since_new_ground};
use super::rules::{Animals, Jungle, View, Waypoint};
use crate::engine::board::{Cell, Direction};
use crate::engine::rules::Rules;

/// It is kept from one step to the next, so that old steps are not gone over again.
#[derive(Debug, Clone)]
pub struct Trail {
    /// What the player knew after the steps that have been followed, and the ranger with them.
    known: View,
    ranger: Ranger,
    /// Where the player stood before each mistake since they last made progress.
    slips: BTreeSet<Cell>,
}

impl Trail {
    pub fn new(view: &View) -> Self {
        let start = Jungle::expedition(view.land.clone(), Animals::new(), None);
        Self {
            known: start.view().clone(),
            ranger: Ranger::new(view),
            slips: BTreeSet::new(),
        }
    }

    /// Takes in the steps made since the last call.
    pub fn follow(&mut self, view: &View) {
        for stop in &view.stops()[self.known.stops().len()..] {
            self.weigh_step_to(stop.cell);
            self.arrive(stop, view);
        }
    }

    /// Whether a next step gets the player no further than they have been already.
    pub fn only_regains_ground(&self, direction: Direction) -> bool {
        route_after(&self.ranger, &self.known, direction).is_some_and(|own| self.regains(own))
    }

    fn regains(&self, own: Route) -> bool {
        let (known, unheard) = (&self.known, &self.ranger.unheard);
        if earshot(&known.land, own.next).any(|(cell, _)| unheard[cell]) {
            return false;
        }
        let was_as_near = || {
            let mut nearer =
                outward(&known.land, own.goal).take_while(|&(_, steps)| steps < own.steps);
            !self.slips.is_empty() && nearer.any(|(cell, _)| self.slips.contains(&cell))
        };
        walked_since_new_ground(known).contains(&own.next) || was_as_near()
    }

    fn weigh_step_to(&mut self, next: Cell) {
        let (known, ranger) = (&self.known, &self.ranger);
        if let Some(direction) = step_between(known.size(), known.position, next)
            && let Some(own) = route_after(ranger, known, direction)
            && let Some(best) = ranger.best_route(known)
        {
            let grade = reasons::claim(ranger, known, own, best).grade();
            if grade.is_mistake() {
                self.slips.insert(known.position);
            } else if !self.regains(own) {
                self.slips.clear();
            }
        }
    }

    fn arrive(&mut self, stop: &Waypoint, view: &View) {
        let known = &mut self.known;
        known.position = stop.cell;
        if let Some(quest) = &mut known.quest {
            quest.stops.push(stop.clone());
        }
        if let Some(name) = view.sightings.get(&stop.cell)
            && !known.observed.contains(name)
        {
            known.observed.add(name.clone());
            self.slips.clear();
        }
        self.ranger.listen(known);
    }
}
