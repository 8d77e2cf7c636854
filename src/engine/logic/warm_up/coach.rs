//! Hints and grades for a puzzle. The coach solves it from the clues, as the player must.

use super::diagram::Diagram;
use super::hint;
use super::proof::{Blame, analyse};
use super::rules::{Shown, View, WarmUp};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Coach, Grade, Judgement, MistakeKind, NamedMove, OddsMap, Shade, Sketch, SketchCell,
};

pub const MISTAKE_KINDS: &[MistakeKind] = &[IGNORED_CLUE, GUESSED];
const IGNORED_CLUE: MistakeKind =
    MistakeKind::new("IgnoredClue", "picking a cell that a clue had cleared");
const GUESSED: MistakeKind = MistakeKind::new("Guessed", "guessing instead of counting");

#[derive(Debug, Clone, Default)]
pub struct WarmUpCoach;

impl Coach<WarmUp> for WarmUpCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = analyse(view);
        let derivation = analysis.derivation()?;
        let choice = NamedMove::of_cell(view.kind.labels, derivation.cell);
        let reason = format!("{} It is {}.", derivation.explain(view), choice.name);
        let solution = Grid::marking(view.size(), [analysis.solution()?, view.found()].concat());
        let odds = OddsMap::of_proof(&Grid::from_fn(view.size(), |cell| Some(solution[cell])), 0);
        let hint = hint::of(view, &derivation, &choice, solution);
        Some(Advice::new(choice, reason, hint, Some(odds)))
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = analyse(view);
        let (derivation, pieces) = (analysis.derivation()?, analysis.solution()?);
        let labels = view.kind.labels;

        let (own, better) = (labels.name(played), labels.name(derivation.cell));
        let (grade, comment) = if let Some(own_proof) = analysis.derivation_of(played) {
            (
                Grade::Best,
                format!("{} It is {own}.", own_proof.explain(view)),
            )
        } else if pieces.contains(&played) {
            let proof = derivation.explain(view);
            (
                Grade::Good,
                format!("{own} was right, but nothing proved it yet. {proof} It is {better}."),
            )
        } else {
            let blame = analysis.blame(played);
            let why = blame.explain(view);
            let comment = format!("{own} was a mistake. {why} {better} was the one to find.");
            match blame {
                Blame::Cleared(_) => (Grade::Reckless, comment),
                Blame::Counted(_) | Blame::Guess => (Grade::Wasteful, comment),
            }
        };
        Some(Judgement {
            grade,
            comment,
            played: NamedMove::of_cell(labels, played),
            coach: NamedMove::of_cell(labels, derivation.cell),
            regret: f64::from(grade.is_mistake()),
            risk: None,
            open_cells: analysis.knowledge.open.count(),
            shows_skill: true,
            mistake_kind: match grade {
                Grade::Reckless => Some(IGNORED_CLUE),
                Grade::Wasteful => Some(GUESSED),
                Grade::Best | Grade::Good => None,
            },
            is_doubtful: false,
        })
    }

    fn sketch(&mut self, view: &View, &cell: &Cell) -> Option<Sketch> {
        let analysis = analyse(view);
        if analysis.solution()?.contains(&cell) {
            // A piece that cannot be proved yet gets the proof of one that can.
            let derivation = analysis
                .derivation_of(cell)
                .or_else(|| analysis.derivation())?;
            return Some(derivation.diagram().sketch(view));
        }
        Some(match analysis.blame(cell) {
            Blame::Cleared(clue) => what_it_clears(view, clue),
            Blame::Counted(count) => Diagram::of_count(&count).sketch(view),
            Blame::Guess => Sketch::default(),
        })
    }
}

fn what_it_clears(view: &View, clue: Cell) -> Sketch {
    let mut cells = vec![hint::lit(clue)];
    for cell in view.cells_showing(Shown::Unknown) {
        if view.clues[&clue].clears.contains(cell) {
            cells.push(SketchCell::new(cell, '×', Shade::Cleared));
        }
    }
    let name = view.kind.labels.name(clue);
    Sketch::new(format!("Crosses mark the cells that {name} clears."), cells)
}
