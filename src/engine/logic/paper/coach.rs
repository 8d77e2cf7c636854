//! Hints and grades for a paper puzzle.

use super::rules::Move;
use super::{Paper, PaperView};
use crate::engine::board::Content;
use crate::engine::coaching::{Advice, Coach, Grade, Judgement, Sketch};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Edit, Sheet};
use crate::engine::logic::solver::{Marks, Reason, Step, Tier};
use crate::engine::logic::teaching::{self, Appraisal};

#[derive(Clone)]
pub struct PaperCoach {
    /// What the exact search makes of the clues.
    pub solution: CellSet,
    /// Hints keep to the tiers up to this one while they can: on an island to what has been taught,
    /// and on a dealt board to those that it was made for.
    pub top: Tier,
}

impl Coach<Paper> for PaperCoach {
    fn advise(&mut self, view: &PaperView) -> Option<Advice> {
        let sheet = &view.sheet;
        if let Some(&first) = view.in_order(sheet.marks.wrong(self.solution)).first() {
            return Some(teaching::correction(sheet, first, self.solution));
        }
        let up_to = |top| teaching::next_step(sheet, top);
        let step = match up_to(self.top) {
            None if self.top < Tier::WhatIf => up_to(Tier::WhatIf),
            step => step,
        };
        let step = step.or_else(|| self.searched_step(sheet))?;
        let truth = Marks::truth(self.solution, sheet.puzzle.board);
        let dimmed = Marks::all(Content::Empty, view.dimmed());
        Some(Advice {
            goes_without_saying: (!dimmed.is_empty())
                .then(|| sheet.command(Change::marking(dimmed))),
            ..teaching::advice(sheet, &step, truth)?
        })
    }

    fn judge(&mut self, view: &PaperView, chosen: &Move) -> Option<Judgement> {
        let (mark, appraisal) = self.examine(view, chosen)?;
        Some(teaching::judgement(&view.sheet, mark, appraisal, None))
    }

    fn sketch(&mut self, view: &PaperView, chosen: &Move) -> Option<Sketch> {
        self.examine(view, chosen)
            .map(|(_, appraisal)| appraisal.sketch)
    }
}

impl PaperCoach {
    /// Where no technique helps: the piece from which most follows.
    fn searched_step(&self, sheet: &Sheet) -> Option<Step> {
        let unfound = self
            .solution
            .without(sheet.marks.pieces)
            .cells()
            .into_iter();
        let pieces = unfound.map(|cell| Marks::one(Content::Piece, cell));
        let best = pieces.max_by_key(|&piece| sheet.puzzle.opened_by(piece, sheet.marks))?;
        Some(Step::new(Reason::Search, best))
    }

    /// The first wrong mark of a move, or else its first mark, and what there is to say of it.
    /// The marks of an idea claim nothing until it is kept.
    fn examine(&self, view: &PaperView, chosen: &Move) -> Option<(Marks, Appraisal)> {
        let (before, new) = match (chosen, view.before_idea) {
            (Move::Change(change), None) => (
                view.sheet.marks,
                change.marks.without(view.sheet.puzzle.given.cells()),
            ),
            (Move::Edit(Edit::Keep), Some(before)) => {
                (before, view.sheet.marks.within(view.tentative()))
            }
            _ => return None,
        };
        let wrong = new.wrong(self.solution);
        let cell = *view
            .in_order(if wrong.is_empty() { new.cells() } else { wrong })
            .first()?;
        let (mark, truth) = (
            new.within(CellSet::only(cell)),
            Marks::truth(self.solution, CellSet::only(cell)),
        );
        let sound = view
            .sheet
            .with_marks(before.without(before.wrong(self.solution).or(mark.cells())));
        let (name, fact) = (
            view.sheet.terms.labels.name(cell),
            view.sheet.terms.statements(truth),
        );
        let proof = teaching::proof_of(&sound, truth.at(cell)?, cell);
        let bare = || Sketch::new("", teaching::marks_sketch(truth));
        let (grade, comment, sketch) = match (wrong.is_empty(), proof) {
            (true, Some((words, sketch))) => (Grade::Best, words, sketch),
            (true, None) => (
                Grade::Good,
                format!("It is true that {fact}, but that takes more than one step to show."),
                bare(),
            ),
            (false, Some((words, sketch))) => (
                Grade::Reckless,
                format!("The mark at {name} is wrong. {words}"),
                sketch,
            ),
            (false, None) => (
                Grade::Reckless,
                format!("Nothing had proved this mark, and in fact {fact}."),
                bare(),
            ),
        };
        Some((
            mark,
            Appraisal {
                grade,
                comment,
                sketch,
            },
        ))
    }
}
