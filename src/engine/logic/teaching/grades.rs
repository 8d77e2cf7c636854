//! The grade of a mark in any logic puzzle, and the proof that goes with it.

use super::hints::{argument, in_words, named};
use super::sketches::marks_sketch;
use crate::engine::board::{Cell, Content};
use crate::engine::coaching::{Advice, Grade, Judgement, MistakeKind, Sketch};
use crate::engine::logic::sheet::{Change, Sheet};
use crate::engine::logic::solver::{Ladder, Marks, Step, Tier};

pub const MISTAKE_KINDS: &[MistakeKind] = &[WRONG_MARK, GUESS];
const WRONG_MARK: MistakeKind =
    MistakeKind::new("WrongMark", "marking what the clues had ruled out");
const GUESS: MistakeKind = MistakeKind::new("Unproved", "guessing where a step could be proved");

/// What a review says about a move, and draws for it.
pub struct Appraisal {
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
        for step in sheet.puzzle.one_clue_steps(before) {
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
        let mut argument = argument(sheet, step);
        Some((in_words(&argument), argument.pop()?.sketch))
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
    let step_that = |is_wanted: &dyn Fn(Marks) -> bool| {
        Ladder::BEST.plainest_step(Tier::WhatIf, puzzle, settled, is_wanted)
    };
    let leads_there = |marks| puzzle.settle(settled.with(marks)).is_some_and(decides);
    let step = step_that(&leads_there)?;
    // A step that names the cell is better, if it is no harder.
    let step = step_that(&decides)
        .filter(|direct| direct.tier() <= step.tier())
        .unwrap_or(step);
    let (mut words, sketch) = told(&sheet.with_marks(settled), &step)?;
    if !decides(step.marks) {
        words += &format!(" It follows that {claim}.");
    }
    Some((words, sketch))
}

/// An appraisal about one mark of a move, as the review keeps it.
pub fn judgement(
    sheet: &Sheet,
    mark: Marks,
    appraisal: Appraisal,
    hint: Option<Advice>,
) -> Judgement {
    let played = named(sheet, Change::marking(mark));
    Judgement {
        grade: appraisal.grade,
        comment: appraisal.comment,
        coach: hint.map_or(played.clone(), |hint| hint.choice),
        played,
        regret: 0.0,
        risk: None,
        open_cells: sheet.puzzle.open(sheet.marks).count(),
        shows_skill: true,
        mistake_kind: match appraisal.grade {
            Grade::Reckless => Some(WRONG_MARK),
            Grade::Wasteful => Some(GUESS),
            Grade::Best | Grade::Good => None,
        },
        is_doubtful: false,
    }
}
