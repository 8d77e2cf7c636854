//! Tier 1: what follows from one clue, or from one piece.

use super::{Clue, Marks, Puzzle, Reason, Step};
use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It has all its pieces, or it needs all its open cells.
    Clue(Clue),
    /// Nothing may touch the piece on this cell.
    Touching(Cell),
}

impl Puzzle {
    /// The open cells that a cause decides.
    pub fn effect_of(&self, cause: &Cause, marks: Marks) -> Marks {
        match *cause {
            Cause::Clue(ref clue) => clue.forces(marks).unwrap_or(Marks::NONE),
            Cause::Touching(cell) => {
                let touched = self.touched_by(CellSet::only(cell).and(marks.pieces));
                Marks::all(Content::Empty, touched.without(marks.cells()))
            }
        }
    }

    /// Every cause that decides some cell.
    pub(super) fn causes(&self, marks: Marks) -> Vec<Cause> {
        let mut causes = Vec::new();
        let untidy = self.touched_by(self.open(marks)).and(marks.pieces);
        causes.extend(untidy.cells().into_iter().map(Cause::Touching));
        for clue in &self.clues {
            if clue.forces(marks).is_some_and(|forced| !forced.is_empty()) {
                causes.push(Cause::Clue(*clue));
            }
        }
        causes
    }

    pub(super) fn one_clue_steps(&self, marks: Marks) -> Vec<Step> {
        let step = |cause| Step::new(Reason::OneClue(cause), self.effect_of(&cause, marks));
        self.causes(marks).into_iter().map(step).collect()
    }

    /// Follows tier 1 as far as it goes. `None` if a clue breaks or two pieces touch.
    pub fn settle(&self, mut marks: Marks) -> Option<Marks> {
        loop {
            let touched = self.touched_by(marks.pieces);
            if touched.meets(marks.pieces) {
                return None;
            }
            marks.empties = marks.empties.or(touched);
            let before = marks.cells();
            for clue in &self.clues {
                marks = marks.with(clue.forces(marks)?);
            }
            if marks.cells() == before {
                return Some(marks);
            }
        }
    }
}
