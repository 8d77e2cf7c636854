//! Decides whether one ship can be sunk for certain, on a board small enough for its cells to be
//! the bits of a number. That is quick enough to need no giving up on the standard board.
//!
//! It is the same minimax as the one for any board, in search.rs, which takes up to four times as
//! long here. They also give up at different points, so using one for both would change grades.

use std::collections::HashMap;

use super::rules::{Ship, Variant, View};
use super::search::{Undecided, warmer_capacity};
use crate::engine::board::{Cell, Direction, Size};

/// The cells where the ship may be, for each heading. A ship at anchor uses only the first.
type Places = [u128; 4];

pub struct SmallSearch {
    variant: Variant,
    size: Size,
    /// For each cell and number of steps, the cells exactly so far away.
    rings: Vec<Vec<u128>>,
    /// For each direction, the cells that have no neighbour that way.
    edges: [u128; 4],
    /// The answers of `wins` so far, by its arguments.
    known: HashMap<(Places, Option<usize>, usize), bool>,
    /// How many more positions may be visited. Unlike time, that is the same on every machine.
    budget: usize,
}

impl SmallSearch {
    /// `None` for a larger board, or another variant.
    pub fn new(view: &View) -> Option<Self> {
        let (variant, size) = (view.variant, view.size);
        let is_supported = matches!(variant, Variant::Warmer | Variant::Runner);
        if !is_supported || size.area() > u128::BITS as usize {
            return None;
        }
        let mut rings = vec![vec![0; size.rows + size.cols - 1]; size.area()];
        let mut edges = [0; 4];
        for cell in size.cells() {
            let bit = 1 << size.index(cell);
            for centre in size.cells() {
                rings[size.index(centre)][centre.steps_to(cell)] |= bit;
            }
            for direction in Direction::ALL {
                if size.step(cell, direction).is_none() {
                    edges[direction as usize] |= bit;
                }
            }
        }
        let budget = match size {
            super::STANDARD_SIZE => usize::MAX,
            _ => 5000,
        };
        Some(Self {
            variant,
            size,
            rings,
            edges,
            known: HashMap::new(),
            budget,
        })
    }

    /// Whether every reading of a shot leaves a sure win within the rest of `shots`.
    pub fn is_sure(
        &mut self,
        shot: Cell,
        ships: &[Ship],
        previous: Option<Cell>,
        shots: usize,
    ) -> Result<bool, Undecided> {
        let shot = self.size.index(shot);
        let previous = previous.map(|cell| self.size.index(cell));
        let parts = self.parts(self.places_of(ships), shot, previous);
        self.all_win(parts, shot, shots - 1)
    }

    /// Whether some shot starts a sure win within `shots`.
    pub fn has_sure_shot(
        &mut self,
        ships: &[Ship],
        previous: Option<Cell>,
        shots: usize,
    ) -> Result<bool, Undecided> {
        let previous = previous.map(|cell| self.size.index(cell));
        self.wins(self.places_of(ships), previous, shots)
    }

    fn places_of(&self, ships: &[Ship]) -> Places {
        let mut places = [0; 4];
        for ship in ships {
            let heading = ship.heading.map_or(0, |heading| heading as usize);
            places[heading] |= 1 << self.size.index(ship.cell);
        }
        places
    }

    /// Whether a ship on any of `places` can be sunk for certain within `shots`.
    fn wins(
        &mut self,
        places: Places,
        previous: Option<usize>,
        shots: usize,
    ) -> Result<bool, Undecided> {
        let cells = cell_count(places);
        if cells > self.capacity(shots) {
            return Ok(false);
        }
        if cells <= 1 || (self.variant == Variant::Warmer && cells <= shots) {
            return Ok(true);
        }
        // Only `warmer` reads a shot against the one before.
        let previous = previous.filter(|_| self.variant == Variant::Warmer);
        if let Some(&known) = self.known.get(&(places, previous, shots)) {
            return Ok(known);
        }
        self.budget = self.budget.checked_sub(1).ok_or(Undecided)?;

        // The shots whose largest part is smallest are the likeliest to work.
        let mut options = Vec::new();
        for shot in 0..self.size.area() {
            let parts = self.parts(places, shot, previous);
            let largest = parts.iter().copied().map(cell_count).max().unwrap_or(0);
            if largest <= self.capacity(shots - 1) {
                options.push((largest, shot, parts));
            }
        }
        options.sort_by_key(|&(largest, ..)| largest);
        let mut wins = false;
        for (_, shot, parts) in options {
            if self.all_win(parts, shot, shots - 1)? {
                wins = true;
                break;
            }
        }
        self.known.insert((places, previous, shots), wins);
        Ok(wins)
    }

    /// Whether each of the parts that a shot may leave can be won within `shots` more.
    fn all_win(
        &mut self,
        mut parts: Vec<Places>,
        shot: usize,
        shots: usize,
    ) -> Result<bool, Undecided> {
        // The largest is the likeliest to fail, which ends the work soonest.
        parts.sort_by_key(|&part| std::cmp::Reverse(cell_count(part)));
        for part in parts {
            if !self.wins(part, Some(shot), shots)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// No strategy can settle more cells than this with so many shots.
    fn capacity(&self, shots: usize) -> usize {
        if self.variant == Variant::Warmer {
            warmer_capacity(shots)
        } else if shots <= 1 {
            shots
        } else {
            usize::MAX
        }
    }

    /// Where the ship may be after each reading that a miss could give.
    fn parts(&self, places: Places, shot: usize, previous: Option<usize>) -> Vec<Places> {
        let rings = &self.rings[shot];
        let within = |cells: u128| places.map(|own| own & cells & !rings[0]);
        let mut parts: Vec<Places> = match (self.variant, previous) {
            (Variant::Runner, _) => {
                let anywhere = places.into_iter().fold(0, |all, own| all | own);
                let possible = rings[1..].iter().filter(|&&ring| ring & anywhere != 0);
                possible.map(|&ring| self.sailed(within(ring))).collect()
            }
            (_, None) => vec![within(u128::MAX)],
            (_, Some(previous)) => {
                let (mut colder, mut same, mut nearer_before) = (0, 0, 0);
                for (ring, ring_before) in rings.iter().zip(&self.rings[previous]) {
                    colder |= ring & nearer_before;
                    same |= ring & ring_before;
                    nearer_before |= ring_before;
                }
                vec![within(colder), within(same), within(!(colder | same))]
            }
        };
        parts.retain(|part| *part != [0; 4]);
        parts
    }

    /// Each ship one cell on, turning round first at an edge.
    fn sailed(&self, places: Places) -> Places {
        Direction::ALL.map(|way| {
            let (own, back) = (way as usize, way.opposite() as usize);
            let going = (places[own] & !self.edges[own]) | (places[back] & self.edges[back]);
            match way {
                Direction::Up => going >> self.size.cols,
                Direction::Down => going << self.size.cols,
                Direction::Left => going >> 1,
                Direction::Right => going << 1,
            }
        })
    }
}

fn cell_count([up, right, down, left]: Places) -> usize {
    (up | right | down | left).count_ones() as usize
}
