//! What the coaches of all the logic puzzles share: choosing a hint, and grading a mark.

use super::sketches::marks_sketch;
use super::voice::Voice;
use crate::engine::board::{Cell, Content, Grid, Line};
use crate::engine::coaching::{
    Advice, Basis, Deduction, Grade, Judgement, MistakeKind, NamedMove, Page, Shade, Sketch,
    SketchCell,
};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Sheet};
use crate::engine::logic::solver::{ClueName, Marks, Reason, Step, Tier};

pub const MISTAKE_KINDS: &[MistakeKind] = &[WRONG_MARK, GUESS];
const WRONG_MARK: MistakeKind =
    MistakeKind::new("WrongMark", "marking what the clues had ruled out");
const GUESS: MistakeKind = MistakeKind::new("Unproved", "guessing where a step could be proved");

/// The easiest step that a person could take. The marks must be right.
pub fn next_step(sheet: &Sheet) -> Option<Step> {
    let simple = sheet.puzzle.steps_of(Tier::OneClue, sheet.marks);
    // Tidying up comes first, so that a piece is found only once its clue plainly needs it.
    let easiest = simple
        .into_iter()
        .min_by_key(|step| !step.marks.pieces.is_empty());
    // Above tier 1 it takes the steps by which the puzzle got its level.
    easiest.or_else(|| sheet.puzzle.hard_step(sheet.marks, Tier::WhatIf))
}

/// A step as a hint. `known` is all that the coach knows of the answer.
pub fn advice(sheet: &Sheet, step: &Step, known: Marks) -> Option<Advice> {
    let &(content, cell) = step.marks.each().first()?;
    let voice = Voice::new(sheet, step);
    let deduction = Deduction {
        technique: step.technique().into(),
        tier: step.tier() as u8,
        question: Page {
            words: voice.question(step),
            sketch: voice.question_sketch(step),
        },
        argument: match &step.reason {
            Reason::WhatIf(chain) => voice.chain_pages(step, chain),
            _ => vec![Page {
                words: voice.argument(step),
                sketch: voice.argument_sketch(step),
            }],
        },
        pieces: step.marks.pieces.cells(),
        empties: step.marks.empties.cells(),
        command: sheet.command(Change::marking(step.marks)),
        uses: uses(sheet, step),
        known: known_cells(sheet, known),
        pieces_elsewhere: sheet.puzzle.hidden - known.pieces.count(),
    };
    Some(as_advice(
        sheet,
        Change::marking(Marks::one(content, cell)),
        deduction,
    ))
}

/// The hint for a sheet with wrong marks, of which `first` was made first.
pub fn correction(sheet: &Sheet, first: Cell, solution: CellSet) -> Advice {
    let (terms, wrong) = (sheet.terms, sheet.marks.wrong(solution));
    let row = terms.name(ClueName::Line(Line::Row(first.row)));
    let (name, others) = (terms.labels.name(first), wrong.count() - 1);
    let (question, later) = match others {
        0 => (format!("One mark is wrong. It is in {row}."), String::new()),
        1 => (
            format!("Two marks are wrong. The first is in {row}."),
            " So is one later mark.".into(),
        ),
        _ => (
            format!("{} marks are wrong. The first is in {row}.", others + 1),
            format!(" So are {others} later marks."),
        ),
    };
    let shown = wrong
        .cells()
        .into_iter()
        .map(|cell| SketchCell::new(cell, "", Shade::Danger));
    let in_the_row = Sketch {
        lines: vec![(Line::Row(first.row), 0)],
        ..Sketch::default()
    };
    let deduction = Deduction {
        technique: "a wrong mark",
        tier: 0,
        question: Page {
            words: question.into(),
            sketch: in_the_row,
        },
        argument: vec![Page {
            words: format!("Your mark at {name} is wrong.{later}").into(),
            sketch: Sketch::new("", shown.collect()),
        }],
        pieces: Vec::new(),
        empties: Vec::new(),
        command: sheet.command(Change::erasing(wrong)),
        uses: Vec::new(),
        known: known_cells(sheet, Marks::truth(solution, sheet.puzzle.board)),
        pieces_elsewhere: 0,
    };
    as_advice(sheet, Change::erasing(CellSet::only(first)), deduction)
}

fn as_advice(sheet: &Sheet, first: Change, deduction: Deduction) -> Advice {
    Advice {
        choice: named(sheet, first),
        reason: deduction.reason(),
        basis: Basis::Deduction(Box::new(deduction)),
    }
}

fn named(sheet: &Sheet, change: Change) -> NamedMove {
    let cell = change.cells().first().unwrap_or_default();
    NamedMove {
        command: sheet.command(change),
        ..NamedMove::of_cell(sheet.terms.labels, cell)
    }
}

fn known_cells(sheet: &Sheet, known: Marks) -> Grid<Option<bool>> {
    Grid::from_fn(sheet.puzzle.size, |cell| {
        known.at(cell).map(|content| content == Content::Piece)
    })
}

/// The clues of a step as JSON names them. Given cells are part of the board, so they have no name.
fn uses(sheet: &Sheet, step: &Step) -> Vec<String> {
    let is_search = step.tier() == Tier::Search;
    let mut clues = step.clues();
    if is_search {
        clues.extend(sheet.puzzle.clues().iter().map(|clue| clue.name));
    }
    let name_of = |clue| match clue {
        ClueName::Part(..) => None,
        ClueName::Number(Cell { row, col }, _) => Some(format!("cell {row},{col}")),
        ClueName::Area(letter) => Some(format!("habitat {letter}")),
        ClueName::Line(Line::Row(row)) => Some(format!("row {row}")),
        ClueName::Line(Line::Col(col)) => Some(format!("col {col}")),
        ClueName::Total => Some("total".into()),
    };
    let mut names = Vec::from_iter(clues.into_iter().filter_map(name_of));
    if step.rests_on_the_fleet() || (is_search && sheet.puzzle.fleet().is_some()) {
        names.push("fleet".into());
    }
    names
}

/// What a review says about a move, and draws for it.
pub struct Finding {
    pub grade: Grade,
    pub comment: String,
    pub sketch: Sketch,
}

/// Follows single clues until one of their steps `decides` something. Returns the marks before that
/// step, and the step.
fn last_easy_step(sheet: &Sheet, decides: impl Fn(Marks) -> bool) -> Option<(Marks, Step)> {
    let mut marks = sheet.marks;
    loop {
        let before = marks;
        for step in sheet.puzzle.steps_of(Tier::OneClue, before) {
            if decides(step.marks) {
                return Some((before, step));
            }
            marks = marks.with(step.marks);
        }
        if marks == before {
            return None;
        }
    }
}

/// How a person could have known what a cell holds, if one step shows it. Tier 1 may come before
/// that step and after it. The marks must be right.
pub fn proof_of(sheet: &Sheet, content: Content, cell: Cell) -> Option<(String, Sketch)> {
    let (puzzle, claim) = (&sheet.puzzle, sheet.terms.statement_of_cell(cell, content));
    let decides = |marks: Marks| marks.at(cell) == Some(content);
    let told = |sheet: &Sheet, step: &Step| {
        let advice = advice(sheet, step, Marks::NONE)?;
        Some((
            advice.reason.clone(),
            advice.deduction()?.argument.last()?.sketch.clone(),
        ))
    };
    if let Some((before, step)) = last_easy_step(sheet, decides) {
        let (words, mut sketch) = told(&sheet.with_marks(before), &step)?;
        if before == sheet.marks {
            return Some((words, sketch));
        }
        // The step rests on marks that the player had not made, so those are drawn too.
        let unmade = marks_sketch(before)
            .into_iter()
            .filter(|drawn| sheet.marks.at(drawn.cell).is_none());
        sketch.cells = unmade.chain(sketch.cells).collect();
        return Some((format!("Single clues lead to this: {words}"), sketch));
    }
    let settled = puzzle.settle(sheet.marks)?;
    for tier in Tier::HARD {
        let mut steps = puzzle.steps_of(tier, settled);
        steps.retain(|step| puzzle.settle(settled.with(step.marks)).is_some_and(decides));
        if let Some(step) = steps
            .iter()
            .min_by_key(|step| (!decides(step.marks), step.effort()))
        {
            let (mut words, sketch) = told(&sheet.with_marks(settled), step)?;
            if !decides(step.marks) {
                words += &format!(" It follows that {claim}.");
            }
            return Some((words, sketch));
        }
    }
    None
}

/// A finding about one mark of a move, as the review keeps it.
pub fn judgement(sheet: &Sheet, mark: Marks, finding: Finding, hint: Option<Advice>) -> Judgement {
    let played = named(sheet, Change::marking(mark));
    Judgement {
        grade: finding.grade,
        comment: finding.comment,
        coach: hint.map_or(played.clone(), |hint| hint.choice),
        played,
        regret: 0.0,
        risk: None,
        open_cells: sheet.puzzle.open(sheet.marks).count(),
        shows_skill: true,
        mistake_kind: match finding.grade {
            Grade::Reckless => Some(WRONG_MARK),
            Grade::Wasteful => Some(GUESS),
            Grade::Best | Grade::Good => None,
        },
        is_doubtful: false,
    }
}
