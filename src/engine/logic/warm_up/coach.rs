//! Hints and grades for a puzzle. The teacher solves it from the clues, as the player must.

use super::proof::{Blame, ClueAnalysis, Derivation, analyse};
use super::rules::{Shown, View, WarmUp};
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    Advice, Coach, Deduction, Grade, Judgement, MistakeKind, NamedMove, Sketch, SketchCell, Worth,
};
use crate::engine::logic::cells::CellSet;
use crate::text::count;

#[derive(Debug, Clone, Default)]
pub struct WarmUpCoach;

impl Coach<WarmUp> for WarmUpCoach {
    fn advise(&mut self, view: &View) -> Option<Advice> {
        let analysis = analyse(view);
        let (proof, pieces) = (analysis.proof()?, analysis.solution()?);
        let choice = NamedMove::of_cell(view.kind.labels, proof.cell);
        let is_piece = |cell| pieces.contains(&cell) || view.cells[cell] == Shown::Found;
        Some(Advice {
            reason: format!("{} It is {}.", proof.explain(view), choice.name),
            choice,
            exact: true,
            sought: view.kind.piece,
            odds: Grid::from_fn(view.size(), |cell| f64::from(is_piece(cell))),
            risk: None,
            deduction: Some(deduction(view, &analysis, &proof)),
        })
    }

    fn judge(&mut self, view: &View, &played: &Cell) -> Option<Judgement> {
        let analysis = analyse(view);
        let (proof, pieces) = (analysis.proof()?, analysis.solution()?);
        let (labels, unknown) = (
            view.kind.labels,
            view.cells
                .cells_where(|&shown| shown == Shown::Unknown)
                .count(),
        );
        let (own, better) = (labels.name(played), labels.name(proof.cell));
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
            coach: NamedMove::of_cell(labels, proof.cell),
            regret: f64::from(grade.is_mistake()),
            risk: None,
            open_cells: analysis.knowledge.open.count(),
            worth: Some(Worth {
                played: if grade.is_mistake() { 0.0 } else { 1.0 },
                at_random: pieces.len() as f64 / unknown as f64,
            }),
            mistake_kind: match grade {
                Grade::Reckless => Some(MistakeKind::IgnoredClue),
                Grade::Wasteful => Some(MistakeKind::Guessed),
                Grade::Best | Grade::Good => None,
            },
            is_doubtful: false,
        })
    }

    fn sketch(&mut self, view: &View, &cell: &Cell) -> Option<Sketch> {
        let analysis = analyse(view);
        let proof = analysis.proof()?;
        let (caption, clues) = if cell == proof.cell {
            (
                "It follows from the marked clues.",
                deduction(view, &analysis, &proof).clues,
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
        let telling = |cell: Cell| {
            Some(SketchCell {
                cell,
                label: view.cells[cell].clue()?.to_string(),
                group: 0,
            })
        };
        Some(Sketch {
            caption: caption.into(),
            cells: clues.into_iter().filter_map(telling).collect(),
            enemies: Vec::new(),
        })
    }
}

fn deduction(view: &View, analysis: &ClueAnalysis, proof: &Derivation) -> Deduction {
    let (kind, knowledge) = (view.kind, &analysis.knowledge);
    let (piece, group) = (kind.piece, kind.group);
    let mut clues: Vec<Cell> = proof
        .counts
        .iter()
        .flat_map(|count| count.clues())
        .chain(proof.clue)
        .collect();
    clues.sort();
    clues.dedup();
    let question = match (proof.counts.first(), proof.clue) {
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
    let open = proof
        .counts
        .last()
        .map_or(knowledge.open, |count| count.open());
    let unknown = CellSet::of(view.cells.cells_where(|&shown| shown == Shown::Unknown));
    Deduction {
        lit: if clues.is_empty() {
            open
        } else {
            shown.and(open)
        }
        .cells(),
        cleared: unknown.without(open).cells(),
        clues,
        question,
        argument: proof.explain(view),
    }
}
