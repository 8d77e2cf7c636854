//! What the clues of a Treasure Hunt puzzle mean.

use serde_json::json;

use super::{LABELS, TREASURES};
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::logic::{Clue, Meaning, Shown, WarmUpKind, all_land};

pub static KIND: WarmUpKind = WarmUpKind {
    labels: LABELS,
    piece: "treasure",
    group: "group",
    pieces: &TREASURES,
    levels: [
        (Size::new(5, 5), 2),
        (Size::new(7, 7), 4),
        (Size::new(7, 7), 4),
        (Size::new(8, 8), 5),
        (Size::new(9, 9), 7),
    ],
    terrain: all_land,
    read,
    meaning,
    describe,
    spell,
    solution: |cells| json!({ "treasures": Vec::from_iter(cells.iter().map(|&cell| LABELS.notation(cell))) }),
};

fn read(land: &Grid<bool>, cell: Cell, treasures: &[Cell]) -> Clue {
    let is_hot = land
        .size()
        .around(cell)
        .any(|near| treasures.contains(&near));
    if is_hot { Clue::Hot } else { Clue::Cold }
}

fn meaning(land: &Grid<bool>, cell: Cell, clue: Clue) -> Meaning {
    let mut around: Vec<Cell> = land.size().around(cell).collect();
    if clue == Clue::Hot {
        return Meaning {
            clears: vec![cell],
            group: around,
        };
    }
    around.push(cell);
    Meaning {
        clears: around,
        group: Vec::new(),
    }
}

fn describe(clue: Clue) -> String {
    let words = if clue == Clue::Hot {
        "Hot: at least one treasure lies in its group, the cells around it."
    } else {
        "Cold: no treasure lies in the cells around it."
    };
    words.into()
}

fn spell(shown: Shown) -> String {
    let letter = match (shown, shown.clue()) {
        (Shown::Found, _) => 'X',
        (_, Some(Clue::Hot)) => 'H',
        (_, Some(_)) => 'C',
        (_, None) => '~',
    };
    letter.into()
}
