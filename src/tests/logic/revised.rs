//! The first and the second rules of `habitats` and `solitaire`, side by side.

use std::collections::BTreeMap;

use jiff::civil::{Weekday, date};

use super::{dealt, dealt_anew, find, loaded};
use crate::catalog::{daily_puzzles, games};
use crate::config::Config;
use crate::engine::formats::{Header, Record};
use crate::engine::game::{NamedBoard, RulesVersion, Session, SetupDraft};
use crate::stats::next::{Onward, Prospects};
use crate::tests::follow_hints;
use crate::tests::home::{Home, play_well};

fn lines(session: &Session) -> String {
    session.setup().board.drawing().unwrap().lines.join("\n")
}

/// Wins a game, and returns its record.
fn win(home: &Home, session: Session) -> Record {
    play_well(home.store.start(session).unwrap(), 200)
        .record()
        .clone()
}

#[test]
fn the_dailies_change_on_a_monday_and_stay_three() {
    let (sunday, monday) = (date(2027, 1, 17), date(2027, 1, 18));
    assert_eq!(monday.weekday(), Weekday::Monday);
    let rules_on = |day| {
        let daily = |(game, mode)| NamedBoard::Daily(game, mode, day).setup().unwrap().rules.0;
        Vec::from_iter(daily_puzzles().into_iter().map(daily))
    };
    assert_eq!([rules_on(sunday), rules_on(monday)], [[1, 1, 1], [1, 2, 2]]);
}

#[test]
fn wins_under_either_rules_climb_one_ladder_and_lead_to_the_newest() {
    let (home, (game, mode)) = (Home::new(), find("habitats"));
    let old = win(&home, dealt("habitats", 1, 1));
    win(&home, dealt_anew("habitats", 1, 1));
    assert_eq!(home.history().0.ladder(game, mode)[0].clean, 2);

    let next = SetupDraft::like(old.session.setup())
        .start_fresh(5)
        .unwrap();
    assert_eq!(next.setup().rules, RulesVersion(2));
    assert_eq!(next.setup().variant(), "habitats · level 1");
}

#[test]
fn a_record_keeps_its_figure_without_dealing_again() {
    let session = dealt_anew("pairs", 1, 0);
    let header = Header::parse(games(), &Record::new(session.clone()).to_text()).unwrap();
    assert!(session.json()["figure"].is_string());
    assert_eq!(header.setup.board, session.setup().board);
}

#[test]
fn a_board_that_another_seed_dealt_before_is_not_held_against_the_player() {
    let mut seen = BTreeMap::new();
    let is_a_repeat = |seed| Some((seen.insert(lines(&dealt("habitats", 1, seed)), seed)?, seed));
    let (first, second) = (0..).find_map(is_a_repeat).unwrap();
    let home = Home::new();
    let is_assisted = |seed| win(&home, dealt("habitats", 1, seed)).tags.is_assisted();
    assert_eq!(
        [first, second, second].map(is_assisted),
        [false, false, true]
    );
}

#[test]
fn a_dealt_puzzle_and_its_file_are_one_board() {
    for seed_comes_first in [true, false] {
        let (home, dealt) = (Home::new(), dealt_anew("habitats", 1, 0));
        let mut both = [loaded("habitats", &lines(&dealt)).unwrap(), dealt];
        both.rotate_left(seed_comes_first.into());
        assert_eq!(
            both.map(|own| win(&home, own).tags.is_assisted()),
            [false, true]
        );
    }
}

#[test]
fn the_upper_levels_of_habitats_lead_to_pairs() {
    let home = Home::new();
    let onward = |level| {
        let record = win(&home, dealt_anew("habitats", level, 0));
        Prospects::new(&record, &home.history().0).onward()
    };
    assert_eq!(
        [2, 3].map(onward),
        [None, Some(Onward::Mode(find("pairs").1))]
    );
}

#[test]
fn every_size_that_is_allowed_is_dealt_at_the_first_and_the_last_level() {
    for (name, sides) in [
        ("habitats", [5, 12]),
        ("pairs", [9, 11]),
        ("solitaire", [6, 12]),
    ] {
        let (game, mode) = find(name);
        for (level, side) in [(1, sides[1]), (mode.level_count(), sides[0])] {
            let mut draft = SetupDraft::standard(game, mode, Some(level));
            draft.chosen.extend([("rows", side), ("cols", side)]);
            assert_eq!(draft.start_fresh(0).unwrap().size().rows, side);
        }
    }
}

#[test]
fn the_levels_of_one_seed_have_their_own_answers() {
    let answer = |level| follow_hints(dealt_anew("pairs", level, 0)).json()["board"].clone();
    assert_ne!(answer(2), answer(3));
}

#[test]
fn a_configured_size_outlasts_a_game_by_the_first_rules() {
    let config = Config::parse("[jungle.habitats]\nrows = 5", &mut Vec::new()).unwrap();
    let draft = config.draft_after(dealt("habitats", 1, 3).setup());
    assert_eq!(draft.size().rows, 5);
}
