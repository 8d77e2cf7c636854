//! A warm-up's hint: the clues to look at, then the argument, and only then the cell.

use super::proof::Derivation;
use super::rules::View;
use super::solver::Count;
use crate::engine::board::{Cell, Grid};
use crate::engine::coaching::{
    AfterPage, Explanation, Hint, HintPage, HintStage, NamedMove, Shade, Sketch, SketchCell,
};
use crate::text::{Phrase, Tone, count};

const TELLS_MORE: AfterPage = AfterPage::NextPage("tells more");

pub fn of(view: &View, derivation: &Derivation, choice: &NamedMove, solution: Grid<bool>) -> Hint {
    let mut clues = Vec::from_iter(derivation.counts.iter().flat_map(Count::clues));
    clues.extend(derivation.group.map(|group| group.clue));
    clues.sort();
    clues.dedup();
    let question = Explanation {
        words: question(view, derivation).into(),
        sketch: Sketch::new("", clues.iter().copied().map(lit).collect()),
    };
    let argument = Explanation {
        words: derivation.explain(view),
        sketch: derivation.diagram().sketch(view),
    };
    let answer = format!("It is {}.", choice.name);

    let mut last_page = HintPage::new(HintStage::Answer, &argument, AfterPage::Answer(choice.cell));
    last_page
        .lines
        .insert(0, Phrase::new(Tone::Strong, &answer));
    // A question about a single clue names it.
    let lit_clues = match clues.len() {
        0 | 1 => String::new(),
        _ => format!(" The lit clues are {}.", view.kind.labels.names(clues)),
    };
    let passages = [
        format!(
            "{}: {}{lit_clues} {}",
            HintStage::WhereToLook,
            question.words,
            Hint::MORE
        ),
        format!("{}: {} {}", HintStage::Why, argument.words, Hint::MORE),
        format!("{}: {answer} Type {}", HintStage::Answer, choice.command),
    ];
    Hint {
        pages: vec![
            HintPage::new(HintStage::WhereToLook, &question, TELLS_MORE),
            HintPage::new(HintStage::Why, &argument, TELLS_MORE),
            last_page,
        ],
        passages: passages.map(|line| vec![line]).into(),
        command: choice.command.clone(),
        solution: Some(solution),
    }
}

pub fn lit(clue: Cell) -> SketchCell {
    SketchCell::new(clue, "", Shade::Clues(0, None))
}

/// Points the player toward the argument without giving it.
fn question(view: &View, derivation: &Derivation) -> String {
    let (piece, group, left) = (view.kind.piece, view.kind.group, view.left());
    let clue = derivation
        .group
        .map(|group| view.kind.labels.name(group.clue));
    match (derivation.counts.first(), clue) {
        (None, Some(clue)) => format!("Look at {clue}. Where can its {piece} still be?"),
        (None, None) => format!(
            "{} left. How many cells could still hide one?",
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
