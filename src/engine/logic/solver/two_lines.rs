//! Where no two pieces touch: two lines side by side are one clue, of which each block of 2×2 cells
//! holds at most one piece. If they have no more blocks than they need, each holds exactly one.

use super::{Clue, Marks, Reason, Step, Strip, room};
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

/// Takes what is left of the clues.
pub fn steps(clues: &[Clue], open: CellSet) -> Vec<Step> {
    let mut steps = Vec::new();
    for lines in Strip::pairs(clues) {
        let from_the_start = Strip::new(lines, clues);
        if from_the_start.blocks.len() != from_the_start.needed() {
            continue;
        }
        let from_the_end = from_the_start.blocks_from_the_end(clues);
        // Cutting from both ends leaves the block between them as small as it can be.
        let mut cuts = Vec::from_iter((0..from_the_end.len()).map(|place| {
            let mut blocks =
                [&from_the_start.blocks[..=place], &from_the_end[place + 1..]].concat();
            blocks[place] = blocks[place].and(from_the_end[place]);
            blocks
        }));
        cuts.dedup();
        for blocks in cuts {
            steps.extend(steps_of(&Strip { lines, blocks }, clues, open));
        }
    }
    steps
}

/// What follows from each block by itself, and from the blocks that fill another clue.
fn steps_of(strip: &Strip, clues: &[Clue], open: CellSet) -> Vec<Step> {
    let blocks = strip.blocks.iter().copied();
    let of_each = blocks.clone().map(|block| room::of_one(block, open));
    let mut found = vec![(None, Marks::union(of_each).pieces_or_else_empties())];
    for clue in clues {
        let within = blocks.clone().filter(|&block| clue.cells.covers(block));
        if within.clone().count() == clue.count {
            let others = clue.cells.without(CellSet::union(within));
            found.push((Some(*clue), Marks::all(Content::Empty, others)));
        }
    }
    found.retain(|(_, marks)| !marks.is_empty());
    let step = |(filled, marks)| {
        let strip = strip.clone();
        Step::new(Reason::TwoLines { strip, filled }, marks)
    };
    found.into_iter().map(step).collect()
}
