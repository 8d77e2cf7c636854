//! Tells a proof from a guess, by looking for a board that fits the clues and says otherwise.
//!
//! It is for puzzles in which pieces may touch.

use std::collections::BTreeSet;

use super::{Clue, ClueName, Marks, Puzzle};
use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;

/// A dealt board needs about a thousand positions at worst. This only keeps a record with a board that
/// was drawn to be hard from hanging: its player then gets the benefit of the doubt.
const MOST_DEAD_ENDS: usize = 100_000;

struct Witness<'a> {
    puzzle: &'a Puzzle,
    /// The open cells, in the order in which they are tried. Those of a group are in the same clues,
    /// so it matters only how many of them hold a piece.
    groups: Vec<CellSet>,
    /// Positions that led nowhere: their open cells, and what each clue lacked. Many ways of filling
    /// one corner of a board leave the same to do in the rest.
    dead_ends: BTreeSet<(CellSet, Vec<u8>)>,
}

/// The pieces of a board that fits the clues and the marks, and has this content on an open cell.
pub fn find(puzzle: &Puzzle, content: Content, cell: Cell, marks: Marks) -> Option<CellSet> {
    let marks = puzzle.settle(marks.with(Marks::one(content, cell)))?;
    let groups = groups_from(cell, puzzle.live_clues(marks), puzzle.open(marks));
    Witness {
        puzzle,
        groups,
        dead_ends: BTreeSet::new(),
    }
    .complete(marks)
}

impl Witness<'_> {
    fn complete(&mut self, marks: Marks) -> Option<CellSet> {
        let marks = self.puzzle.settle(marks)?;
        let open = self.puzzle.open(marks);
        let Some(group) = self.groups.iter().find(|group| group.meets(open)) else {
            return Some(marks.pieces);
        };
        let group = group.and(open);
        let lacking = self
            .puzzle
            .live_clues(marks)
            .into_iter()
            .map(|clue| clue.count as u8);
        if self.dead_ends.len() == MOST_DEAD_ENDS
            || !self.dead_ends.insert((open, lacking.collect()))
        {
            return None;
        }
        let cells = group.cells();
        // Going by the share of pieces on the whole board keeps the grand total within reach.
        let left = self.puzzle.hidden.saturating_sub(marks.pieces.count());
        let mut counts = Vec::from_iter(0..=cells.len());
        counts.sort_by_key(|count| (count * open.count()).abs_diff(cells.len() * left));
        counts.into_iter().find_map(|count| {
            // Spread out, they look more like a real board to someone who is shown it.
            let pieces = CellSet::of((0..count).map(|place| cells[place * cells.len() / count]));
            self.complete(marks.with(Marks::truth(pieces, group)))
        })
    }
}

/// Goes outward from a cell and finishes one clue at a time, so that a failure shows early.
fn groups_from(start: Cell, mut clues: Vec<Clue>, open: CellSet) -> Vec<CellSet> {
    clues.retain(|clue| clue.name != ClueName::Total);
    let mut groups = Vec::new();
    let mut done = CellSet::NONE;
    loop {
        let unfinished = clues.iter().filter(|clue| !done.covers(clue.cells));
        let next = unfinished.min_by_key(|clue| {
            let distance = clue.cells.first().map_or(0, |cell| cell.steps_to(start));
            (
                !clue.cells.meets(done),
                clue.cells.without(done).count() + distance,
            )
        });
        let Some(cell) = next.and_then(|clue| clue.cells.without(done).first()) else {
            groups.push(open.without(done));
            return groups;
        };
        let mut alike = open;
        for clue in &clues {
            alike = if clue.cells.contains(cell) {
                alike.and(clue.cells)
            } else {
                alike.without(clue.cells)
            };
        }
        groups.push(alike);
        done = done.or(alike);
    }
}
