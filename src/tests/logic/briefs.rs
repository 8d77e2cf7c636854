//! The levels of `pairs`, and of the second rules of `habitats` and `solitaire`, as a player meets them.

use serde_json::Value;

use super::islands::solves;
use super::oracle::Oracle;
use super::{dealt_anew, steps};
use crate::catalog::paper_puzzles;
use crate::engine::game::Session;
use crate::engine::logic::solver::Technique::{self, *};
use crate::engine::logic::solver::{Step, Tier, Walk};

const SEEDS: u64 = 3;

/// Some puzzles of each level of a mode.
fn puzzles(mode: &str) -> Vec<(usize, Session)> {
    let levels = 1..=super::find(mode).1.level_count();
    let of_level = |level| (0..SEEDS).map(move |seed| (level, dealt_anew(mode, level, seed)));
    levels.flat_map(of_level).collect()
}

fn hard_hints(session: &Session) -> Vec<Value> {
    let hints = steps(session.clone(), true)
        .into_iter()
        .map(|(_, hint)| hint);
    hints.filter(|hint| hint["tier"] != 1).collect()
}

/// Whether tier 1 and the techniques that pass a test are enough.
fn falls_to(session: &Session, is_allowed: impl Fn(Technique) -> bool) -> bool {
    let setup = session.setup();
    let (.., kind) = paper_puzzles()
        .into_iter()
        .find(|(_, mode, _)| *mode == setup.mode)
        .unwrap();
    let puzzle = (kind.read)(
        &setup.board.drawing().unwrap().lines.join("\n"),
        &mut Vec::new(),
    )
    .unwrap();
    let is_allowed = |step: &Step| step.tier() == Tier::OneClue || is_allowed(step.technique());
    solves(Walk::new(puzzle, Vec::new()), Tier::Counting, is_allowed)
}

#[test]
fn each_has_one_solution_by_brute_force() {
    for mode in ["habitats", "pairs", "solitaire"] {
        for level in 1..=super::find(mode).1.level_count() {
            let oracle = Oracle::with_every_clue(&dealt_anew(mode, level, 10));
            assert_eq!(
                oracle.boards(oracle.board.clone(), 2).len(),
                1,
                "{mode} {level}"
            );
        }
    }
}

#[test]
fn the_hints_take_the_hard_steps_of_the_level_and_never_suppose() {
    for (mode, least) in [
        ("habitats", &[0, 3, 6, 8, 10][..]),
        ("solitaire", &[0, 3, 6, 8, 10]),
        ("pairs", &[8, 12, 18]),
    ] {
        for (level, session) in puzzles(mode) {
            let hints = hard_hints(&session);
            assert!(hints.len() >= least[level - 1], "{mode} {level}");
            assert!(hints.iter().all(|hint| hint["tier"].as_u64() <= Some(3)));
        }
    }
}

#[test]
fn habitats_needs_both_counting_and_crowding_from_level_3() {
    for (level, session) in puzzles("habitats") {
        assert_eq!(falls_to(&session, |own| own != Counting), level < 3);
        assert!(level < 3 || !falls_to(&session, |own| own != Crowding));
    }
}

#[test]
fn solitaire_needs_both_ships_and_totals_from_level_3_and_most_steps_decide_several_cells() {
    for (level, session) in puzzles("solitaire") {
        let is_about_ships = |own| matches!(own, FullLength | ShipsLeft | FewPlaces);
        assert_eq!(falls_to(&session, |_| false), level == 1);
        assert_eq!(falls_to(&session, is_about_ships), level < 3);
        assert!(level < 3 || !falls_to(&session, |own| own != FewPlaces));

        let hints = hard_hints(&session);
        let cells = |hint: &Value| -> usize {
            ["pieces", "empties"]
                .map(|own| hint[own].as_array().unwrap().len())
                .iter()
                .sum()
        };
        let several = hints.iter().filter(|hint| cells(hint) > 1).count();
        assert!(level == 1 || 2 * several > hints.len());
    }
}

#[test]
fn pairs_rises_from_placements_to_bands_and_two_lines() {
    for (level, session) in puzzles("pairs") {
        let does_without = |all: &[Technique]| falls_to(&session, |own| !all.contains(&own));
        assert_eq!(does_without(&[Bands, TwoLines]), level == 1);
        assert!(!does_without(&[Counting, Bands, TwoLines]));
        if level == 3 {
            assert!(!does_without(&[Bands]) && !does_without(&[TwoLines]));
            let is_either =
                |hint: &Value| hint["technique"] == "bands" || hint["technique"] == "two lines";
            assert!(hard_hints(&session).into_iter().filter(is_either).count() >= 4);
        }
    }
}

#[test]
fn a_hint_that_finds_both_ship_and_water_calls_only_the_water_so() {
    let finds = |hint: &Value, field: &str| !hint[field].as_array().unwrap().is_empty();
    let mut hints =
        Vec::from_iter((0..SEEDS).flat_map(|seed| hard_hints(&dealt_anew("solitaire", 4, seed))));
    hints.retain(|hint| finds(hint, "pieces") && finds(hint, "empties"));
    let reasons = String::from_iter(hints.iter().map(|hint| hint["reason"].to_string()));
    assert!(reasons.contains(" as water") && !reasons.contains(", and touch"));
}
