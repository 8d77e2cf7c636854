//! The rules of a survey.
//!
//! The player says of some cells that they hold a treasure, or that they are empty. Each is checked
//! at once, and shows the truth and any number that it has. A wrong one is a mistake, and the third
//! loses. A right one is a guess if another board would have fitted all that was shown. Finding
//! every treasure wins.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("treasure").mode("survey").number("level", 3).start()?;
//! while let Some(hint) = game.hint() {
//!     game.play(hint.command())?;
//! }
//! assert!(game.view().to_json().contains(r#""guesses":0"#));
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use std::sync::Arc;

use super::TERMS;
use super::site::Site;
use crate::engine::board::{Cell, Content};
use crate::engine::logic::sheet::Sheet;
use crate::engine::logic::solver::Marks;
use crate::engine::logic::{CellSet, MISTAKES_TO_LOSE};
use crate::engine::rules::{Rules, Status};

#[derive(Clone)]
pub struct Survey {
    view: SurveyView,
    site: Site,
    moves: usize,
}

/// What the player knows. Every mark on its sheet is true.
#[derive(Clone)]
pub struct SurveyView {
    pub sheet: Sheet,
    pub mistakes: CellSet,
    pub guesses: CellSet,
}

/// What one move uncovered, and which of its cells were mistakes or guesses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Outcome {
    pub shown: Marks,
    pub mistakes: CellSet,
    pub guesses: CellSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotHidden(Cell),
}

impl Rules for Survey {
    type Move = Marks;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type View = SurveyView;
    type Secret = CellSet;

    fn play(&mut self, claims: &Marks) -> Result<Outcome, Refusal> {
        if self.status().is_over() {
            return Err(Refusal::GameOver);
        }
        if let Some(cell) = claims.cells().and(self.view.sheet.marks.cells()).first() {
            return Err(Refusal::NotHidden(cell));
        }
        // Every cell is judged by what showed before the move, which is all that the player had seen.
        let before = self.view.clone();
        for (content, cell) in claims.each() {
            if !self.status().is_over() {
                self.uncover(content, cell, &before);
            }
        }
        self.moves += 1;
        Ok(Outcome {
            shown: self.view.sheet.marks.without(before.sheet.marks.cells()),
            mistakes: self.view.mistakes.without(before.mistakes),
            guesses: self.view.guesses.without(before.guesses),
        })
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn score(&self) -> usize {
        self.moves
    }

    fn mistakes(&self) -> Option<usize> {
        Some(self.view.mistakes.count())
    }

    fn guesses(&self) -> usize {
        self.view.guesses.count()
    }

    fn view(&self) -> &SurveyView {
        &self.view
    }

    fn secret(&self) -> &CellSet {
        &self.site.treasures
    }
}

impl Survey {
    pub fn new(site: Site) -> Self {
        let view = SurveyView {
            sheet: Sheet::new(&TERMS, site.puzzle()),
            mistakes: CellSet::NONE,
            guesses: CellSet::NONE,
        };
        Self {
            view,
            site,
            moves: 0,
        }
    }

    fn uncover(&mut self, claim: Content, cell: Cell, before: &SurveyView) {
        let (view, only) = (&mut self.view, CellSet::only(cell));
        let truth = Marks::truth(self.site.treasures, only);
        if truth.at(cell) != Some(claim) {
            view.mistakes = view.mistakes.or(only);
        } else if before.board_with(claim.opposite(), cell).is_some() {
            view.guesses = view.guesses.or(only);
        }
        view.sheet.marks = view.sheet.marks.with(truth);
        for number in self.site.numbers_on(only) {
            Arc::make_mut(&mut view.sheet.puzzle).add(number);
        }
    }
}

impl SurveyView {
    pub fn left(&self) -> usize {
        self.sheet.puzzle.hidden - self.sheet.marks.pieces.count()
    }

    pub fn status(&self) -> Status {
        if self.mistakes.count() == MISTAKES_TO_LOSE {
            Status::Lost
        } else if self.left() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The treasures of a board that fits all that shows, and has this content on a hidden cell.
    pub fn board_with(&self, content: Content, cell: Cell) -> Option<CellSet> {
        self.sheet
            .puzzle
            .board_with(content, cell, self.sheet.marks)
    }
}
