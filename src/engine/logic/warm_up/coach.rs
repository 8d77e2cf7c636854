//! Hints and grades for a puzzle. The coach solves it from the clues, as the player must.

use super::diagram::Diagram;
use super::proof::{Blame, ClueAnalysis, Derivation, analyse};
use super::rules::{Shown, View, WarmUp};
use super::solver::Count;
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Basis, Coach, Grade, Judgement, MistakeKind, NamedMove, Page, Proof, Shade, Sketch,
    SketchCell,
};
use crate::text::count;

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
        Some(Advice {
            reason: format!("{} It is {}.", derivation.explain(view), choice.name),
            choice,
            basis: Basis::Proof(Box::new(proof_of(view, &analysis, &derivation)?)),
        })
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

fn lit(clue: Cell) -> SketchCell {
    SketchCell::new(clue, "", Shade::Clues(0, None))
}

fn what_it_clears(view: &View, clue: Cell) -> Sketch {
    let mut cells = vec![lit(clue)];
    for cell in view.cells_showing(Shown::Unknown) {
        if view.clues[&clue].clears.contains(cell) {
            cells.push(SketchCell::new(cell, '×', Shade::Cleared));
        }
    }
    let name = view.kind.labels.name(clue);
    Sketch::new(format!("Crosses mark the cells that {name} clears."), cells)
}

/// Turns the solver's derivation into a hint: what to draw, and what to say.
fn proof_of(view: &View, analysis: &ClueAnalysis, derivation: &Derivation) -> Option<Proof> {
    let mut clues = Vec::from_iter(derivation.counts.iter().flat_map(Count::clues));
    clues.extend(derivation.group.map(|group| group.clue));
    clues.sort();
    clues.dedup();

    let pieces = [analysis.solution()?, view.found()].concat();
    Some(Proof {
        question: Page {
            words: question(view, derivation).into(),
            sketch: Sketch::new("", clues.iter().copied().map(lit).collect()),
        },
        argument: Page {
            words: derivation.explain(view),
            sketch: derivation.diagram().sketch(view),
        },
        clues,
        solution: Grid::marking(view.size(), pieces),
    })
}

/// The first step of a hint, which points the player toward the argument without giving it.
fn question(view: &View, derivation: &Derivation) -> String {
    let (piece, group, left) = (view.kind.piece, view.kind.group, view.left());
    let clue = derivation
        .group
        .map(|group| view.kind.labels.name(group.clue));
    match (derivation.counts.first(), clue) {
        (None, Some(clue)) => format!("Look at {clue}. Where can its {piece} still be?"),
        (None, None) => format!(
            "{} left. How many cells are still open?",
            count(left, piece)
        ),
        (Some(_), _) if left == 1 => {
            format!("One {piece} is left, and all the lit clues need it. Where can it be?")
        }
        (Some(_), _) => format!(
            "{left} {piece}s are left, and {left} of the lit clues have {group}s that share no cell. What does that rule out?"
        ),
    }
}
