//! The first draft of a board round a figure: where its animals are, and a habitat for each one or pair.

use crate::engine::board::{Content, Dice};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Marks, Puzzle};

/// A figure often leaves the animals no room, and it is quicker to move it than to prove that.
const MOST_POSITIONS: usize = 200;

/// Animals that meet the clues so far, at random.
pub fn scatter(puzzle: &Puzzle, dice: &mut Dice) -> Option<CellSet> {
    let mut untried = vec![Marks::NONE];
    for _ in 0..MOST_POSITIONS {
        let Some(marks) = puzzle.settle(untried.pop()?) else {
            continue;
        };
        let tightest = puzzle.tightest(marks);
        if tightest.is_empty() {
            return Some(marks.pieces);
        }
        let piece = Marks::all(Content::Piece, dice.choose(tightest.singles())?);
        untried.extend([marks.with(piece.opposite()), marks.with(piece)]);
    }
    None
}

/// Shares some land among the animals on it. `None` if a part of it has none.
pub fn share_out(
    land: CellSet,
    animals: CellSet,
    even_rounds: usize,
    dice: &mut Dice,
) -> Option<Vec<CellSet>> {
    let mut plots = Vec::from_iter(animals.and(land).singles());
    let mut wild = land.without(animals);
    // Some grow faster than others. Habitats of one size would allow too many solutions.
    let vigour = Vec::from_iter(plots.iter().map(|_| 3 + dice.below(10).pow(2)));
    let mut round = 1;
    while land.without(wild).sides().meets(wild) {
        for (plot, &vigour) in plots.iter_mut().zip(&vigour) {
            if (round < even_rounds || dice.percent_chance(vigour))
                && let Some(cell) = dice.choose(plot.sides().and(wild).singles())
            {
                (*plot, wild) = (plot.or(cell), wild.without(cell));
            }
        }
        round += 1;
    }
    wild.is_empty().then_some(plots)
}

/// Joins each plot to one beside it. `None` if one is left alone.
pub fn pair_up(mut plots: Vec<CellSet>, dice: &mut Dice) -> Option<Vec<CellSet>> {
    let mut pairs = Vec::new();
    while !plots.is_empty() {
        let beside = |own: CellSet| {
            let others = plots.iter().copied().filter(move |&other| other != own);
            others.filter(move |other| other.meets(own.sides()))
        };
        // The one with the least choice goes first.
        let first = plots
            .iter()
            .copied()
            .min_by_key(|&own| beside(own).count())?;
        let pair = first.or(dice.choose(beside(first))?);
        plots.retain(|&plot| !pair.covers(plot));
        pairs.push(pair);
    }
    Some(pairs)
}
