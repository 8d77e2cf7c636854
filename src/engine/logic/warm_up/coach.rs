//! Hints and grades for a puzzle. The coach solves it from the clues, as the player must.

use super::proof::{Blame, ClueAnalysis, Derivation, analyse};
use super::rules::{Shown, View, WarmUp};
use super::solver::Count;
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Basis, Coach, Grade, Judgement, MistakeKind, NamedMove, Proof, Shade, Sketch,
    SketchCell,
};
use crate::engine::logic::cells::CellSet;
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
            basis: Basis::Proof(proof_of(view, &analysis, &derivation)?),
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = analyse(view);
        let (derivation, pieces) = (analysis.derivation()?, analysis.solution()?);
        let labels = view.kind.labels;

        let (own, better) = (labels.name(played), labels.name(derivation.cell));
        let (grade, comment) = if analysis.proves(played) {
            (Grade::Best, format!("{own} could be proved."))
        } else if pieces.contains(&played) {
            let right = format!("{own} was right, but its proof needs others first.");
            (
                Grade::Good,
                format!("{right} {better} could be proved at once."),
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
        let derivation = analysis.derivation()?;
        let (caption, clues) = if cell == derivation.cell {
            let proof = proof_of(view, &analysis, &derivation)?;
            ("It follows from the marked clues.", proof.clues)
        } else if analysis.solution()?.contains(&cell) {
            ("It is right too.", Vec::new())
        } else {
            match analysis.blame(cell).clues() {
                clues if clues.is_empty() => ("No clue proves it.", clues),
                clues => ("The marked clues rule it out.", clues),
            }
        };
        let shown = clues.iter().filter_map(|cell| view.clues.get(cell));
        let cells = shown.map(|clue| SketchCell::new(clue.at, &clue.sign, Shade::Key));
        Some(Sketch::new(caption, cells.collect()))
    }
}

/// Turns the solver's derivation into a hint: which clues and cells to light, and what to say.
fn proof_of(view: &View, analysis: &ClueAnalysis, derivation: &Derivation) -> Option<Proof> {
    let mut clues = Vec::from_iter(derivation.counts.iter().flat_map(Count::clues));
    clues.extend(derivation.clue);
    clues.sort();
    clues.dedup();

    let mut in_their_groups = CellSet::default();
    for group in &analysis.knowledge.groups {
        if clues.contains(&group.clue) {
            in_their_groups = in_their_groups.or(group.cells);
        }
    }
    let open = match derivation.counts.last() {
        Some(count) => count.open(),
        None => analysis.knowledge.open,
    };
    let lit = if clues.is_empty() {
        open
    } else {
        in_their_groups.and(open)
    };
    let unknown = CellSet::of(view.cells_showing(Shown::Unknown));
    let pieces = [analysis.solution()?, view.found()].concat();
    Some(Proof {
        clues,
        question: question(view, derivation),
        argument: derivation.explain(view),
        lit: lit.cells(),
        cleared: unknown.without(open).cells(),
        solution: Grid::marking(view.size(), pieces),
    })
}

/// The first step of a hint, which points the player toward the argument without giving it.
fn question(view: &View, derivation: &Derivation) -> String {
    let (piece, group, left) = (view.kind.piece, view.kind.group, view.left());
    let clue = derivation.clue.map(|clue| view.kind.labels.name(clue));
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
