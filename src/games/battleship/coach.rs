//! Hints and grades for Battleship.

use super::rules::{Battleship, View};
use super::survey::Survey;
use super::{LABELS, reasons};
use crate::engine::coach::{Advice, Choice, Coach, Grade, Judgement};
use crate::engine::grid::Cell;
use crate::engine::odds::Odds;

/// More regret than any difference in merit.
const FORFEIT: f64 = 100.0;

#[derive(Debug, Clone, Default)]
pub struct Gunner;

impl Coach<Battleship> for Gunner {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (choice, reason) =
            (Choice::of_cell(LABELS, plan.cell), reasons::for_hint(&survey, plan));
        let Odds { chances, exact } = survey.odds;
        Some(Advice {
            choice,
            reason,
            exact,
            sought: "ship",
            odds: chances,
            risk: None,
            deduction: None,
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (grade, comment) = reasons::grade(&survey, played, plan);
        let regret = match (grade, plan.sure_in) {
            // A lost game turned on the last sure win that was given up.
            (Grade::Reckless, Some(_)) => FORFEIT + view.log.len() as f64,
            _ if survey.is_hopeless() => 0.0,
            _ => survey.split(plan.cell).merit() - survey.split(played).merit(),
        };
        Some(Judgement {
            grade,
            comment,
            played: Choice::of_cell(LABELS, played),
            coach: Choice::of_cell(LABELS, plan.cell),
            regret,
            risk: None,
            open_cells: survey.open_cells(),
        })
    }
}
