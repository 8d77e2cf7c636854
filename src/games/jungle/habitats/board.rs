//! The clues of a puzzle of habitats.

use super::stars::Stars;
use crate::engine::board::Size;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, ClueName, Puzzle, Spacing};

/// The puzzle of a square board, before any habitat is added to it.
pub fn bare_board(side: usize, stars: Stars) -> Puzzle {
    let size = Size::new(side, side);
    let mut puzzle = Puzzle::new(size, side * stars.count(), Spacing::Apart);
    for line in size.lines() {
        puzzle.add(Clue::line(size, line, stars.count()));
    }
    puzzle
}

/// Each habitat holds as many animals as a row does.
pub fn with_habitats(
    mut puzzle: Puzzle,
    habitats: impl IntoIterator<Item = (char, CellSet)>,
) -> Puzzle {
    let animals = puzzle.hidden / puzzle.size.rows;
    for (letter, cells) in habitats {
        puzzle.add(Clue::new(ClueName::Area(letter), cells, animals));
    }
    puzzle
}
