//! Where no two pieces touch: two lines side by side are one clue, of which each block of 2×2 cells
//! holds at most one piece. If they have no more blocks than they need, each holds exactly one.

use super::{Clue, Family, Marks, Reason, Step, placements};
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

/// Two lines, cut down to what is left of them, and the blocks that their open cells fall into.
#[derive(Debug, Clone)]
pub struct Strip {
    pub lines: [Clue; 2],
    pub blocks: Vec<CellSet>,
}

/// Fewer are seen more simply in the two lines by themselves.
const FEWEST_LACKING: usize = 3;

impl Strip {
    /// Each two neighbouring lines of these clues that lack enough to be worth a look.
    pub(super) fn pairs(clues: &[Clue]) -> impl Iterator<Item = [Clue; 2]> {
        let pairs = clues
            .windows(2)
            .filter(|pair| pair[1].name.follows(pair[0].name));
        let pairs = pairs.filter(|pair| pair[0].count + pair[1].count >= FEWEST_LACKING);
        pairs.map(|pair| [pair[0], pair[1]])
    }

    /// Cuts as few blocks as can be. `clues` are in their order, with every line that crosses these.
    pub(super) fn new(lines: [Clue; 2], clues: &[Clue]) -> Self {
        let blocks = blocks_of(slices(lines, clues));
        Self { lines, blocks }
    }

    pub fn needed(&self) -> usize {
        Clue::sum(&self.lines).1
    }

    pub(super) fn is_short(&self) -> bool {
        self.blocks.len() < self.needed()
    }
}

/// The open cells of two lines in each line that crosses them.
fn slices(lines: [Clue; 2], clues: &[Clue]) -> impl DoubleEndedIterator<Item = CellSet> {
    let across = match lines[0].name.family() {
        Some(Family::Rows) => Family::Cols,
        _ => Family::Rows,
    };
    let crossing = clues
        .iter()
        .filter(move |clue| clue.name.family() == Some(across));
    crossing.map(move |clue| clue.cells.and(lines[0].cells.or(lines[1].cells)))
}

fn blocks_of(slices: impl Iterator<Item = CellSet>) -> Vec<CellSet> {
    let mut blocks: Vec<CellSet> = Vec::new();
    for slice in slices.filter(|slice| !slice.is_empty()) {
        match blocks.last_mut() {
            Some(last) if placements::room(last.or(slice)) == 1 => *last = last.or(slice),
            _ => blocks.push(slice),
        }
    }
    blocks
}

/// Takes what is left of the clues.
pub fn steps(clues: &[Clue], open: CellSet) -> Vec<Step> {
    let mut steps = Vec::new();
    for lines in Strip::pairs(clues) {
        let from_the_start = Strip::new(lines, clues);
        if from_the_start.blocks.len() != from_the_start.needed() {
            continue;
        }
        let mut from_the_end = blocks_of(slices(lines, clues).rev());
        from_the_end.reverse();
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
    let of_each = blocks.clone().map(|block| placements::of_one(block, open));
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
