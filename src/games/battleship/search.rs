//! Finds shots that sink a single ship for certain within a given number.

use std::collections::HashMap;

use super::rules::{Reading, Ship, Variant, View};
use super::split::{Split, Tally};
use crate::engine::board::{Cell, Direction, Size};

/// Every start and heading that fits the readings so far, sailed on to now.
pub fn possible_ships(view: &View) -> Vec<Ship> {
    let headings = match view.variant {
        Variant::Runner => Direction::ALL.map(Some).to_vec(),
        _ => vec![None],
    };
    let at = |cell| headings.iter().map(move |&heading| Ship { cell, heading });
    let mut ships: Vec<Ship> = view.size.cells().flat_map(at).collect();
    let mut previous = None;
    for shot in &view.log {
        ships.retain(|ship| view.variant.read(ship.cell, shot.cell, previous) == shot.reading);
        for ship in &mut ships {
            *ship = ship.sailed(view.size);
        }
        previous = Some(shot.cell);
    }
    ships
}

/// The most cells that so many shots of `warmer` can settle: each hits one, and its reading
/// splits the rest in three.
pub fn warmer_capacity(shots: usize) -> usize {
    (0..shots).fold(0, |rest, _| 1 + 3 * rest)
}

/// The search used up its budget before it knew the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Undecided;

pub struct Search {
    variant: Variant,
    size: Size,
    tally: Tally,
    /// Work is counted in readings and not in time, so a hint is the same on every machine.
    budget: usize,
    /// The answers of `sure_shot` so far, by its arguments.
    known: HashMap<(Vec<Ship>, Option<Cell>, usize), Option<Cell>>,
}

impl Search {
    pub fn new(view: &View, budget: usize) -> Self {
        Self {
            variant: view.variant,
            size: view.size,
            tally: Tally::new(view.size),
            budget,
            known: HashMap::new(),
        }
    }

    /// A shot that sinks any of `ships` within `shots`, if there is one.
    pub fn sure_shot(
        &mut self,
        ships: &[Ship],
        previous: Option<Cell>,
        shots: usize,
    ) -> Result<Option<Cell>, Undecided> {
        let first_cell = ships.first().map(|ship| ship.cell);
        let only_cell = first_cell.filter(|&cell| ships.iter().all(|ship| ship.cell == cell));
        if shots == 0 {
            return Ok(None);
        }
        if shots == 1 || only_cell.is_some() {
            return Ok(only_cell);
        }
        if ships.len() > self.capacity(shots) {
            return Ok(None);
        }
        // Only `warmer` reads a shot against the one before.
        let previous_read = previous.filter(|_| self.variant == Variant::Warmer);
        let key = (ships.to_vec(), previous_read, shots);
        if let Some(&known) = self.known.get(&key) {
            return Ok(known);
        }
        let mut found = None;
        for (shot, split) in self.ranked_shots(ships, previous)? {
            if split.worst <= self.capacity(shots - 1)
                && self.is_sure(shot, ships, previous, shots)?
            {
                found = Some(shot);
                break;
            }
        }
        self.known.insert(key, found);
        Ok(found)
    }

    /// Whether every reading of this shot leaves a sure win within the rest of `shots`.
    pub fn is_sure(
        &mut self,
        shot: Cell,
        ships: &[Ship],
        previous: Option<Cell>,
        shots: usize,
    ) -> Result<bool, Undecided> {
        self.spend(8 * ships.len())?;
        let mut misses = Vec::new();
        for ship in ships {
            let reading = self.variant.read(ship.cell, shot, previous);
            if reading != Reading::Hit {
                misses.push((reading, ship.sailed(self.size)));
            }
        }
        misses.sort_unstable();
        let mut groups: Vec<_> = misses.chunk_by(|a, b| a.0 == b.0).collect();
        // The largest group is the likeliest to fail, which ends the work soonest.
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        for group in groups {
            let ships: Vec<Ship> = group.iter().map(|&(_, ship)| ship).collect();
            if self.sure_shot(&ships, Some(shot), shots - 1)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Every shot, those that leave the fewest possibilities first.
    fn ranked_shots(
        &mut self,
        ships: &[Ship],
        previous: Option<Cell>,
    ) -> Result<Vec<(Cell, Split)>, Undecided> {
        // Summing up a split costs about as much as a dozen readings.
        self.spend(self.size.area() * (ships.len() + 12))?;
        let mut ranked = Vec::with_capacity(self.size.area());
        for shot in self.size.cells() {
            let read = |ship: &Ship| self.variant.read(ship.cell, shot, previous);
            ranked.push((shot, self.tally.split(ships.iter().map(read))));
        }
        ranked.sort_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
        Ok(ranked)
    }

    /// The most possible ships that any strategy could be sure to sink with this many shots.
    fn capacity(&self, shots: usize) -> usize {
        match self.variant {
            Variant::Warmer => warmer_capacity(shots),
            Variant::Classic if shots == 1 => 1,
            _ => usize::MAX,
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), Undecided> {
        self.budget = self.budget.checked_sub(work).ok_or(Undecided)?;
        Ok(())
    }
}
