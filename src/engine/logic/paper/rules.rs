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

use super::{PaperKind, PaperView};
use crate::engine::board::Grid;
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::{Change, Edit, Sheet};
use crate::engine::logic::solver::{Marks, Puzzle};
use crate::engine::rules::{Rules, Status};

#[derive(Clone)]
pub struct Paper {
    view: PaperView,
    solution: CellSet,
    /// What undo goes back to and redo goes on to. The nearest is last in each.
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    moves: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Snapshot {
    marks: Marks,
    before_idea: Option<Marks>,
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
    pub fn new(kind: &'static PaperKind, puzzle: Puzzle, solution: CellSet) -> Self {
        let view = PaperView {
            kind,
            marked_at: Grid::filled(puzzle.size, 0),
            is_solved: puzzle.given.pieces == solution,
            sheet: Sheet::new(&kind.terms, puzzle),
            before_idea: None,
            was_checked: false,
        };
        Self {
            view,
            solution,
            past: Vec::new(),
            future: Vec::new(),
            moves: 0,
        }
    }

    /// Given cells among others are passed over, so that a run of marks may cross them.
    fn change(&mut self, wanted: Change) -> Result<Outcome, Refusal> {
        let (now, given) = (self.snapshot(), self.view.sheet.puzzle.given);
        if given.cells().covers(wanted.cells()) {
            return Err(Refusal::Given(wanted.cells()));
        }
        let marks = wanted
            .applied_to(now.marks)
            .without(given.cells())
            .with(given);
        let changed = marks.differences(now.marks);
        self.go_on_to(Snapshot { marks, ..now })
            .ok_or(Refusal::NoChange(wanted.cells()))?;
        for cell in changed.cells() {
            self.view.marked_at[cell] = self.moves + 1;
        }
        Ok(Outcome::Changed(Change {
            marks: marks.within(changed),
            erased: changed.without(marks.cells()),
        }))
    }

    /// `None` if there is nothing for it to do.
    fn edit(&mut self, edit: Edit) -> Option<Outcome> {
        let now = self.snapshot();
        let without_idea = |marks| Snapshot {
            marks,
            before_idea: None,
        };
        match edit {
            Edit::Check => {
                self.view.was_checked = true;
                return Some(Outcome::Checked {
                    wrong: now.marks.wrong(self.solution).count(),
                });
            }
            Edit::Undo => {
                let earlier = self.past.pop()?;
                self.future.push(now);
                self.show(earlier);
            }
            Edit::Redo => {
                let later = self.future.pop()?;
                self.past.push(now);
                self.show(later);
            }
            Edit::Restart => self.go_on_to(without_idea(self.view.sheet.puzzle.given))?,
            Edit::Try => self.go_on_to(Snapshot {
                before_idea: now.before_idea.or(Some(now.marks)),
                ..now
            })?,
            Edit::Keep => self.go_on_to(without_idea(now.marks))?,
            Edit::Drop => self.go_on_to(without_idea(now.before_idea?))?,
        }
        Some(Outcome::Edited(
            edit,
            now.marks.differences(self.view.sheet.marks),
        ))
    }

    /// Takes a step that undo can take back. `None` if it would change nothing.
    fn go_on_to(&mut self, next: Snapshot) -> Option<()> {
        let now = Some(self.snapshot()).filter(|now| *now != next)?;
        self.past.push(now);
        self.future.clear();
        self.show(next);
        Some(())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            marks: self.view.sheet.marks,
            before_idea: self.view.before_idea,
        }
    }

    fn show(&mut self, snapshot: Snapshot) {
        self.view.sheet.marks = snapshot.marks;
        self.view.before_idea = snapshot.before_idea;
    }
}
