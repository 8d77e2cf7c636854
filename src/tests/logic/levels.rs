//! Every dealt puzzle has one solution, needs no guess, and is as hard as its level says.

use super::oracle::Oracle;
use super::{MODES, dealt, find, steps};
use crate::catalog::games;
use crate::engine::board::Drawing;
use crate::engine::game::{COLS, ROWS, SetupDraft};
use crate::engine::logic::solver::{Ladder, Tier, Walk};

#[test]
fn a_paper_puzzle_has_one_solution_by_brute_force() {
    for mode in ["habitats", "solitaire"] {
        for level in 1..=5 {
            for seed in 10..12 {
                let oracle = Oracle::with_every_clue(&dealt(mode, level, seed));
                assert_eq!(
                    oracle.boards(oracle.board.clone(), 2).len(),
                    1,
                    "{mode} {level} {seed}"
                );
            }
        }
    }
}

/// Proves that the ladder which grades a mode finds the hard steps of each level. Each puzzle's own
/// tests call it, since only they can read its boards.
pub fn check_levels(mode: &str, walk_of: impl Fn(&Drawing) -> Walk) {
    for (level, top, least) in [(1, 1, 0), (2, 2, 3), (3, 2, 6), (4, 3, 8), (5, 4, 10)] {
        let top = if mode == "habitats" { top.max(2) } else { top };
        for seed in 0..4 {
            let mut walk = walk_of(dealt(mode, level, seed).setup().board.drawing().unwrap());
            walk.go_on(&Ladder::FIRST, Tier::WhatIf);
            let hard = Vec::from_iter(walk.hard_steps.iter().map(|own| own.step.tier() as usize));
            assert!(
                walk.is_solved() && hard.len() >= least,
                "{level} {seed}: {hard:?}"
            );
            assert_eq!(hard.into_iter().max().unwrap_or(1), top, "{level} {seed}");
        }
    }
}

#[test]
fn following_the_hints_wins_without_a_search() {
    for mode in MODES {
        for (level, seed) in (1..=5).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
            for is_whole in [true, false] {
                let hints = steps(dealt(mode, level, seed), is_whole);
                assert!(
                    hints.iter().all(|(_, hint)| hint["technique"] != "search"),
                    "{mode} {level} {seed}"
                );
            }
        }
    }
}

#[test]
fn other_sizes_are_dealt_or_refused_with_a_reason() {
    let outcome = |mode, numbers: &[(&'static str, usize)]| {
        let (game, mode) = find(mode);
        let mut draft = SetupDraft::new(game, mode);
        draft.chosen.extend(numbers.iter().copied());
        draft.start(1).map_or_else(
            |fault| fault.to_string(),
            |session| session.setup().size().to_string(),
        )
    };
    assert_eq!(outcome("habitats", &[("cols", 11), ("level", 2)]), "11×11");
    assert_eq!(
        outcome("solitaire", &[("rows", 7), ("cols", 12), ("level", 2)]),
        "7×12"
    );
    assert_eq!(
        outcome(
            "survey",
            &[("rows", 12), ("cols", 10), ("treasures", 36), ("level", 3)]
        ),
        "12×10"
    );
    assert!(outcome("habitats", &[("rows", 6), ("cols", 7)]).contains("square"));
    assert!(outcome("solitaire", &[("rows", 13)]).contains("6 to 12"));
    assert!(outcome("survey", &[("treasures", 30)]).contains("from 3 to 14 treasures"));
    assert!(
        outcome(
            "survey",
            &[("rows", 5), ("cols", 5), ("treasures", 2), ("level", 5)]
        )
        .contains("level 5 was found on 5×5")
    );
}

#[test]
fn without_a_named_seed_a_size_that_is_allowed_is_dealt() {
    let draft = |game: usize, mode, level, side| {
        let game = games()[game];
        let mut draft = SetupDraft::standard(game, game.mode(mode).unwrap(), Some(level));
        draft.chosen.extend([(ROWS.key, side), (COLS.key, side)]);
        draft
    };
    let habitats = draft(1, "habitats", 5, 5).with_newest_rules();
    let barren = (0..).find(|&seed| habitats.start(seed).is_err()).unwrap();
    assert!(habitats.start_fresh(barren).unwrap().setup().seed > barren);

    let survey = draft(0, "survey", 3, 7).start_fresh(0).unwrap();
    assert_eq!(survey.progress(), "0 of 15 found");
    // A number that does fit stays as it is, and so does the board of every seed.
    assert_eq!(
        draft(0, "survey", 3, 9).start(0).unwrap().progress(),
        "0 of 20 found"
    );
    for (game, mode) in [(0, "classic"), (0, "puzzle"), (1, "expedition")] {
        assert!(draft(game, mode, 1, 2).resolve(0).is_ok(), "{mode}");
    }
    for level in [3, 4] {
        let fault = draft(0, "puzzle", level, 2).start_fresh(0).err().unwrap();
        let words = format!("2×2 is too small for a puzzle of level {level}");
        assert!(fault.to_string().contains(&words), "{fault}");
    }
}
