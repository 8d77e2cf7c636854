//! Chooses and grades digs by weighing treasure, information and risk.

use super::odds::{self, Lead};
use super::risk::Tracker;
use super::rules::{Clue, TreasureHunt, View};
use super::{LABELS, reasons};
use crate::engine::coach::{
    Advice, Choice, Coach, Grade, Judgement, Risk, TIE, entropy, first_best,
};
use crate::engine::grid::{Cell, Grid};
use crate::engine::odds::Odds;

/// What one bit of information is worth, in treasures.
const INFORMATION: f64 = 0.7;
/// What a certain capture costs, in treasures.
const CAPTURE: f64 = 45.0;
/// The risk that a sighting saves later, when every cell is at risk.
const SIGHTING: f64 = 0.025;
/// This much more risk than the coach would take makes a dig reckless.
const NEEDLESS_RISK: f64 = 0.025;

#[derive(Debug, Clone, Default)]
pub struct Guide(Tracker);

impl Coach<TreasureHunt> for Guide {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let survey = Survey::new(view, self.0.risk(view));
        let cell = survey.best()?;
        let reason = reasons::for_hint(&survey, cell);
        let Survey { odds: Odds { mut chances, exact }, risk, .. } = survey;
        for found in view.clues.cells_where(|&clue| clue == Some(Clue::Treasure)) {
            chances[found] = 1.0;
        }
        let (choice, risk) = (Choice::of_cell(LABELS, cell), Some(risk));
        Some(Advice {
            choice,
            reason,
            exact,
            sought: "treasure",
            odds: chances,
            risk,
            deduction: None,
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let survey = Survey::new(view, self.0.risk(view));
        let best = survey.best()?;
        let grade = survey.grade(played, best);
        Some(Judgement {
            grade,
            comment: reasons::for_grade(&survey, grade, played, best),
            played: Choice::of_cell(LABELS, played),
            coach: Choice::of_cell(LABELS, best),
            regret: survey.merit(best) - survey.merit(played),
            risk: Some(Risk { taken: survey.capture(played), coach: survey.capture(best) }),
            open_cells: survey.odds.chances.cells_where(|&chance| chance > 0.0).count(),
        })
    }
}

/// All that can be worked out about one position.
pub struct Survey<'a> {
    pub view: &'a View,
    pub leads: Vec<Lead>,
    pub odds: Odds,
    risk: Grid<f64>,
    /// The cells that would surely show `H` or `X`.
    surely_warm: Grid<bool>,
    share_at_risk: f64,
}

impl<'a> Survey<'a> {
    fn new(view: &'a View, risk: Grid<f64>) -> Self {
        let size = view.size();
        let open = odds::open_cells(view);
        let leads = odds::leads(view, &open);
        let odds = odds::constraints(view, open, &leads).odds();

        let finds = view.clues.cells_where(|&clue| clue == Some(Clue::Treasure));
        let mut surely_warm = Grid::marking(size, finds.flat_map(|find| size.around(find)));
        let touch = |a: Cell, b: Cell| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
        for Lead { cells, .. } in &leads {
            let nearby = cells.first().into_iter().flat_map(|&c| size.around(c).chain([c]));
            for cell in nearby.filter(|&cell| cells.iter().all(|&other| touch(cell, other))) {
                surely_warm[cell] = true;
            }
        }
        let at_risk = risk.cells_where(|&risk| risk > 0.0).count();
        let share_at_risk = at_risk as f64 / view.undug().count().max(1) as f64;
        Self { view, leads, odds, risk, surely_warm, share_at_risk }
    }

    /// With a lookout there is nearly always a safe cell, so no risk is worth taking.
    fn best(&self) -> Option<Cell> {
        let safe = self.view.undug().filter(|&cell| self.capture(cell) == 0.0);
        let best_safe =
            first_best(safe.filter(|_| self.view.crew.has_lookout()), |&c| self.merit(c));
        best_safe.or_else(|| first_best(self.view.undug(), |&cell| self.merit(cell)))
    }

    /// The chance that digging here loses. The last treasure wins before any pirate acts.
    pub fn capture(&self, cell: Cell) -> f64 {
        let wins = if self.view.left == 1 { self.odds.chances[cell] } else { 0.0 };
        if wins > 1.0 - TIE { 0.0 } else { self.risk[cell] * (1.0 - wins) }
    }

    /// The chances of X, H and C. Taking the neighbours as independent is close enough to rank
    /// digs, and these figures are never shown.
    fn clue_chances(&self, cell: Cell) -> [f64; 3] {
        let empty = |cell: Cell| 1.0 - self.odds.chances[cell];
        let cold = match self.surely_warm[cell] {
            true => 0.0,
            false => empty(cell) * self.view.size().around(cell).map(empty).product::<f64>(),
        };
        [self.odds.chances[cell], empty(cell) - cold, cold]
    }

    /// What a dig brings, before its risk.
    fn gain(&self, cell: Cell) -> f64 {
        let chances @ [treasure, hot, _] = self.clue_chances(cell);
        let sighting = CAPTURE * SIGHTING * self.share_at_risk * hot;
        treasure + INFORMATION * entropy(chances) + sighting
    }

    fn merit(&self, cell: Cell) -> f64 {
        self.gain(cell) - CAPTURE * self.capture(cell)
    }

    fn grade(&self, played: Cell, best: Cell) -> Grade {
        let (taken, needed) = (self.capture(played), self.capture(best));
        let ignored_a_safe_cell = self.view.crew.has_lookout() && needed == 0.0 && taken > 0.0;
        let regret = self.merit(best) - self.merit(played);
        if ignored_a_safe_cell
            || (regret > TIE && taken > 1.5 * needed && taken > needed + NEEDLESS_RISK)
        {
            return Grade::Reckless;
        }
        Grade::of_share(1.0 - regret / self.gain(best).max(0.1))
    }
}
