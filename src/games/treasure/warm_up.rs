//! The warm-up puzzle of Treasure Hunt: its levels, and what its clues mean.

use serde_json::json;

use super::{LABELS, TREASURES};
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::game::{LEVEL, LEVEL_COUNT, Mode, Standard};
use crate::engine::logic::{CellSet, PuzzleClue, WarmUpKind, warm_up};

pub const MODE: Mode = Mode {
    counts: &[
        (&LEVEL, Standard::Always(1)),
        (
            &TREASURES,
            Standard::Fitted(|level, size| warm_up::fitted([2, 4, 4, 5, 7], level, size)),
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
    piece: "treasure",
    group: "group",
    pieces: &TREASURES,
    terrain: None,
    clue_at,
    unknown_letter: '~',
    found_letter: 'X',
    clue_prefix: "",
    solution: |cells| json!({ "treasures": super::notation::names(cells) }),
};

fn clue_at(land: &Grid<bool>, at: Cell, treasures: &[Cell]) -> PuzzleClue {
    let (itself, around) = (CellSet::of([at]), CellSet::of(land.size().around(at)));
    if treasures.iter().any(|&cell| around.contains(cell)) {
        PuzzleClue {
            at,
            sign: "H".into(),
            words: "Hot: at least one treasure lies in its group, the cells around it.".into(),
            clears: itself,
            group: around,
        }
    } else {
        PuzzleClue {
            at,
            sign: "C".into(),
            words: "Cold: no treasure lies in the cells around it.".into(),
            clears: itself.or(around),
            group: CellSet::default(),
        }
    }
}
