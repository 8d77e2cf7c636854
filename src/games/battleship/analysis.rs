//! What can be worked out about a position, and the shot that follows from it: a sure win
//! first, and otherwise the shot that tells the most.

use std::cell::{OnceCell, RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};

use super::STANDARD_SIZE;
use super::endgame::Endgame;
use super::fleets::{Evidence, FleetList, ShipCells};
use super::rules::{Reading, Ship, Variant, View};
use super::search::{Search, Undecided, possible_ships};
use super::small_search::SmallSearch;
use super::split::{Split, Tally, sample};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Odds, first_best};

/// How many readings a search may work through to find a sure win.
const TO_FIND: usize = 5_000_000;
/// How many it may work through to shorten that win, or to test the player's shot.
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
    /// The search gave up, so there may be a sure win after all.
    pub is_doubtful: bool,
}

/// The best first shot, which is stored because it takes seconds to work out. A test checks it.
pub fn opening(view: &View) -> Option<Plan> {
    let fits_the_board = view.variant == Variant::Classic || view.size == STANDARD_SIZE;
    if !view.log.is_empty() || !fits_the_board {
        return None;
    }
    let (cell, shots) = match view.variant {
        Variant::Classic => (Cell::new(0, 0), 2),
        Variant::Warmer => (Cell::new(2, 4), 7),
        Variant::Runner => (Cell::new(0, 0), 5),
        Variant::Fleet => (Cell::new(0, 0), 11),
    };
    let has_enough = view.shots_left.is_none_or(|left| shots <= left);
    Some(Plan {
        cell,
        sure_in: has_enough.then_some(shots),
        is_doubtful: false,
    })
}

/// Every way that the ships could lie.
enum Possible {
    Ships(Vec<Ship>),
    /// Listing the fleets is slow, and an opening shot does not need them.
    Fleets(Evidence, OnceCell<FleetList>),
}

/// The share of the possible ships that is on each cell.
fn odds_of(ships: &[Ship], view: &View) -> Odds {
    let mut counts = Grid::filled(view.size, 0);
    for ship in ships {
        counts[ship.cell] += 1;
    }
    let share = |cell| f64::from(counts[cell]) / ships.len() as f64;
    Odds {
        chances: Grid::from_fn(view.size, share),
        exact: true,
    }
}

/// All that the coach can work out about one position.
pub struct ShotAnalysis<'a> {
    pub view: &'a View,
    pub odds: Odds,
    possible: Possible,
    small_search: Option<RefCell<SmallSearch>>,
    endgame: OnceCell<Option<RefCell<Endgame>>>,
    /// How each shot that is tried would divide what is possible.
    tried: OnceCell<Vec<(Cell, Split)>>,
}

impl<'a> ShotAnalysis<'a> {
    pub fn new(view: &'a View) -> Self {
        let (odds, possible) = if view.variant == Variant::Fleet {
            let evidence = Evidence::new(view);
            let odds = evidence.constraints().odds();
            (odds, Possible::Fleets(evidence, OnceCell::new()))
        } else {
            let ships = possible_ships(view);
            (odds_of(&ships, view), Possible::Ships(ships))
        };
        Self {
            view,
            odds,
            possible,
            small_search: SmallSearch::new(view).map(RefCell::new),
            endgame: OnceCell::new(),
            tried: OnceCell::new(),
        }
    }

    /// How each of the shots would divide what is possible.
    fn splits(&self, shots: &[Cell]) -> Vec<Split> {
        let View { variant, size, .. } = *self.view;
        let previous = self.view.previous_shot();
        let most = MOST_READINGS / shots.len().max(1);
        let mut tally = Tally::new(size);
        match &self.possible {
            Possible::Ships(ships) => {
                let ships = sample(ships, most);
                let read = |ship: &Ship, shot| variant.read(ship.cell, shot, previous);
                let split = |&shot| tally.split(ships.iter().map(|ship| read(ship, shot)));
                shots.iter().map(split).collect()
            }
            Possible::Fleets(evidence, listed) => {
                let fleets = sample(&listed.get_or_init(|| evidence.fleets()).fleets, most);
                let read = |shot| fleets.iter().map(move |fleet| fleet.read(shot));
                shots.iter().map(|&shot| tally.split(read(shot))).collect()
            }
        }
    }

    pub fn split(&self, shot: Cell) -> Split {
        self.splits(&[shot])[0]
    }

    /// The chance of each reading that a shot could give.
    pub fn readings(&self, shot: Cell) -> BTreeMap<Reading, f64> {
        let (variant, previous) = (self.view.variant, self.view.previous_shot());
        let read = |ship: &Ship| variant.read(ship.cell, shot, previous);
        let readings: Vec<Reading> = match &self.possible {
            Possible::Ships(ships) => ships.iter().map(read).collect(),
            Possible::Fleets(evidence, listed) => {
                let list = listed.get_or_init(|| evidence.fleets());
                list.fleets.iter().map(|fleet| fleet.read(shot)).collect()
            }
        };
        let mut chances = BTreeMap::new();
        for &reading in &readings {
            *chances.entry(reading).or_default() += 1.0 / readings.len() as f64;
        }
        chances
    }

    /// The most cells that could still hold a ship after a shot. `None` if the fleets are too many to list.
    pub fn most_cells_left(&self, shot: Cell) -> Option<usize> {
        let View { variant, size, .. } = *self.view;
        // For each cell, the readings after which a ship could be on it.
        let mut open_after = Grid::filled(size, BTreeSet::new());
        if let Possible::Ships(ships) = &self.possible {
            for ship in ships.iter().filter(|ship| ship.cell != shot) {
                let reading = variant.read(ship.cell, shot, self.view.previous_shot());
                open_after[ship.sailed(size).cell].insert(reading);
            }
        } else {
            for fleet in self.all_fleets()? {
                for cell in fleet.cells().into_iter().filter(|&cell| cell != shot) {
                    open_after[cell].insert(fleet.read(shot));
                }
            }
        }
        let mut cells_left: BTreeMap<Reading, usize> = BTreeMap::new();
        for &reading in open_after.values().iter().flatten() {
            *cells_left.entry(reading).or_default() += 1;
        }
        Some(cells_left.into_values().max().unwrap_or(0))
    }

    /// `None` in a game of one ship, and where the fleets are too many to list.
    fn all_fleets(&self) -> Option<&[ShipCells]> {
        let Possible::Fleets(evidence, listed) = &self.possible else {
            return None;
        };
        let list = listed.get_or_init(|| evidence.fleets());
        list.is_complete.then_some(&list.fleets)
    }

    fn endgame(&self) -> Option<RefMut<'_, Endgame>> {
        self.view.shots_left?;
        let new = || Endgame::new(self.view, self.all_fleets()?).map(RefCell::new);
        Some(self.endgame.get_or_init(new).as_ref()?.borrow_mut())
    }

    /// The exact chance to win with the best play. It is known only in a fleet's endgame.
    pub fn best_chance_to_win(&self) -> Option<f64> {
        self.endgame()?.best_chance().ok()
    }

    /// The same once a shot has been chosen.
    pub fn chance_to_win(&self, shot: Cell) -> Option<f64> {
        self.endgame()?.chance_after(shot).ok()
    }

    /// The shots that the coach compares: every cell of a usual board, or a sample of a large one.
    pub fn tried(&self) -> &[(Cell, Split)] {
        self.tried.get_or_init(|| {
            let shots = self.shots_to_try();
            let splits = self.splits(&shots);
            shots.into_iter().zip(splits).collect()
        })
    }

    /// The first shot with the most merit.
    pub fn best_by_merit(&self) -> Option<Cell> {
        first_best(self.tried(), |(_, split)| split.merit()).map(|&(cell, _)| cell)
    }

    /// Whether there is no shot to spare.
    pub fn must_hit(&self) -> bool {
        matches!(self.view.shots_left, Some(shots) if shots <= self.view.afloat)
    }

    /// Too few shots are left for the ships afloat, so no shot matters any more.
    pub fn is_hopeless(&self) -> bool {
        matches!(self.view.shots_left, Some(shots) if shots < self.view.afloat)
    }

    /// The coach's shot: a sure win if there is one, and otherwise the best bet.
    pub fn plan(&self) -> Option<Plan> {
        if let Some(plan) = opening(self.view) {
            return Some(plan);
        }
        if let Some(plan) = self.endgame_plan() {
            return Some(plan);
        }
        let sure_win = self.sure_win();
        let (cell, sure_in) = match sure_win {
            Ok(Some((cell, shots))) => (cell, Some(shots)),
            _ if self.must_hit() => (self.likeliest()?, None),
            _ => (self.best_by_merit()?, None),
        };
        Some(Plan {
            cell,
            sure_in,
            is_doubtful: sure_win.is_err(),
        })
    }

    /// Of the shots with the best chance to win a fleet's endgame, the one with the most merit.
    fn endgame_plan(&self) -> Option<Plan> {
        let best = self.best_chance_to_win()?;
        let mut ranked = self.tried().to_vec();
        ranked.sort_by(|a, b| b.1.merit().total_cmp(&a.1.merit()));
        let others = ranked.into_iter().map(|(cell, _)| cell);
        let mut shots = self.best_by_merit().into_iter().chain(others);
        Some(Plan {
            cell: shots.find(|&shot| self.chance_to_win(shot) == Some(best))?,
            sure_in: self.view.shots_left.filter(|_| best == 1.0),
            is_doubtful: false,
        })
    }

    fn likeliest(&self) -> Option<Cell> {
        first_best(self.view.size.cells(), |&cell| self.odds.chances[cell])
    }

    /// The first shot of the shortest sure win that can be found, and its length.
    fn sure_win(&self) -> Result<Option<(Cell, usize)>, Undecided> {
        let Possible::Ships(ships) = &self.possible else {
            return Ok(None);
        };
        let previous = self.view.previous_shot();
        let longest = self.view.shots_left.unwrap_or(DEEPEST).min(DEEPEST);
        if let Some(search) = &self.small_search
            && let Ok(found) = self.shortest_win(&mut search.borrow_mut(), ships, longest)
        {
            return Ok(found);
        }
        let found = Search::new(self.view, TO_FIND).sure_shot(ships, previous, longest)?;
        let Some(mut cell) = found else {
            return Ok(None);
        };
        let (mut search, mut shots) = (Search::new(self.view, TO_COMPARE), longest);
        while let Ok(Some(quicker)) = search.sure_shot(ships, previous, shots - 1) {
            (cell, shots) = (quicker, shots - 1);
        }
        Ok(Some((cell, shots)))
    }

    /// Of the shots that win soonest, the one that leaves the least on average.
    fn shortest_win(
        &self,
        search: &mut SmallSearch,
        ships: &[Ship],
        longest: usize,
    ) -> Result<Option<(Cell, usize)>, Undecided> {
        let previous = self.view.previous_shot();
        let mut ranked = self.tried().to_vec();
        ranked.sort_by(|a, b| a.1.mean.total_cmp(&b.1.mean));
        for shots in 1..=longest {
            if search.has_sure_shot(ships, previous, shots)? {
                for &(cell, _) in &ranked {
                    if search.is_sure(cell, ships, previous, shots)? {
                        return Ok(Some((cell, shots)));
                    }
                }
            }
        }
        Ok(None)
    }

    fn shots_to_try(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.view.size.cells().collect();
        if cells.len() <= MOST_SHOTS {
            return cells;
        }
        let spread = sample(&cells, MOST_SHOTS - 100);
        cells.sort_by(|&a, &b| self.odds.chances[b].total_cmp(&self.odds.chances[a]));
        cells.truncate(self.odds.possible_cells().count());
        let likeliest = cells.iter().take(20).copied().collect();
        [likeliest, sample(&cells, 80), spread].concat()
    }

    /// Whether a shot wins for certain within `shots`. `None` where the search cannot tell.
    pub fn is_sure(&self, shot: Cell, shots: usize) -> Option<bool> {
        let Possible::Ships(ships) = &self.possible else {
            return None;
        };
        let previous = self.view.previous_shot();
        if let Some(search) = &self.small_search
            && let Ok(is_sure) = search.borrow_mut().is_sure(shot, ships, previous, shots)
        {
            return Some(is_sure);
        }
        let mut search = Search::new(self.view, TO_COMPARE);
        search.is_sure(shot, ships, previous, shots).ok()
    }
}
