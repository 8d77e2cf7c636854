//! Hints and grades for a puzzle. The teacher solves it from the clues, as the player must.

use super::cells::CellSet;
use super::proof::{Blame, Proof, Survey, survey};
use super::rules::{Puzzle, Shown, View};
use crate::engine::coach::{Advice, Choice, Coach, Deduction, Grade, Judgement};
use crate::engine::grid::{Cell, Grid};
use crate::text::count;

#[derive(Debug, Clone, Default)]
pub struct Teacher;

impl Coach<Puzzle> for Teacher {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let survey = survey(view);
        let (proof, pieces) = (survey.proof()?, survey.solution()?);
        let choice = Choice::of_cell(view.kind.labels, proof.cell);
        let is_piece = |cell| pieces.contains(&cell) || view.cells[cell] == Shown::Found;
        Some(Advice {
            reason: format!("{} It is {}.", proof.explain(view), choice.name),
            choice,
            exact: true,
            sought: view.kind.piece,
            odds: Grid::from_fn(view.size(), |cell| f64::from(is_piece(cell))),
            risk: None,
            deduction: Some(deduction(view, &survey, &proof)),
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let survey = survey(view);
        let (proof, pieces) = (survey.proof()?, survey.solution()?);
        let labels = view.kind.labels;
        let (own, better) = (labels.name(played), labels.name(proof.cell));
        let (grade, comment) = if survey.proves(played) {
            (Grade::Best, format!("{own} could be proved."))
        } else if pieces.contains(&played) {
            (
                Grade::Good,
                format!(
                    "{own} was right, but its proof needs others first. {better} could be proved at once."
                ),
            )
        } else {
            let blame = survey.blame(played);
            let grade =
                if matches!(blame, Blame::Cleared(_)) { Grade::Reckless } else { Grade::Wasteful };
            (
                grade,
                format!(
                    "{own} was a mistake. {} {better} was the one to find.",
                    blame.explain(view)
                ),
            )
        };
        Some(Judgement {
            grade,
            comment,
            played: Choice::of_cell(labels, played),
            coach: Choice::of_cell(labels, proof.cell),
            regret: f64::from(grade.is_mistake()),
            risk: None,
            open_cells: survey.knowledge.open.count(),
        })
    }
}

fn deduction(view: &View, survey: &Survey, proof: &Proof) -> Deduction {
    let (kind, knowledge) = (view.kind, &survey.knowledge);
    let (piece, group) = (kind.piece, kind.group);
    let mut clues: Vec<Cell> =
        proof.counts.iter().flat_map(|count| count.clues()).chain(proof.clue).collect();
    clues.sort();
    clues.dedup();
    let question = match (proof.counts.first(), proof.clue) {
        (None, Some(clue)) => {
            format!("Look at {}. Where can its {piece} still be?", kind.labels.name(clue))
        }
        (None, None) => {
            format!("{} left. How many cells are still open?", count(view.left(), piece))
        }
        (Some(_), _) if view.left() == 1 => {
            format!("One {piece} is left, and all the lit clues need it. Where can it be?")
        }
        (Some(count), _) => {
            let left = count.apart.len();
            format!(
                "{left} {piece}s are left, and {left} of the lit clues have {group}s that share no cell. What does that rule out?"
            )
        }
    };
    let groups = knowledge.groups.iter().filter(|group| clues.contains(&group.clue));
    let shown = groups.fold(CellSet::default(), |all, group| all.or(group.cells));
    let open = proof.counts.last().map_or(knowledge.open, |count| count.open());
    let unknown = CellSet::of(view.cells.cells_where(|&shown| shown == Shown::Unknown));
    Deduction {
        lit: if clues.is_empty() { open } else { shown.and(open) }.cells(),
        cleared: unknown.without(open).cells(),
        clues,
        question,
        argument: proof.explain(view),
    }
}
