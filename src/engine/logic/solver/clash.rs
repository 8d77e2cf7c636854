//! Which clues to blame when a puzzle has no solution.

use super::{ClueName, Puzzle, Solutions};
use crate::engine::board::{Cell, Line};
use crate::engine::logic::CellSet;

/// How far to search without one clue. If that settles nothing, the clue stays among those blamed.
const POSITIONS_PER_CLUE: usize = 10_000;

pub enum Clash {
    /// The totals of the "rows", or of the "columns", cannot add up to the pieces that there are.
    Sums { lines: &'static str, sum: usize },
    /// These cannot all hold, together with the rule about touching and any fleet.
    Clues {
        clues: Vec<ClueName>,
        givens: Vec<Cell>,
    },
}

impl Puzzle {
    /// Takes away each clue and given that the puzzle stays impossible without.
    pub fn clash(&self) -> Clash {
        if let Some(sums) = self.wrong_sum() {
            return sums;
        }
        let mut core = self.clone();
        let is_impossible =
            |puzzle: &Puzzle| puzzle.search(puzzle.given, 1, POSITIONS_PER_CLUE) == Solutions::None;
        for name in self
            .clues()
            .iter()
            .rev()
            .map(|clue| clue.name)
            .filter(|name| !name.is_part())
        {
            let mut without = core.clone();
            without.remove(name);
            if is_impossible(&without) {
                core = without;
            }
        }
        for cell in self.given.cells().cells() {
            let mut without = core.clone();
            without.given = core.given.without(CellSet::only(cell));
            without.clues.retain(|clue| clue.name.cell() != Some(cell));
            if is_impossible(&without) {
                core = without;
            }
        }
        let names = core.clues().iter().map(|clue| clue.name);
        Clash::Clues {
            clues: names.filter(|name| !name.is_part()).collect(),
            givens: core.given.cells().cells(),
        }
    }

    /// The commonest slip in copying a puzzle, which a search would be slow to prove.
    pub(super) fn wrong_sum(&self) -> Option<Clash> {
        let rows = Vec::from_iter((0..self.size.rows).map(Line::Row));
        let cols = Vec::from_iter((0..self.size.cols).map(Line::Col));
        [("rows", rows), ("columns", cols)]
            .into_iter()
            .find_map(|(lines, all)| {
                let totals = Vec::from_iter(all.iter().filter_map(|&line| self.total(line)));
                let sum: usize = totals.iter().map(|total| total.count).sum();
                let is_wrong =
                    sum > self.hidden || (sum < self.hidden && totals.len() == all.len());
                is_wrong.then_some(Clash::Sums { lines, sum })
            })
    }
}
