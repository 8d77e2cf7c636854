//! What the widgets of the logic puzzles share: totals, conflicts, ideas and mistakes.

use super::art::Brush;
use super::card::{Card, Legend, Part};
use super::effect::Effect;
use super::tile::{Standing, Tile, TileRole, Total};
use crate::engine::board::{Cell, Line};
use crate::engine::logic::paper::{Outcome, Paper, PaperView};
use crate::engine::logic::sheet::{Edit, Sheet};
use crate::engine::logic::solver::{Clue, Marks};
use crate::engine::logic::{CellSet, MISTAKES_TO_LOSE};
use crate::engine::rules::{Bookkeeping, Visible};
use crate::text::{Phrase, Tone};

/// How a clue stands. Without bookkeeping, it says only whether it is broken.
pub fn standing(clue: &Clue, marks: Marks, bookkeeping: Bookkeeping) -> Standing {
    let rest = clue.rest(marks);
    if clue.forces(marks).is_none() {
        Standing::Broken
    } else if bookkeeping == Bookkeeping::Off || rest.count > 0 {
        Standing::Unmet
    } else if rest.cells.is_empty() {
        Standing::Finished
    } else {
        Standing::Met
    }
}

pub fn total(sheet: &Sheet, line: Line, bookkeeping: Bookkeeping) -> Option<Total> {
    let (count, clue) = (sheet.total(line)?, sheet.puzzle.total(line)?);
    Some(Total {
        count,
        standing: standing(clue, sheet.marks, bookkeeping),
    })
}

/// A pip for each mistake that may be made. `example` is the tile of one that has been.
pub fn mistakes_card(made: usize, example: Option<Tile>) -> Card {
    let words = match made {
        0 => " none so far".into(),
        _ => format!(" {made} of {MISTAKES_TO_LOSE}"),
    };
    let pips = Phrase::new(Tone::Danger, "● ".repeat(made))
        .then(Tone::Good, "○ ".repeat(MISTAKES_TO_LOSE - made));
    let legend = Legend(Vec::from_iter(example.map(|tile| (tile, "your mistake"))));
    Card::new("Mistakes")
        .with(Part::Text(pips.then(Tone::Dim, words)))
        .with(Part::Legend(legend))
}

/// A paper puzzle as it is to be shown.
pub struct PaperLook {
    pub view: PaperView,
    /// The sheet to draw. That of a solved puzzle has every cell marked.
    pub sheet: Sheet,
    pub dimmed: CellSet,
    pub bookkeeping: Bookkeeping,
    /// Where the last move has changed marks that it did not name, as an undo does.
    pub focus: Option<Cell>,
    in_conflict: CellSet,
    /// The latest piece.
    latest: Option<Cell>,
}

impl PaperLook {
    pub fn new(visible: Visible<Paper>, bookkeeping: Bookkeeping) -> Self {
        let view = visible.view;
        let marks = match visible.secret {
            Some(&pieces) => Marks::truth(pieces, view.sheet.puzzle.board),
            None => view.sheet.marks,
        };
        let conflicts = view
            .conflicts()
            .into_iter()
            .map(|conflict| conflict.cells(marks));
        let is_dimming = bookkeeping == Bookkeeping::On && visible.secret.is_none();
        Self {
            view: view.clone(),
            sheet: view.sheet.with_marks(marks),
            dimmed: if is_dimming {
                view.dimmed()
            } else {
                CellSet::NONE
            },
            bookkeeping,
            in_conflict: if visible.secret.is_none() {
                CellSet::union(conflicts)
            } else {
                CellSet::NONE
            },
            focus: match visible.last {
                Some(&Outcome::Edited(edit, cells)) if edit != Edit::Restart => cells.first(),
                _ => None,
            },
            latest: match visible.last {
                Some(Outcome::Changed(change)) => change.marks.pieces.first(),
                _ => None,
            },
        }
    }

    fn is_tentative(&self, cell: Cell) -> bool {
        !self.view.is_solved
            && self
                .view
                .tentative()
                .and(self.sheet.marks.cells())
                .contains(cell)
    }

    pub fn is_annotated(&self, cell: Cell) -> bool {
        self.in_conflict.contains(cell) || self.is_tentative(cell)
    }

    /// A game's own tile, with a sign if it breaks a rule or is part of an idea.
    pub fn annotated(&self, cell: Cell, own: Tile) -> Tile {
        if self.in_conflict.contains(cell) {
            Tile::new(format!("{}!", own.label), TileRole::Enemy)
        } else if self.is_tentative(cell) {
            Tile::new(format!("{}?", own.label), TileRole::Heat2)
        } else {
            own
        }
    }

    /// The same for a tile that the game has painted.
    pub fn tint(&self, cell: Cell, brush: &mut Brush) {
        if self.in_conflict.contains(cell) {
            brush.tint(brush.colour_of(TileRole::Enemy), 60);
        } else if self.is_tentative(cell) {
            brush.tint(brush.colour_of(TileRole::Heat2), 55);
        }
    }

    pub fn effects(&self) -> Vec<Effect> {
        let celebration = self.latest.filter(|_| self.view.is_solved);
        Vec::from_iter(celebration.map(|cell| Effect::ripple(cell, TileRole::Prize, 14)))
    }
}
