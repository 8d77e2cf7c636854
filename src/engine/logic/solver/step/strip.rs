//! Two lines side by side, cut into blocks that each have room for one piece.

use crate::engine::logic::CellSet;
use crate::engine::logic::solver::room::room;
use crate::engine::logic::solver::{Clue, Family};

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
    pub fn pairs(clues: &[Clue]) -> impl Iterator<Item = [Clue; 2]> {
        let pairs = clues
            .windows(2)
            .filter(|pair| pair[1].name.follows(pair[0].name));
        let pairs = pairs.filter(|pair| pair[0].count + pair[1].count >= FEWEST_LACKING);
        pairs.map(|pair| [pair[0], pair[1]])
    }

    /// Cuts as few blocks as can be. `clues` are in their order, with every line that crosses these.
    pub fn new(lines: [Clue; 2], clues: &[Clue]) -> Self {
        let blocks = blocks_of(slices(lines, clues));
        Self { lines, blocks }
    }

    /// Its blocks if they are cut from the other end.
    pub fn blocks_from_the_end(&self, clues: &[Clue]) -> Vec<CellSet> {
        let mut blocks = blocks_of(slices(self.lines, clues).rev());
        blocks.reverse();
        blocks
    }

    pub fn needed(&self) -> usize {
        Clue::sum(&self.lines).1
    }

    pub fn is_short(&self) -> bool {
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
            Some(last) if room(last.or(slice)) == 1 => *last = last.or(slice),
            _ => blocks.push(slice),
        }
    }
    blocks
}
