//! The exact chance to sink a fleet within its limit, once few ways are left for it to lie.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::fleets::ShipCells;
use super::rules::{Reading, View};
use super::search::Undecided;
use super::split::Tally;
use crate::engine::board::{Cell, Size};

/// The endgame begins when no more fleets than this fit the readings.
const MOST_FLEETS: usize = 150;
/// How many readings one question may work through. Unlike time, that is the same on every machine.
const BUDGET: usize = 3_000_000;

pub struct Endgame {
    start: Position,
    size: Size,
    tally: Tally,
    budget: usize,
    /// The answers of `most_won` so far.
    known: HashMap<Position, usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    /// The fleets that fit. All are equally likely.
    fleets: Vec<ShipCells>,
    /// How many more shots may miss.
    spare: usize,
}

impl Endgame {
    /// `None` before the endgame, without a limit on shots, and once the game cannot be won.
    pub fn new(view: &View, fleets: &[ShipCells]) -> Option<Self> {
        let spare = view.shots_left?.checked_sub(view.afloat)?;
        (fleets.len() <= MOST_FLEETS).then(|| Self {
            start: Position {
                fleets: fleets.to_vec(),
                spare,
            },
            size: view.size,
            tally: Tally::new(view.size),
            budget: 0,
            known: HashMap::new(),
        })
    }

    /// The chance to win with the best play.
    pub fn best_chance(&mut self) -> Result<f64, Undecided> {
        self.budget = BUDGET;
        let won = self.most_won(&self.start.clone())?;
        Ok(won as f64 / self.start.fleets.len() as f64)
    }

    /// The chance to win with this shot, and the best play after it.
    pub fn chance_after(&mut self, shot: Cell) -> Result<f64, Undecided> {
        self.budget = BUDGET;
        let won = self.won_after(&self.start.clone(), shot, 0)?;
        Ok(won as f64 / self.start.fleets.len() as f64)
    }

    /// Against how many of a position's fleets the best play wins.
    fn most_won(&mut self, position: &Position) -> Result<usize, Undecided> {
        let all = position.fleets.len();
        // A hit tells nothing, so without a miss to spare the player can only bet on one fleet.
        if position.spare == 0 || all == 1 {
            return Ok(1);
        }
        if let Some(&known) = self.known.get(position) {
            return Ok(known);
        }
        let mut most = 0;
        for shot in self.telling_shots(&position.fleets)? {
            most = most.max(self.won_after(position, shot, most)?);
            if most == all {
                break;
            }
        }
        self.known.insert(position.clone(), most);
        Ok(most)
    }

    /// The same once a shot has been chosen. To save work, it answers 0 as soon as it is clear that
    /// the shot cannot win against more fleets than `to_beat`.
    fn won_after(
        &mut self,
        position: &Position,
        shot: Cell,
        to_beat: usize,
    ) -> Result<usize, Undecided> {
        self.spend(8 * position.fleets.len())?;
        let mut fleets = position.fleets.clone();
        fleets.sort_by_key(|fleet| fleet.read(shot));
        let mut groups = Vec::from_iter(fleets.chunk_by(|a, b| a.read(shot) == b.read(shot)));
        // The largest group is the likeliest to hold a loss, which ends the work soonest.
        groups.sort_by_key(|group| Reverse(group.len()));

        let mut not_lost = fleets.len();
        for group in groups {
            not_lost -= group.len() - self.won_among(group, shot, position.spare)?;
            if not_lost <= to_beat {
                return Ok(0);
            }
        }
        Ok(not_lost)
    }

    /// The same among some fleets that all give the shot the same reading.
    fn won_among(
        &mut self,
        group: &[ShipCells],
        shot: Cell,
        spare: usize,
    ) -> Result<usize, Undecided> {
        let misses = usize::from(group[0].read(shot) != Reading::Hit);
        let Some(spare) = spare.checked_sub(misses) else {
            return Ok(0);
        };
        let fleets = Vec::from_iter(group.iter().filter_map(|fleet| fleet.after(shot)));
        if fleets.is_empty() {
            return Ok(group.len());
        }
        self.most_won(&Position { fleets, spare })
    }

    /// The shots that could hit or tell something, the most promising first.
    fn telling_shots(&mut self, fleets: &[ShipCells]) -> Result<Vec<Cell>, Undecided> {
        // Summing up a split costs about as much as a dozen readings.
        self.spend(self.size.area() * (fleets.len() + 12))?;
        let mut ranked = Vec::new();
        for shot in self.size.cells() {
            let split = self
                .tally
                .split(fleets.iter().map(|fleet| fleet.read(shot)));
            if !split.tells_nothing() {
                ranked.push((shot, split.merit()));
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        Ok(ranked.into_iter().map(|(shot, _)| shot).collect())
    }

    fn spend(&mut self, work: usize) -> Result<(), Undecided> {
        self.budget = self.budget.checked_sub(work).ok_or(Undecided)?;
        Ok(())
    }
}
