//! Chooses a dig by weighing treasure, information and risk.

use super::odds::{self, Lead};
use super::rules::{Clue, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{Odds, TIE, entropy, first_best};

/// What one bit of information is worth, in treasures.
pub const INFORMATION: f64 = 0.7;
/// What a certain capture costs, in treasures.
const CAPTURE: f64 = 45.0;
/// What a capture costs when a dig is graded: a whole game, which takes about this many digs.
pub const GAME_IN_DIGS: f64 = 20.0;
/// How much later risk is avoided by seeing the pirates now, if they could be anywhere.
const SIGHTING: f64 = 0.025;

/// What may come of digging one cell.
#[derive(Debug, Clone)]
pub struct Prospect {
    pub cell: Cell,
    /// The chances of its three clues.
    pub treasure: f64,
    pub hot: f64,
    pub cold: f64,
    /// The chance that it loses the game.
    pub risk: f64,
    /// The cells that may hold a treasure, and that a cold clue here would rule out.
    pub tested: Vec<Cell>,
}

impl Prospect {
    /// How many bits its clue would tell.
    pub fn information(&self) -> f64 {
        entropy([self.treasure, self.hot, self.cold])
    }
}

/// All that can be worked out about one position.
pub struct DigAnalysis<'a> {
    pub view: &'a View,
    pub leads: Vec<Lead>,
    pub odds: Odds,
    /// The chance of meeting a pirate on each cell.
    pub risk: Grid<f64>,
    /// The cells that would surely show `H` or `X`.
    surely_warm: Grid<bool>,
    /// The share of the undug cells that have any risk.
    share_at_risk: f64,
}

impl<'a> DigAnalysis<'a> {
    pub fn new(view: &'a View, risk: Grid<f64>) -> Self {
        let size = view.size();
        let open = odds::open_cells(view);
        let leads = odds::leads(view, &open);
        let odds = odds::treasure_odds(view, open);

        let finds = view.cells_showing(Clue::Treasure);
        let mut surely_warm = Grid::marking(size, finds.flat_map(|find| size.around(find)));
        let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
        for Lead { cells, .. } in &leads {
            // One of these cells holds a treasure, so a cell that touches them all cannot be cold.
            let Some(&first) = cells.first() else {
                continue;
            };
            for cell in size.around(first).chain([first]) {
                surely_warm[cell] |= cells.iter().all(|&other| touch(cell, other));
            }
        }
        let at_risk = risk.cells_where(|&risk| risk > 0.0).count();
        let share_at_risk = at_risk as f64 / view.undug().count().max(1) as f64;
        Self {
            view,
            leads,
            odds,
            risk,
            surely_warm,
            share_at_risk,
        }
    }

    /// The coach's dig. With a lookout some cell is nearly always safe, so it then takes no risk.
    pub fn best(&self) -> Option<Prospect> {
        if let Some(winning) = self.winning_cell() {
            return Some(self.prospect(winning));
        }
        let mut options: Vec<Prospect> =
            self.view.undug().map(|cell| self.estimate(cell)).collect();
        if self.view.crew.has_lookout() && options.iter().any(|option| option.risk == 0.0) {
            options.retain(|option| option.risk == 0.0);
        }
        // An estimate may count on a cold clue that cannot come. If so, put it right and choose again.
        loop {
            let index = first_best(0..options.len(), |&index| self.appeal(&options[index]))?;
            let exact = self.prospect(options[index].cell);
            if exact.cold > 0.0 || options[index].cold == 0.0 {
                return Some(exact);
            }
            options[index] = exact;
        }
    }

    /// The merit of a dig, except that a sighting alone is no reason to run a risk.
    fn appeal(&self, dig: &Prospect) -> f64 {
        if dig.risk > 0.0 && dig.treasure == 0.0 && dig.cold == 0.0 {
            return -CAPTURE * dig.risk;
        }
        self.merit(dig)
    }

    /// The exact figures for a dig. They are too slow to work out for every cell.
    pub fn prospect(&self, cell: Cell) -> Prospect {
        let mut prospect = self.estimate(cell);
        if prospect.cold > 0.0 {
            [_, prospect.hot, prospect.cold] = odds::clue_chances(self.view, &self.odds, cell);
        }
        if prospect.cold > 0.0 {
            let may_hold_one = |&near: &Cell| self.odds.chances[near] > 0.0;
            prospect.tested = self.view.size().around(cell).filter(may_hold_one).collect();
        }
        prospect
    }

    /// Whether the clues leave no doubt that this cell holds a treasure.
    pub fn is_proved(&self, cell: Cell) -> bool {
        self.odds.exact && self.odds.chances[cell] > 1.0 - TIE
    }

    /// The last treasure, once it is proved.
    pub fn winning_cell(&self) -> Option<Cell> {
        if self.view.left == 1 {
            self.view.undug().find(|&cell| self.is_proved(cell))
        } else {
            None
        }
    }

    /// The chance that digging here loses. The last treasure wins before any pirate acts.
    pub fn capture(&self, cell: Cell) -> f64 {
        let wins = match self.view.left {
            1 => self.odds.chances[cell],
            _ => 0.0,
        };
        if wins > 1.0 - TIE {
            0.0
        } else {
            self.risk[cell] * (1.0 - wins)
        }
    }

    /// A quick prospect, without its tested cells. It takes the neighbours as independent, which is
    /// close enough to rank digs.
    fn estimate(&self, cell: Cell) -> Prospect {
        let empty = |cell: Cell| 1.0 - self.odds.chances[cell];
        let mut cold = empty(cell) * self.view.size().around(cell).map(empty).product::<f64>();
        if self.surely_warm[cell] || cold < TIE {
            cold = 0.0;
        }
        Prospect {
            cell,
            treasure: self.odds.chances[cell],
            hot: empty(cell) - cold,
            cold,
            risk: self.capture(cell),
            tested: Vec::new(),
        }
    }

    /// What a dig is worth in treasures, leaving its risk aside.
    fn gain(&self, dig: &Prospect) -> f64 {
        dig.treasure + INFORMATION * dig.information() + self.sighting_worth() * dig.hot
    }

    /// What it is worth now to see the pirates, in treasures.
    pub fn sighting_worth(&self) -> f64 {
        CAPTURE * SIGHTING * self.share_at_risk
    }

    /// How many digs a dig can be expected to lose against the best one, with its risk priced in.
    pub fn cost(&self, played: &Prospect, best: &Prospect) -> f64 {
        // Where even the best dig only waits, there is less than a whole dig to lose.
        let only_waits = best.treasure == 0.0 && best.tested.is_empty();
        let whole_dig = if only_waits { 1.0 } else { self.gain(best) };
        let shortfall = ((self.gain(best) - self.gain(played)) / whole_dig).clamp(-1.0, 1.0);
        // Later digs make up for most of a small shortfall. Games played out from both digs show
        // that about its square is lost: a quarter of a dig for half the gain, and one for all of it.
        shortfall * shortfall.abs() + GAME_IN_DIGS * (played.risk - best.risk)
    }

    /// Whether a dig on open sand tests nothing, because hot clues need every treasure that is left.
    pub fn is_counted_out(&self, dig: &Prospect) -> bool {
        let open = odds::open_cells(self.view);
        let mut around = self.view.size().around(dig.cell);
        // A dig that cannot be cold would test nothing in any case, so only its own cell counts.
        let looks_open = (open[dig.cell] && dig.treasure == 0.0)
            || (dig.cold > 0.0 && around.any(|near| open[near]));
        self.odds.exact && dig.tested.is_empty() && looks_open
    }

    /// What a dig is worth in treasures, once its risk is paid for.
    pub fn merit(&self, dig: &Prospect) -> f64 {
        self.gain(dig) - CAPTURE * dig.risk
    }
}
