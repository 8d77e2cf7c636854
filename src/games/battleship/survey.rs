//! What can be worked out about a position, and the shot that follows from it: a sure win
//! first, and otherwise the shot that tells the most.

use std::cell::OnceCell;

use super::STANDARD_SIZE;
use super::fleets::{Evidence, Fleet};
use super::rules::{Ship, Variant, View};
use super::search::{Search, possible_ships};
use super::split::{Split, Tally, sample};
use crate::engine::coach::first_best;
use crate::engine::grid::{Cell, Grid};
use crate::engine::odds::Odds;

/// The readings that a search may work through: to find a sure win, and then to shorten it or
/// to test a player's shot.
const TO_FIND: usize = 5_000_000;
const TO_COMPARE: usize = 2_000_000;
/// No search looks further ahead than this.
pub const DEEPEST: usize = 8;
/// Past these numbers, shots and possibilities are sampled.
const MOST_SHOTS: usize = 400;
const MOST_READINGS: usize = 17_000_000;

/// A shot, and in how many shots it wins for certain, if that is known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Plan {
    pub cell: Cell,
    pub sure_in: Option<usize>,
}

/// A first shot takes seconds to work out, so it is kept ready. A test derives each one.
pub fn opening(view: &View) -> Option<Plan> {
    let (cell, shots) = match view.variant {
        _ if !view.log.is_empty() => return None,
        Variant::Classic => (Cell::new(0, 0), 2),
        _ if view.size != STANDARD_SIZE => return None,
        Variant::Warmer => (Cell::new(2, 4), 7),
        Variant::Runner => (Cell::new(0, 0), 5),
        Variant::Fleet => (Cell::new(0, 0), 11),
    };
    Some(Plan {
        cell,
        sure_in: Some(shots).filter(|&shots| view.shots_left.is_none_or(|left| shots <= left)),
    })
}

/// Every way that the ships could lie.
enum Possible {
    Ships(Vec<Ship>),
    /// Listing the fleets is slow, and not every hint needs them.
    Fleets(Evidence, OnceCell<Vec<Fleet>>),
}

pub struct Survey<'a> {
    pub view: &'a View,
    pub odds: Odds,
    possible: Possible,
}

impl<'a> Survey<'a> {
    pub fn new(view: &'a View) -> Self {
        if view.variant == Variant::Fleet {
            let evidence = Evidence::new(view);
            let odds = evidence.constraints().odds();
            return Self { view, odds, possible: Possible::Fleets(evidence, OnceCell::new()) };
        }
        let ships = possible_ships(view);
        let mut counts = Grid::filled(view.size, 0);
        ships.iter().for_each(|ship| counts[ship.cell] += 1);
        let chances = Grid::from_fn(view.size, |cell| f64::from(counts[cell]) / ships.len() as f64);
        Self { view, possible: Possible::Ships(ships), odds: Odds { chances, exact: true } }
    }

    pub fn open_cells(&self) -> usize {
        self.odds.chances.cells_where(|&chance| chance > 0.0).count()
    }

    /// How each of the shots would divide what is possible.
    fn splits(&self, shots: &[Cell]) -> Vec<Split> {
        let View { variant, size, .. } = *self.view;
        let (previous, most) = (self.view.previous_shot(), MOST_READINGS / shots.len().max(1));
        let mut tally = Tally::new(size);
        match &self.possible {
            Possible::Ships(ships) => {
                let ships = sample(ships, most);
                let read =
                    |shot| ships.iter().map(move |ship| variant.read(ship.cell, shot, previous));
                shots.iter().map(|&shot| tally.split(read(shot))).collect()
            }
            Possible::Fleets(evidence, listed) => {
                let fleets = sample(listed.get_or_init(|| evidence.fleets()), most);
                let read = |shot| fleets.iter().map(move |fleet| fleet.read(shot));
                shots.iter().map(|&shot| tally.split(read(shot))).collect()
            }
        }
    }

    pub fn split(&self, shot: Cell) -> Split {
        self.splits(&[shot])[0]
    }

    /// The first shot with the most merit.
    pub fn most_telling(&self) -> Option<Cell> {
        let shots = self.shots_to_try();
        first_best(shots.iter().zip(self.splits(&shots)), |(_, split)| split.merit())
            .map(|best| *best.0)
    }

    pub fn must_hit(&self) -> bool {
        self.view.shots_left.is_some_and(|shots| shots <= self.view.afloat)
    }

    /// Too few shots are left for the ships afloat, so no shot matters any more.
    pub fn is_hopeless(&self) -> bool {
        self.view.shots_left.is_some_and(|shots| shots < self.view.afloat)
    }

    pub fn plan(&self) -> Option<Plan> {
        opening(self.view).or_else(|| self.sure_plan()).or_else(|| {
            let cell = match self.must_hit() {
                true => first_best(self.view.size.cells(), |&cell| self.odds.chances[cell]),
                false => self.most_telling(),
            };
            Some(Plan { cell: cell?, sure_in: None })
        })
    }

    /// Finds a sure win, and then shorter ones for as long as the allowance lasts.
    fn sure_plan(&self) -> Option<Plan> {
        let Possible::Ships(ships) = &self.possible else { return None };
        let within = |search: &mut Search, shots| {
            let cell = search.sure_shot(ships, self.view.previous_shot(), shots).ok()??;
            Some(Plan { cell, sure_in: Some(shots) })
        };
        let longest = self.view.shots_left.unwrap_or(DEEPEST).min(DEEPEST);
        let found = within(&mut Search::new(self.view, TO_FIND), longest)?;
        let mut search = Search::new(self.view, TO_COMPARE);
        (1..longest).rev().map_while(|shots| within(&mut search, shots)).last().or(Some(found))
    }

    fn shots_to_try(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.view.size.cells().collect();
        if cells.len() <= MOST_SHOTS {
            return cells;
        }
        let spread = sample(&cells, MOST_SHOTS - 100);
        cells.sort_by(|&a, &b| self.odds.chances[b].total_cmp(&self.odds.chances[a]));
        cells.truncate(self.open_cells());
        cells.iter().take(20).copied().chain(sample(&cells, 80)).chain(spread).collect()
    }

    /// Whether a shot wins for certain within `shots`. `None` where the search cannot tell.
    pub fn is_sure(&self, shot: Cell, shots: usize) -> Option<bool> {
        let Possible::Ships(ships) = &self.possible else { return None };
        Search::new(self.view, TO_COMPARE)
            .is_sure(shot, ships, self.view.previous_shot(), shots)
            .ok()
    }
}
