//! The two deductions. The generator keeps only puzzles that they solve, so they are part of the
//! rules: a change to what they can deduce would change what old seeds mean.
//!
//! **Last cell.** A group with one open cell holds a piece there. So does every open cell, if there
//! are only as many as pieces left.
//!
//! **Counting.** If as many groups share no cell as there are pieces left, each holds exactly one,
//! and every other cell is clear. Another group that meets only one of them has its piece in
//! their overlap.

use std::ops::ControlFlow;

use super::kind::PuzzleClue;
use crate::engine::board::Cell;
use crate::engine::logic::cells::CellSet;

/// Cells of which at least one holds a piece that has not been found.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Group {
    pub clue: Cell,
    pub cells: CellSet,
}

/// What the solver knows so far.
#[derive(Debug, Clone)]
pub struct Knowledge {
    /// The cells where a piece may still be.
    pub open: CellSet,
    pub groups: Vec<Group>,
    /// How many pieces are still hidden.
    pub left: usize,
}

/// One use of counting.
#[derive(Debug, Clone)]
pub struct Count {
    /// The groups that share no cell, one for each piece left.
    pub apart: Vec<Group>,
    /// Other groups that meet only one of those, each with that one's index in `apart`.
    pub overlaps: Vec<(Group, usize)>,
}

/// How much more searching may be done.
pub struct SearchBudget(pub usize);

impl Knowledge {
    pub fn new<'a>(
        land: CellSet,
        clues: impl IntoIterator<Item = &'a PuzzleClue>,
        hidden: usize,
    ) -> Self {
        let mut knowledge = Self {
            open: land,
            groups: Vec::new(),
            left: hidden,
        };
        for clue in clues {
            knowledge.open = knowledge.open.without(clue.clears);
            if clue.has_group() {
                let (clue, cells) = (clue.at, clue.group);
                knowledge.groups.push(Group { clue, cells });
            }
        }
        knowledge.keep_open(knowledge.open);
        knowledge
    }

    /// Rules out every cell that is not in `open`.
    pub fn keep_open(&mut self, open: CellSet) {
        self.open = open;
        for group in &mut self.groups {
            group.cells = group.cells.and(open);
        }
    }

    /// Notes that a piece was found. The groups that hold it have nothing more to tell.
    pub fn find(&mut self, piece: Cell) {
        let piece = CellSet::of([piece]);
        self.groups.retain(|group| !group.cells.meets(piece));
        self.open = self.open.without(piece);
        self.left -= 1;
    }

    /// A cell that the last-cell rule proves, and the clue that has only that cell left, if any.
    pub fn last_cell(&self) -> Option<(Cell, Option<Cell>)> {
        if let Some(group) = self.groups.iter().find(|group| group.cells.count() == 1) {
            return Some((group.cells.cells()[0], Some(group.clue)));
        }
        (self.left > 0 && self.open.count() == self.left).then(|| (self.open.cells()[0], None))
    }

    /// Calls `visit` with each count that clears some cell, until it breaks or the budget is spent.
    pub fn counts(
        &self,
        budget: &mut SearchBudget,
        visit: &mut dyn FnMut(Count) -> ControlFlow<()>,
    ) {
        let _ = self.extend(&mut Vec::new(), CellSet::default(), 0, budget, visit);
    }

    /// Tries each way to add groups, from index `from` on, that share no cell with those `taken`.
    fn extend(
        &self,
        apart: &mut Vec<Group>,
        taken: CellSet,
        from: usize,
        budget: &mut SearchBudget,
        visit: &mut dyn FnMut(Count) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(rest) = budget.0.checked_sub(1) else {
            return ControlFlow::Break(());
        };
        budget.0 = rest;
        if apart.len() == self.left {
            let count = self.count_with(apart);
            return if count.open() == self.open {
                ControlFlow::Continue(())
            } else {
                visit(count)
            };
        }
        let needed = self.left - apart.len();
        for place in from..(self.groups.len() + 1).saturating_sub(needed) {
            let group = self.groups[place];
            if !group.cells.meets(taken) {
                apart.push(group);
                self.extend(apart, taken.or(group.cells), place + 1, budget, visit)?;
                apart.pop();
            }
        }
        ControlFlow::Continue(())
    }

    fn count_with(&self, apart: &[Group]) -> Count {
        let mut overlaps = Vec::new();
        for &other in &self.groups {
            let mut met = (0..apart.len()).filter(|&place| apart[place].cells.meets(other.cells));
            if let (Some(place), None) = (met.next(), met.next())
                && apart[place].cells.without(other.cells) != CellSet::default()
            {
                overlaps.push((other, place));
            }
        }
        let apart = apart.to_vec();
        Count { apart, overlaps }
    }

    pub fn first_count(&self, budget: &mut SearchBudget) -> Option<Count> {
        let mut first = None;
        self.counts(budget, &mut |count| {
            first = Some(count);
            ControlFlow::Break(())
        });
        first
    }

    /// Finds every piece, counting only when no last cell is left, and only with at most
    /// `most_counted` pieces left. Returns the pieces, and the most that were left at a count.
    pub fn solve(
        mut self,
        most_counted: usize,
        budget: &mut SearchBudget,
    ) -> Option<(Vec<Cell>, usize)> {
        let (mut pieces, mut hardest) = (Vec::new(), 0);
        while self.left > 0 {
            if let Some((piece, _)) = self.last_cell() {
                self.find(piece);
                pieces.push(piece);
            } else if self.left <= most_counted {
                hardest = hardest.max(self.left);
                self.keep_open(self.first_count(budget)?.open());
            } else {
                return None;
            }
        }
        Some((pieces, hardest))
    }
}

impl Count {
    /// The cells where a piece may still be, once this count has been made.
    pub fn open(&self) -> CellSet {
        let mut places: Vec<CellSet> = self.apart.iter().map(|group| group.cells).collect();
        for &(other, place) in &self.overlaps {
            places[place] = places[place].and(other.cells);
        }
        places.into_iter().fold(CellSet::default(), CellSet::or)
    }
}
