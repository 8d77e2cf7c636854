//! A survey as it was laid out: the treasures, and which clues there are.

use crate::engine::board::{Content, Line, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, ClueName, Marks, Puzzle, Spacing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Site {
    pub size: Size,
    pub treasures: CellSet,
    /// The cells that are not part of the land, which give it its shape. A dealt survey has none.
    pub sea: CellSet,
    /// The empty cells that have a number.
    pub numbered: CellSet,
    /// The empty cells that are uncovered from the start.
    pub uncovered: CellSet,
    /// The rows and columns that have a total.
    pub totals: Vec<Line>,
}

impl Site {
    /// What shows at the start.
    pub fn puzzle(&self) -> Puzzle {
        let mut puzzle = Puzzle::new(self.size, self.treasures.count(), Spacing::Free);
        puzzle.given = Marks::all(Content::Empty, self.uncovered.or(self.sea));
        puzzle.add(Clue::new(ClueName::Total, puzzle.board, puzzle.hidden));
        for &line in &self.totals {
            puzzle.add(Clue::line_total(self.size, line, self.treasures));
        }
        for number in self.numbers_on(self.uncovered) {
            puzzle.add(number);
        }
        puzzle
    }

    /// The numbers of those of some cells that have one.
    pub fn numbers_on(&self, cells: CellSet) -> Vec<Clue> {
        let numbered = cells.and(self.numbered).cells().into_iter();
        numbered
            .map(|cell| Clue::number(self.size, cell, self.treasures))
            .collect()
    }
}
