//! Which stops and which gear are offered. A seed and the choices so far decide that.

use super::gear::{self, Gear};
use super::pursuit::Pursuit;
use super::stops::{self, Stop};
use crate::engine::board::{Dice, Stream};
use crate::engine::game::Session;

/// Three legs, each with one stop of each game.
pub const STOPS: usize = 3 * LEG;
const LEG: usize = Pursuit::ALL.len();

/// A stop that can be chosen, and the gear that it holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Offer {
    pub stop: &'static Stop,
    pub gear: &'static Gear,
}

/// What lies ahead, which the player does not know.
#[derive(Clone)]
pub struct Route {
    seed: u64,
    dice: Dice,
    /// Gear is offered from the front, and then goes to the back.
    deck: Vec<&'static Gear>,
}

impl Route {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed, Stream::Board);
        let deck = dice.pick(gear::all(), gear::all().len());
        Self { seed, dice, deck }
    }

    pub fn board_of(&self, stop: &Stop) -> Session {
        stop.start(self.seed)
    }

    /// The next two offers. They are of two games, unless the leg has only one left.
    pub fn offers(&mut self, played: &[Pursuit], carried: &[&Gear]) -> Vec<Offer> {
        let (leg, in_this_leg) = (played.len() / LEG + 1, &played[played.len() / LEG * LEG..]);
        let mut left = Pursuit::ALL.to_vec();
        left.retain(|pursuit| !in_this_leg.contains(pursuit));

        let pursuits = self.dice.pick(left.clone(), 2);
        let mut stops = Vec::new();
        for &pursuit in &pursuits {
            let own = stops::all()
                .iter()
                .filter(|stop| stop.leg == leg && stop.pursuit == pursuit);
            stops.extend(self.dice.pick(own, 2 / pursuits.len()));
        }

        let offer = |stop: &'static Stop| {
            // Gear that could never be used would be no offer at all.
            let is_of_use = |gear: &&Gear| {
                !carried.contains(gear)
                    && match (STOPS - played.len(), gear.pursuit) {
                        (1, _) => gear.works_at(stop),
                        (2..=LEG, Some(own)) => own != stop.pursuit && left.contains(&own),
                        _ => true,
                    }
            };
            let place = self.deck.iter().position(is_of_use);
            let gear = self
                .deck
                .remove(place.expect("most gear works in every game"));
            self.deck.push(gear);
            Offer { stop, gear }
        };
        stops.into_iter().map(offer).collect()
    }
}
