//! Chooses and grades digs by weighing treasure, information and risk.

use super::odds::{self, Lead};
use super::risk::PirateTracker;
use super::rules::{Clue, TreasureHunt, View};
use super::{LABELS, reasons};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Coach, Grade, Judgement, Luck, NamedMove, Odds, Risk, Shade, Sketch, SketchCell, TIE,
    Worth, entropy, first_best, mean, surprise,
};
use crate::engine::rules::Report;
use crate::text::{Phrase, Tone, a, count, percent};

/// What one bit of information is worth, in treasures.
pub const INFORMATION: f64 = 0.7;
/// What a certain capture costs, in treasures.
pub const CAPTURE: f64 = 45.0;
/// How much later risk is avoided by seeing the pirates now, if they could be anywhere.
const SIGHTING: f64 = 0.025;
/// This much more risk than the coach would take makes a dig reckless.
const RECKLESS_MARGIN: f64 = 0.025;
/// The worth of a random dig is averaged over at most this many cells.
const MOST_AVERAGED: usize = 200;

#[derive(Debug, Clone, Default)]
pub struct TreasureCoach(PirateTracker);

impl Coach<TreasureHunt> for TreasureCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let cell = analysis.best()?;
        let reason = reasons::for_hint(&analysis, cell);
        let (mut odds, risk) = (analysis.odds, Some(analysis.risk));
        for found in view.cells_showing(Clue::Treasure) {
            odds.chances[found] = 1.0;
        }
        let choice = NamedMove::of_cell(LABELS, cell);
        Some(Advice::from_odds(choice, reason, "treasure", odds, risk))
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let best = analysis.best()?;
        let grade = analysis.grade(played, best);
        let claim = reasons::claim(&analysis, played, best);
        let worth_of = |cell| Worth::of(analysis.grade(cell, best), analysis.share(cell, best));
        // A sample of a large board gives nearly the same mean.
        let stride = view.size().area().div_ceil(MOST_AVERAGED);
        let others = view.undug().step_by(stride);
        Some(Judgement {
            grade,
            comment: claim.sentence(played, best),
            played: NamedMove::of_cell(LABELS, played),
            coach: NamedMove::of_cell(LABELS, best),
            regret: analysis.merit(best) - analysis.merit(played),
            risk: Some(Risk {
                taken: analysis.capture(played),
                coach: analysis.capture(best),
            }),
            open_cells: analysis.odds.possible_cells().count(),
            worth: Some(Worth {
                played: worth_of(played),
                at_random: mean(others.map(worth_of)),
            }),
            mistake_kind: grade.is_mistake().then(|| claim.mistake_kind()),
            is_doubtful: false,
        })
    }

    fn luck(&mut self, before: &View, &cell: &Cell, after: &View) -> Option<Luck> {
        let odds = odds::treasure_odds(before, odds::open_cells(before));
        let [treasure, hot, cold] = odds::clue_chances(before, &odds, cell);
        let outcomes = [(treasure, 1.0), (hot, 0.0), (cold, 0.0)]
            .map(|(chance, find)| (chance, find + INFORMATION * surprise(chance)));
        let (_, real) = match after.clues[cell]? {
            Clue::Treasure => outcomes[0],
            Clue::Hot => outcomes[1],
            Clue::Cold => outcomes[2],
        };
        Some(Luck::of(&outcomes, real))
    }

    /// Labels the dug cell, and those that its clue would test, with their chances of treasure.
    fn sketch(&mut self, view: &View, &cell: &Cell) -> Option<Sketch> {
        let analysis = DigAnalysis::new(view, self.0.risk(view));
        let chance = |cell: Cell| analysis.odds.chances[cell];
        let tested = analysis.tested_by(cell);
        let treasure = a(&percent(chance(cell)));
        let risk = a(&percent(analysis.capture(cell)));
        let tests = count(tested.len(), "cell");
        let mut caption = format!(
            "It has {treasure} chance of treasure and {risk} risk, and its clue tests {tests}."
        );
        if view.crew.pirates > 0 {
            caption += " P or p: a possible pirate.";
        }
        let labelled = |cell: Cell| {
            let label = format!("{:.0}%", 100.0 * chance(cell).min(0.99));
            SketchCell::new(cell, label, Shade::Group(1))
        };
        let tested = tested.into_iter().chain([cell]).map(labelled);
        let danger =
            Phrase::new(Tone::Danger, "P? or p").plain(" marks where an enemy could have been.");
        Some(Sketch {
            lines: Vec::new(),
            caption,
            cells: with_pirates(view, tested.collect()),
            danger: Some(Report::new("The capture", [danger])),
        })
    }
}

/// Adds the cells where a pirate could be to those of a sketch.
fn with_pirates(view: &View, tested: Vec<SketchCell>) -> Vec<SketchCell> {
    let mut cells: Vec<Cell> = view.size().cells().collect();
    cells.retain(|&cell| view.whereabouts.contains(cell));
    let pirates = |label: &str| -> Vec<SketchCell> {
        let labelled = |&cell| SketchCell::new(cell, label, Shade::Danger);
        cells.iter().map(labelled).collect()
    };
    // Where he could be almost anywhere, a capital on every cell would drown the rest.
    if cells.len() > view.size().area() / 3 {
        [pirates("p"), tested].concat()
    } else {
        [tested, pirates("P?")].concat()
    }
}

/// All that can be worked out about one position.
pub struct DigAnalysis<'a> {
    pub view: &'a View,
    pub leads: Vec<Lead>,
    pub odds: Odds,
    /// The chance of meeting a pirate on each cell.
    risk: Grid<f64>,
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
    pub fn best(&self) -> Option<Cell> {
        if let Some(winning) = self.winning_cell() {
            return Some(winning);
        }
        let mut options: Vec<Cell> = self.view.undug().collect();
        if self.view.crew.has_lookout() && options.iter().any(|&cell| self.capture(cell) == 0.0) {
            options.retain(|&cell| self.capture(cell) == 0.0);
        }
        first_best(options, |&cell| self.merit(cell))
    }

    /// The cells around a dig that may hold a treasure, and that its clue would tell about.
    pub fn tested_by(&self, dig: Cell) -> Vec<Cell> {
        // Beside a treasure that has been found, the clue is hot whatever else is there.
        if odds::is_beside_a_find(self.view, dig) {
            return Vec::new();
        }
        let may_hold_one = |&near: &Cell| self.odds.chances[near] > 0.0;
        self.view.size().around(dig).filter(may_hold_one).collect()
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

    /// The chances of X, H and C. Taking the neighbours as independent is close enough to rank
    /// digs, and these figures are never shown.
    fn clue_chances(&self, cell: Cell) -> [f64; 3] {
        let empty = |cell: Cell| 1.0 - self.odds.chances[cell];
        let cold = if self.surely_warm[cell] {
            0.0
        } else {
            empty(cell) * self.view.size().around(cell).map(empty).product::<f64>()
        };
        [self.odds.chances[cell], empty(cell) - cold, cold]
    }

    /// What a dig is worth in treasures, leaving its risk aside.
    fn gain(&self, cell: Cell) -> f64 {
        let chances @ [treasure, hot, _] = self.clue_chances(cell);
        treasure + INFORMATION * entropy(chances) + self.sighting_worth() * hot
    }

    /// What it is worth now to see the pirates, in treasures.
    pub fn sighting_worth(&self) -> f64 {
        CAPTURE * SIGHTING * self.share_at_risk
    }

    /// A dig's share of the worth of the best one.
    pub fn share(&self, played: Cell, best: Cell) -> f64 {
        1.0 - (self.merit(best) - self.merit(played)) / self.gain(best).max(0.1)
    }

    /// What a dig is worth in treasures, once its risk is paid for.
    fn merit(&self, cell: Cell) -> f64 {
        self.gain(cell) - CAPTURE * self.capture(cell)
    }

    pub fn grade(&self, played: Cell, best: Cell) -> Grade {
        let (taken, needed) = (self.capture(played), self.capture(best));
        // A proved treasure has to be dug sooner or later, so a safe moment is never wrong.
        if self.is_proved(played) && taken == 0.0 {
            return Grade::Best;
        }
        let passed_up_a_win = self.view.left == 1 && self.is_proved(best);
        let ignored_a_safe_cell =
            (self.view.crew.has_lookout() || passed_up_a_win) && needed == 0.0 && taken > 0.0;
        let is_far_riskier = taken > 1.5 * needed && taken > needed + RECKLESS_MARGIN;
        if ignored_a_safe_cell || (is_far_riskier && self.merit(best) - self.merit(played) > TIE) {
            Grade::Reckless
        } else if passed_up_a_win {
            Grade::Wasteful
        } else {
            Grade::of_share(self.share(played, best))
        }
    }
}
