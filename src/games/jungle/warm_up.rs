//! The warm-up puzzle of Jungle Explorer: its levels, and what its clues mean.

use super::land::outward;
use super::notation::animals_json;
use super::{ANIMALS, LABELS, species};
use crate::engine::board::{Cell, Dice, Grid, Size};
use crate::engine::game::{LEVEL, LEVEL_COUNT, Mode, Standard};
use crate::engine::logic::{PuzzleClue, WarmUpKind, warm_up};
use crate::text::count;

const WATER_PERCENT: usize = 22;

pub const MODE: Mode = Mode {
    counts: &[
        (&LEVEL, Standard::Always(1)),
        (
            &ANIMALS,
            Standard::Fitted(|level, size| warm_up::fitted([2, 3, 4, 5, 7], level, size)),
        ),
    ],
    check: |setup| warm_up::check(&KIND, setup),
    deal: Some(|setup| warm_up::deal(&KIND, setup)),
    ..warm_up::mode(&SIZES, |setup| warm_up::start(&KIND, setup))
};

const SIZES: [Size; LEVEL_COUNT] = [
    Size::new(6, 6),
    Size::new(8, 8),
    Size::new(8, 8),
    Size::new(9, 9),
    Size::new(10, 10),
];

static KIND: WarmUpKind = WarmUpKind {
    labels: LABELS,
    verb: super::VERB,
    piece: "animal",
    group: "ring",
    pieces: &ANIMALS,
    terrain: Some(terrain),
    clue_at,
    unknown_letter: '*',
    found_letter: '@',
    clue_prefix: "O",
    solution: |cells| animals_json(cells.iter().map(|&cell| (cell, species_at(cell)))),
};

/// Land that is all connected, and covers at least two thirds of the board.
fn terrain(size: Size, dice: &mut Dice) -> Grid<bool> {
    loop {
        let dry = Grid::from_fn(size, |_| !dice.percent_chance(WATER_PERCENT));
        let Some(start) = dry.marked().next() else {
            continue;
        };
        let connected = Grid::marking(size, outward(&dry, start).map(|(cell, _)| cell));
        if 3 * connected.marked().count() >= 2 * size.area() {
            return connected;
        }
    }
}

fn clue_at(land: &Grid<bool>, at: Cell, animals: &[Cell]) -> PuzzleClue {
    PuzzleClue::of_nearest(at, animals, &Vec::from_iter(outward(land, at)), |steps| {
        format!(
            "The nearest animal is {} away by land, on the ring.",
            count(steps, "step")
        )
    })
}

/// Which animal it is makes no difference to a puzzle, so its cell decides.
pub fn species_at(cell: Cell) -> &'static str {
    let species = species::species();
    species[(cell.row * 17 + cell.col * 5) % species::SEEDED_SPECIES].0
}
