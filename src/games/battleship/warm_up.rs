//! The warm-up puzzle of Battleship: its levels, and what its clues mean.

use serde_json::json;

use super::{LABELS, SHIPS};
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::game::{LEVEL, LEVEL_COUNT, Mode, Standard};
use crate::engine::logic::{PuzzleClue, WarmUpKind, warm_up};
use crate::engine::rules::pairs;
use crate::text::count;

pub const MODE: Mode = Mode {
    counts: &[
        (&LEVEL, Standard::Always(1)),
        (
            &SHIPS,
            Standard::Fitted(|level, size| warm_up::fitted([2, 3, 4, 5, 7], level, size)),
        ),
    ],
    check: |setup| warm_up::check(&KIND, setup),
    deal: Some(|setup| warm_up::deal(&KIND, setup)),
    ..warm_up::mode(&SIZES, |setup| warm_up::start(&KIND, setup))
};

const SIZES: [Size; LEVEL_COUNT] = [
    Size::new(5, 5),
    Size::new(7, 7),
    Size::new(7, 7),
    Size::new(8, 8),
    Size::new(9, 9),
];

static KIND: WarmUpKind = WarmUpKind {
    labels: LABELS,
    verb: super::VERB,
    piece: "ship",
    group: "ring",
    pieces: &SHIPS,
    terrain: None,
    clue_at,
    unknown_letter: 'X',
    found_letter: '0',
    clue_prefix: "M",
    solution: |cells| json!({ "ships": pairs(cells) }),
};

fn clue_at(sea: &Grid<bool>, at: Cell, ships: &[Cell]) -> PuzzleClue {
    let distances = Vec::from_iter(sea.size().cells().map(|cell| (cell, at.steps_to(cell))));
    PuzzleClue::of_nearest(at, ships, &distances, |steps| {
        format!(
            "The nearest ship is {} away, on the ring.",
            count(steps, "step")
        )
    })
}
