//! The hints of all the logic puzzles: which step to tell, and its pages.

use std::cmp::Reverse;

use super::chain;
use super::sketches::Drawing;
use super::voice::Voice;
use crate::engine::board::{Cell, Content, Grid, Line};
use crate::engine::coaching::{
    Advice, AfterPage, Deduction, Explanation, Hint, HintPage, HintStage, NamedMove, OddsMap,
    Shade, Sketch, SketchCell,
};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Sheet};
use crate::engine::logic::solver::{ClueName, Ladder, Marks, Reason, Step, Technique, Tier};
use crate::text::{Phrase, Tone};

/// The step that a person would see first, of the tiers up to `top`. The marks must be right.
pub fn next_step(sheet: &Sheet, top: Tier) -> Option<Step> {
    // Tidying up comes first, so that a piece is found only once its clue plainly needs it.
    let rank = |step: &Step| {
        let is_touching = step.technique() == Technique::NoTouching;
        (
            !is_touching,
            !step.marks.pieces.is_empty(),
            Reverse(step.marks.cells().count()),
        )
    };
    let simple = sheet
        .puzzle
        .one_clue_steps(sheet.marks)
        .into_iter()
        .min_by_key(rank);
    simple.or_else(|| Ladder::BEST.next_step(top, &sheet.puzzle, sheet.marks))
}

/// A step as a hint. `known` is all that the coach knows of the answer.
pub fn advice(sheet: &Sheet, step: &Step, known: Marks) -> Option<Advice> {
    let &(content, cell) = step.marks.each().first()?;
    let voice = Voice::new(sheet, &step.clues_used());
    let mut drawing = Drawing::new(&voice);
    drawing.question(step);
    let question = Explanation {
        words: voice.question(step),
        sketch: drawing.with_marks(Marks::NONE),
    };
    let deduction = Deduction {
        technique: step.technique().into(),
        tier: step.tier() as u8,
        argument: argument(sheet, step),
        pieces: step.marks.pieces.cells(),
        empties: step.marks.empties.cells(),
        uses: uses(sheet, step),
    };
    let last_page = (format!("Hint: {}", deduction.technique), "makes the marks");
    let command = sheet.command(Change::marking(step.marks));
    let hint = hint(&question, &deduction, last_page, command);
    let first = Change::marking(Marks::one(content, cell));
    Some(as_advice(sheet, first, hint, deduction, known))
}

/// Why a step holds.
pub(super) fn argument(sheet: &Sheet, step: &Step) -> Vec<Explanation> {
    match &step.reason {
        Reason::WhatIf { told, .. } => chain::what_if(sheet, told, step.marks),
        Reason::Cases {
            whereabouts,
            struck,
        } => chain::cases(sheet, whereabouts, struck, step.marks),
        _ => {
            let voice = Voice::new(sheet, &step.clues_used());
            let mut drawing = Drawing::new(&voice);
            drawing.step(step);
            vec![Explanation {
                words: voice.argument(step).capitalised(),
                sketch: drawing.with_marks(step.marks),
            }]
        }
    }
}

/// A whole argument as bare text.
pub(super) fn in_words(argument: &[Explanation]) -> String {
    Vec::from_iter(argument.iter().map(|part| part.words.to_string())).join(" ")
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
        lines: vec![(Line::Row(first.row), Tone::Line)],
        ..Sketch::default()
    };
    let question = Explanation {
        words: question.into(),
        sketch: in_the_row,
    };
    let deduction = Deduction {
        technique: "a wrong mark",
        tier: 0,
        argument: vec![Explanation {
            words: format!("Your mark at {name} is wrong.{later}").into(),
            sketch: Sketch::new("", shown.collect()),
        }],
        pieces: Vec::new(),
        empties: Vec::new(),
        uses: Vec::new(),
    };
    let last_page = (HintStage::Why.to_string(), "erases");
    let hint = hint(
        &question,
        &deduction,
        last_page,
        sheet.command(Change::erasing(wrong)),
    );
    let truth = Marks::truth(solution, sheet.puzzle.board);
    as_advice(
        sheet,
        Change::erasing(CellSet::only(first)),
        hint,
        deduction,
        truth,
    )
}

/// Where to look, and then a page for each part of the argument. `last_page` is the title of the
/// last, and what asking again does there.
fn hint(
    question: &Explanation,
    deduction: &Deduction,
    last_page: (String, &'static str),
    command: String,
) -> Hint {
    let (argument, (last_title, effect)) = (&deduction.argument, last_page);
    let mut pages = vec![HintPage::new(
        HintStage::WhereToLook,
        question,
        AfterPage::NextPage("says why"),
    )];
    for (told, part) in (1..).zip(argument) {
        let mut page = if told < argument.len() {
            HintPage::new(
                deduction.title_of(told - 1),
                part,
                AfterPage::NextPage("goes on"),
            )
        } else {
            HintPage::new(&last_title, part, AfterPage::Play(effect))
        };
        // The board shows the rest, and a longer card would push out the game's own.
        let earlier = argument[..told - 1].last().into_iter();
        page.recap = earlier
            .map(|part| Phrase::dim(part.words.to_string()))
            .collect();
        pages.push(page);
    }

    let mut why = vec![format!("{}, {}:", HintStage::Why, deduction.technique)];
    why.extend(argument.iter().map(|part| part.words.to_string()));
    why.push("Type hint for the marks.".into());
    let passages = vec![
        vec![format!(
            "{}: {} {}",
            HintStage::WhereToLook,
            question.words,
            Hint::MORE
        )],
        why,
        vec![format!("{}: Type {command}", HintStage::Answer)],
    ];
    Hint {
        pages,
        passages,
        command,
        solution: None,
    }
}

/// `first` is the one mark that a program is told to make.
fn as_advice(
    sheet: &Sheet,
    first: Change,
    hint: Hint,
    deduction: Deduction,
    known: Marks,
) -> Advice {
    let is_piece = |cell| known.at(cell).map(|content| content == Content::Piece);
    let elsewhere = sheet.puzzle.hidden - known.pieces.count();
    let odds = OddsMap::of_proof(&Grid::from_fn(sheet.puzzle.size, is_piece), elsewhere);
    let mut advice = Advice::new(
        named(sheet, first),
        in_words(&deduction.argument),
        hint,
        Some(odds),
    );
    advice.deduction = Some(Box::new(deduction));
    advice
}

pub(super) fn named(sheet: &Sheet, change: Change) -> NamedMove {
    let cell = change
        .cells()
        .first()
        .expect("a hint or a graded mark has a cell");
    NamedMove {
        command: sheet.command(change),
        ..NamedMove::of_cell(sheet.terms.labels, cell)
    }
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
