//! Two animals in each row, column and habitat.

use super::oracle::Oracle;
use super::{loaded, sample};
use crate::engine::game::Session;
use crate::engine::logic::solver::{Band, ClueName, Solutions};
use crate::engine::rules::Status;
use crate::games::jungle::PAIRS_KIND;
use crate::tests::{fixture, follow_hints};

fn grid() -> String {
    let text = String::from_utf8(fixture("puzzles/pairs-bands.txt")).unwrap();
    text.replace("stars 2\n", "")
}

fn read(mode: &str, text: &str) -> String {
    let lines = |session: Session| session.setup().board.drawing().unwrap().lines.join("/");
    loaded(mode, text).map_or_else(|fault| fault.to_string(), lines)
}

#[test]
fn the_hints_lead_to_the_one_board_that_brute_force_finds() {
    let oracle = Oracle::with_every_clue(&sample("pairs"));
    let boards = oracle.boards(oracle.board.clone(), 2);
    let won = follow_hints(sample("pairs"));
    let found = Oracle::with_every_clue(&won).board;
    assert_eq!(won.status(), Status::Won);
    assert_eq!(
        boards,
        [Vec::from_iter(found.cells_where(|&own| own == Some(true)))]
    );
}

#[test]
fn the_stars_may_be_given_in_any_usual_way() {
    let clean = read("pairs", &grid());
    assert!(clean.starts_with("stars 2/AABCCCCCC/"));
    for line in [
        "stars 2",
        "Stars: two",
        "STARS=2",
        "stars,2,,,",
        "From the paper\nstars 2\n",
    ] {
        assert_eq!(
            read("pairs", &format!("{line}\n{}", grid())),
            clean,
            "{line}"
        );
    }
}

#[test]
fn other_numbers_of_stars_are_refused_by_name() {
    for (mode, line, cause) in [
        (
            "pairs",
            "stars 3",
            "line 1: Star Battle with three stars is not played",
        ),
        ("habitats", "stars 12", "with 12 stars"),
        (
            "pairs",
            "stars 2\nstars 2",
            "line 2: the stars are given twice",
        ),
        ("habitats", "stars 2", "a puzzle of pairs, not of habitats"),
        ("pairs", "stars 1", "a puzzle of habitats, not of pairs"),
    ] {
        let said = read(mode, &format!("{line}\n{}", grid()));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_line_is_crossed_out_only_once_it_has_both_its_animals() {
    let dimmed = |commands: &str| {
        let mut session = sample("pairs");
        session.play(commands).unwrap();
        session.play("finish 0,0").unwrap();
        super::board(&session)[..9].to_owned()
    };
    assert_eq!(dimmed("piece 0,0"), "X-.......");
    assert_eq!(dimmed("piece 0,0 0,4"), "X---X----");
}

#[test]
fn a_puzzle_never_becomes_impossible_by_losing_a_habitat() {
    for name in ["bands", "what-if"] {
        let text = String::from_utf8(fixture(&format!("puzzles/pairs-{name}.txt"))).unwrap();
        let mut puzzle = (PAIRS_KIND.read)(&text, &mut Vec::new()).unwrap();
        for letter in 'A'..='I' {
            puzzle.remove(ClueName::Area(letter));
            assert!(
                Band::first_broken(puzzle.clues(), 9).is_none(),
                "{name} without {letter}"
            );
            assert_ne!(puzzle.solutions(), Solutions::None);
        }
    }
}
