//! The rules of a paper puzzle.
//!
//! The player marks cells as pieces or as empty, and may change any mark but the given ones. It is
//! won when the pieces are right, whatever else is marked. It cannot be lost.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("jungle").mode("habitats").start()?;
//! game.play("piece 0,0 empty 0,1 0,2")?;
//! assert_eq!(game.view().board()[0], "X--..");
//! game.play("undo")?;
//! assert_eq!(game.view().board()[0], ".....");
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use std::sync::Arc;

use super::view::MarkOrder;
use super::{PaperKind, PaperView};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Edit, Sheet};
use crate::engine::logic::solver::{Marks, Puzzle};
use crate::engine::rules::{Rules, Status};

#[derive(Clone)]
pub struct Paper {
    view: PaperView,
    solution: CellSet,
    now: Snapshot,
    /// What undo goes back to and redo goes on to. The nearest is last in each.
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    moves: usize,
}

/// All that undo and redo bring back.
#[derive(Clone)]
struct Snapshot {
    marking: Marking,
    /// While an idea is being tried: what dropping it brings back.
    before_idea: Option<Marking>,
}

/// Marks are never kept without their order, since hints blame the earliest one that is wrong.
#[derive(Clone)]
struct Marking {
    marks: Marks,
    order: MarkOrder,
}

impl Snapshot {
    fn start(puzzle: &Puzzle) -> Self {
        Self::without_idea(Marking {
            marks: puzzle.given,
            order: MarkOrder::default(),
        })
    }

    fn without_idea(marking: Marking) -> Self {
        Self {
            marking,
            before_idea: None,
        }
    }

    fn marks_before_idea(&self) -> Option<Marks> {
        self.before_idea.as_ref().map(|before| before.marks)
    }

    fn looks_like(&self, other: &Self) -> bool {
        self.marking.marks == other.marking.marks
            && self.marks_before_idea() == other.marks_before_idea()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Change(Change),
    Edit(Edit),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Changed(Change),
    /// With the cells that it changed.
    Edited(Edit, CellSet),
    Checked {
        wrong: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    Given(CellSet),
    /// These cells are like that already.
    NoChange(CellSet),
    /// There is nothing for it to act on.
    Needless(Edit),
}

impl Rules for Paper {
    type Move = Move;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = PaperView;
    type Secret = CellSet;

    fn play(&mut self, chosen: &Move) -> Result<Outcome, Refusal> {
        if self.view.is_solved {
            return Err(Refusal::GameOver);
        }
        let outcome = match *chosen {
            Move::Change(change) => self.change(change)?,
            Move::Edit(edit) => self.edit(edit).ok_or(Refusal::Needless(edit))?,
        };
        self.moves += 1;
        (self.view.can_undo, self.view.can_redo) = (!self.past.is_empty(), !self.future.is_empty());
        self.view.can_rewind = matches!(outcome, Outcome::Checked { wrong: 1.. });
        self.view.is_solved = self.view.sheet.marks.pieces == self.solution;
        Ok(outcome)
    }

    fn status(&self) -> Status {
        if self.view.is_solved {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn score(&self) -> usize {
        self.moves
    }

    fn view(&self) -> &PaperView {
        &self.view
    }

    fn secret(&self) -> &CellSet {
        &self.solution
    }

    fn was_helped(&self) -> bool {
        self.view.was_checked
    }
}

impl Paper {
    pub fn new(
        kind: &'static PaperKind,
        puzzle: Puzzle,
        figure: Option<Arc<str>>,
        solution: CellSet,
    ) -> Self {
        let now = Snapshot::start(&puzzle);
        let view = PaperView {
            kind,
            figure,
            order: MarkOrder::default(),
            is_solved: puzzle.given.pieces == solution,
            sheet: Sheet::new(&kind.terms, puzzle),
            before_idea: None,
            can_undo: false,
            can_redo: false,
            can_rewind: false,
            was_checked: false,
        };
        Self {
            view,
            solution,
            now,
            past: Vec::new(),
            future: Vec::new(),
            moves: 0,
        }
    }

    /// Given cells among others are passed over, so that a run of marks may cross them.
    fn change(&mut self, wanted: Change) -> Result<Outcome, Refusal> {
        let (before, given) = (self.now.marking.marks, self.view.sheet.puzzle.given);
        if given.cells().covers(wanted.cells()) {
            return Err(Refusal::Given(wanted.cells()));
        }
        let marks = wanted.applied_to(before).without(given.cells()).with(given);
        let changed = marks.differences(before);
        let order = self.now.marking.order.followed_by(changed);
        let next = Snapshot {
            marking: Marking { marks, order },
            before_idea: self.now.before_idea.clone(),
        };
        self.go_on_to(next)
            .ok_or(Refusal::NoChange(wanted.cells()))?;
        Ok(Outcome::Changed(Change {
            marks: marks.within(changed),
            erased: changed.without(marks.cells()),
        }))
    }

    /// `None` if there is nothing for it to do.
    fn edit(&mut self, edit: Edit) -> Option<Outcome> {
        let Snapshot {
            marking,
            before_idea,
        } = self.now.clone();
        let before = marking.marks;
        match edit {
            Edit::Check => {
                self.view.was_checked |= self.view.has_marks();
                return Some(Outcome::Checked {
                    wrong: before.wrong(self.solution).count(),
                });
            }
            Edit::Rewind if !self.view.can_rewind => return None,
            Edit::Rewind => {
                let is_sound = |own: &&Snapshot| own.marking.marks.wrong(self.solution).is_empty();
                self.go_on_to(self.past.iter().rfind(is_sound)?.clone())?;
            }
            Edit::Undo => {
                let earlier = self.past.pop()?;
                let left = self.show(earlier);
                self.future.push(left);
            }
            Edit::Redo => {
                let later = self.future.pop()?;
                let left = self.show(later);
                self.past.push(left);
            }
            Edit::Restart => self.go_on_to(Snapshot::start(&self.view.sheet.puzzle))?,
            Edit::Try => self.go_on_to(Snapshot {
                before_idea: before_idea.or_else(|| Some(marking.clone())),
                marking,
            })?,
            Edit::Keep => self.go_on_to(Snapshot::without_idea(marking))?,
            Edit::Drop => self.go_on_to(Snapshot::without_idea(before_idea?))?,
        }
        Some(Outcome::Edited(
            edit,
            before.differences(self.view.sheet.marks),
        ))
    }

    /// Takes a step that undo can take back. `None` if it would change nothing.
    fn go_on_to(&mut self, next: Snapshot) -> Option<()> {
        if next.looks_like(&self.now) {
            return None;
        }
        let left = self.show(next);
        self.past.push(left);
        self.future.clear();
        Some(())
    }

    /// Returns the snapshot that was showing.
    fn show(&mut self, snapshot: Snapshot) -> Snapshot {
        self.view.sheet.marks = snapshot.marking.marks;
        self.view.order = snapshot.marking.order.clone();
        self.view.before_idea = snapshot.marks_before_idea();
        std::mem::replace(&mut self.now, snapshot)
    }
}
