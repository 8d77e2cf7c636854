//! What the clues of a Jungle Explorer puzzle mean.

use serde_json::{Value, json};

use super::land::outward;
use super::{ANIMALS, LABELS, expedition};
use crate::engine::board::{Cell, Dice, Grid, Size};
use crate::engine::logic::{Clue, Meaning, Shown, WarmUpKind};

const WATER_PERCENT: usize = 22;

pub static KIND: WarmUpKind = WarmUpKind {
    labels: LABELS,
    piece: "animal",
    group: "ring",
    pieces: &ANIMALS,
    levels: [
        (Size::new(6, 6), 2),
        (Size::new(8, 8), 3),
        (Size::new(8, 8), 4),
        (Size::new(9, 9), 5),
        (Size::new(10, 10), 7),
    ],
    terrain,
    read,
    meaning: |land, cell, clue| Meaning::of_nearest(clue, outward(land, cell)),
    describe: |clue| {
        format!(
            "Walking round water, no animal is nearer than {clue}. At least one is on the ring."
        )
    },
    spell,
    solution,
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

fn read(land: &Grid<bool>, cell: Cell, animals: &[Cell]) -> Clue {
    let nearest = outward(land, cell).find(|(other, _)| animals.contains(other));
    Clue::Steps(nearest.map_or(0, |(_, steps)| steps))
}

fn spell(shown: Shown) -> String {
    match shown {
        Shown::Found => "@".into(),
        Shown::Given(clue) | Shown::Mistake(clue) => format!("O{clue}"),
        Shown::Unknown => "*".into(),
        Shown::Water => "#".into(),
    }
}

/// Which animal it is makes no difference to a puzzle, so its cell decides.
pub fn species_at(cell: Cell) -> &'static str {
    let species = expedition::species();
    species[(cell.row * 17 + cell.col * 5) % expedition::SEEDED_SPECIES].0
}

fn solution(cells: &[Cell]) -> Value {
    let animals = cells
        .iter()
        .map(|&cell| json!({ "name": species_at(cell), "row": cell.row, "col": cell.col }));
    json!({ "animals": Value::from_iter(animals) })
}
