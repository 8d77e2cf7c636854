//! Hints and grades for a survey. The coach sees only the numbers that have been uncovered.

use super::{Survey, SurveyView, TERMS};
use crate::engine::board::{Cell, Content};
use crate::engine::coaching::{Advice, Coach, Grade, Judgement, Shade, Sketch};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Marks, Reason, Step, Tier};
use crate::engine::logic::teaching::{self, Appraisal};

#[derive(Clone)]
pub struct SurveyCoach;

impl Coach<Survey> for SurveyCoach {
    fn advise(&mut self, view: &SurveyView) -> Option<Advice> {
        let step =
            teaching::next_step(&view.sheet, Tier::WhatIf).or_else(|| searched_step(view))?;
        teaching::advice(&view.sheet, &step, view.sheet.marks.with(step.marks))
    }

    fn judge(&mut self, view: &SurveyView, claims: &Marks) -> Option<Judgement> {
        let (mark, appraisal) = examine(view, *claims)?;
        let hint = appraisal
            .grade
            .is_mistake()
            .then(|| self.advise(view))
            .flatten();
        Some(teaching::judgement(&view.sheet, mark, appraisal, hint))
    }

    fn sketch(&mut self, view: &SurveyView, claims: &Marks) -> Option<Sketch> {
        examine(view, *claims).map(|(_, appraisal)| appraisal.sketch)
    }
}

/// Where no technique helps: any cell on which all the boards that fit agree.
fn searched_step(view: &SurveyView) -> Option<Step> {
    let open = view.sheet.puzzle.open(view.sheet.marks);
    let mut claims = Marks::new(open, open).each().into_iter();
    let (content, cell) =
        claims.find(|&(content, cell)| grade_of(view, content, cell) == Grade::Best)?;
    Some(Step::new(Reason::Search, Marks::one(content, cell)))
}

/// A guess has the same grade whether it comes off or not.
fn grade_of(view: &SurveyView, content: Content, cell: Cell) -> Grade {
    if view.board_with(content.opposite(), cell).is_none() {
        Grade::Best
    } else if view.board_with(content, cell).is_some() {
        Grade::Wasteful
    } else {
        Grade::Reckless
    }
}

/// The worst claim of a move, and what there is to say of it.
fn examine(view: &SurveyView, claims: Marks) -> Option<(Marks, Appraisal)> {
    let graded = claims
        .each()
        .into_iter()
        .rev()
        .map(|(content, cell)| (grade_of(view, content, cell), content, cell));
    let (grade, content, cell) = graded.max_by_key(|&(grade, ..)| grade)?;
    let proof = |truth: Content| {
        teaching::proof_of(&view.sheet, truth, cell).unwrap_or_else(|| {
            let words = format!(
                "On every board that fits, {}.",
                TERMS.statement_of_cell(cell, truth)
            );
            (
                words,
                Sketch::new("", teaching::marks_sketch(Marks::one(truth, cell))),
            )
        })
    };
    let (comment, sketch) = match grade {
        Grade::Best | Grade::Good => proof(content),
        Grade::Wasteful => other_board(view, content.opposite(), cell)?,
        Grade::Reckless => {
            let (words, sketch) = proof(content.opposite());
            (format!("The clues had ruled this out. {words}"), sketch)
        }
    };
    Some((
        Marks::one(content, cell),
        Appraisal {
            grade,
            comment,
            sketch,
        },
    ))
}

/// A board that fits all that shows, and on which a cell has this content.
fn other_board(view: &SurveyView, content: Content, cell: Cell) -> Option<(String, Sketch)> {
    let hidden = view
        .board_with(content, cell)?
        .without(view.sheet.marks.pieces);
    let mut cells = teaching::marks_sketch(Marks::truth(hidden, hidden.or(CellSet::only(cell))));
    cells
        .iter_mut()
        .filter(|shown| shown.cell == cell)
        .for_each(|shown| shown.shade = Shade::Danger);
    let (statement, others) = (
        TERMS.statement_of_cell(cell, content),
        TERMS.labels.names(hidden.cells()),
    );
    let comment =
        format!("Nothing had proved this: a board on which {statement} fitted every clue.");
    Some((
        comment,
        Sketch::new(
            format!("That board's hidden treasures are at {others}."),
            cells,
        ),
    ))
}
