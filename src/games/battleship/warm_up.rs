//! What the clues of a Battleship puzzle mean.

use serde_json::json;

use super::{LABELS, SHIPS};
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::logic::{Clue, Meaning, Shown, WarmUpKind, all_land};

pub static KIND: WarmUpKind = WarmUpKind {
    labels: LABELS,
    piece: "ship",
    group: "ring",
    pieces: &SHIPS,
    levels: [
        (Size::new(5, 5), 2),
        (Size::new(7, 7), 3),
        (Size::new(7, 7), 4),
        (Size::new(8, 8), 5),
        (Size::new(9, 9), 7),
    ],
    terrain: all_land,
    read,
    meaning,
    describe: |clue| format!("No ship is nearer than {clue}. At least one is on the ring."),
    spell,
    solution: |cells| json!({ "ships": Vec::from_iter(cells.iter().map(|cell| [cell.row, cell.col])) }),
};

fn read(_: &Grid<bool>, cell: Cell, ships: &[Cell]) -> Clue {
    Clue::Steps(
        ships
            .iter()
            .map(|ship| ship.steps_to(cell))
            .min()
            .unwrap_or(0),
    )
}

fn meaning(sea: &Grid<bool>, cell: Cell, clue: Clue) -> Meaning {
    Meaning::of_nearest(
        clue,
        sea.size()
            .cells()
            .map(|other| (other, cell.steps_to(other))),
    )
}

fn spell(shown: Shown) -> String {
    match shown {
        Shown::Found => "0".into(),
        Shown::Given(clue) | Shown::Mistake(clue) => format!("M{clue}"),
        Shown::Unknown | Shown::Water => "X".into(),
    }
}
