//! Hints and grades for a puzzle. The teacher solves it from the clues, as the player must.

use super::proof::{Blame, ClueAnalysis, Derivation, analyse};
use super::rules::{Shown, View, WarmUp};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Basis, Coach, Grade, Judgement, MistakeKind, NamedMove, Proof, Shade, Sketch,
    SketchCell, Worth,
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
        let (labels, unknown) = (
            view.kind.labels,
            view.cells
                .cells_where(|&shown| shown == Shown::Unknown)
                .count(),
        );
        let (own, better) = (labels.name(played), labels.name(derivation.cell));
        let (grade, comment) = if analysis.proves(played) {
            (Grade::Best, format!("{own} could be proved."))
        } else if pieces.contains(&played) {
            (
                Grade::Good,
                format!(
                    "{own} was right, but its proof needs others first. {better} could be proved at once."
                ),
            )
        } else {
            let blame = analysis.blame(played);
            let grade = if matches!(blame, Blame::Cleared(_)) {
                Grade::Reckless
            } else {
                Grade::Wasteful
            };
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
            played: NamedMove::of_cell(labels, played),
            coach: NamedMove::of_cell(labels, derivation.cell),
            regret: f64::from(grade.is_mistake()),
            risk: None,
            open_cells: analysis.knowledge.open.count(),
            worth: Some(Worth {
                played: if grade.is_mistake() { 0.0 } else { 1.0 },
                at_random: pieces.len() as f64 / unknown as f64,
            }),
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
            (
                "It follows from the marked clues.",
                proof_of(view, &analysis, &derivation)?.clues,
            )
        } else if analysis.solution()?.contains(&cell) {
            ("It is right too.", Vec::new())
        } else {
            let clues = analysis.blame(cell).clues();
            (
                if clues.is_empty() {
                    "No clue proves it."
                } else {
                    "The marked clues rule it out."
                },
                clues,
            )
        };
        let labelled = |cell: Cell| {
            Some(SketchCell::new(
                cell,
                &view.clues.get(&cell)?.sign,
                Shade::Key,
            ))
        };
        Some(Sketch {
            caption: caption.into(),
            cells: clues.into_iter().filter_map(labelled).collect(),
            danger: None,
        })
    }
}

fn proof_of(view: &View, analysis: &ClueAnalysis, derivation: &Derivation) -> Option<Proof> {
    let (kind, knowledge) = (view.kind, &analysis.knowledge);
    let (piece, group) = (kind.piece, kind.group);
    let mut clues: Vec<Cell> = derivation
        .counts
        .iter()
        .flat_map(|count| count.clues())
        .chain(derivation.clue)
        .collect();
    clues.sort();
    clues.dedup();
    let question = match (derivation.counts.first(), derivation.clue) {
        (None, Some(clue)) => {
            format!(
                "Look at {}. Where can its {piece} still be?",
                kind.labels.name(clue)
            )
        }
        (None, None) => {
            format!(
                "{} left. How many cells are still open?",
                count(view.left(), piece)
            )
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
    let groups = knowledge
        .groups
        .iter()
        .filter(|group| clues.contains(&group.clue));
    let shown = groups.fold(CellSet::default(), |all, group| all.or(group.cells));
    let open = derivation
        .counts
        .last()
        .map_or(knowledge.open, |count| count.open());
    let unknown = CellSet::of(view.cells.cells_where(|&shown| shown == Shown::Unknown));
    Some(Proof {
        solution: Grid::marking(
            view.size(),
            analysis.solution()?.into_iter().chain(view.found()),
        ),
        lit: if clues.is_empty() {
            open
        } else {
            shown.and(open)
        }
        .cells(),
        cleared: unknown.without(open).cells(),
        clues,
        question,
        argument: derivation.explain(view),
    })
}
