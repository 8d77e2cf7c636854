//! Hints and grades for Battleship.

use super::rules::{Battleship, View};
use super::survey::Survey;
use super::{LABELS, reasons};
use crate::engine::coach::{Advice, Choice, Coach, Judgement};
use crate::engine::grid::Cell;
use crate::engine::odds::Odds;

#[derive(Debug, Clone, Default)]
pub struct Gunner;

impl Coach<Battleship> for Gunner {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (choice, reason) =
            (Choice::of_cell(LABELS, plan.cell), reasons::for_hint(&survey, plan));
        let Odds { chances, exact } = survey.odds;
        Some(Advice { choice, reason, exact, sought: "ship", odds: chances, risk: None })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let survey = Survey::new(view);
        let plan = survey.plan()?;
        let (grade, comment) = reasons::grade(&survey, played, plan);
        Some(Judgement {
            grade,
            comment,
            played: Choice::of_cell(LABELS, played),
            coach: Choice::of_cell(LABELS, plan.cell),
            regret: survey.split(plan.cell).merit() - survey.split(played).merit(),
            risk: None,
            open_cells: survey.open_cells(),
        })
    }
}
