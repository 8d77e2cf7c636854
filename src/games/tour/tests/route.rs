use std::collections::BTreeSet;

use super::view;
use crate::engine::board::stable_hash;
use crate::engine::rules::Status;
use crate::games::tour::pursuit::Pursuit;
use crate::games::tour::route::{Route, STOPS};
use crate::games::tour::rules::MOST_GEAR;
use crate::games::tour::{GAME, gear, stops};
use crate::tests::{follow_hints, follow_hints_until, tour};

#[test]
fn every_stop_can_be_cleared_in_about_the_moves_that_it_says() {
    for stop in stops::all() {
        let games = Vec::from_iter((0..60).map(|seed| follow_hints(stop.start(seed))));
        let won = games
            .iter()
            .filter(|game| game.status() == Status::Won)
            .count();
        let moves: usize = games.iter().map(|game| game.score()).sum();
        assert!(won >= 58, "{}", stop.name);
        assert!(
            moves.abs_diff(60 * stop.takes) <= 30 + 6 * stop.takes,
            "{}: {moves}",
            stop.name
        );

        let start = stop.start(0).json();
        assert!(
            ["steps_left", "shots_left"]
                .iter()
                .all(|limit| start.get(*limit).is_none_or(|left| left.is_null()))
        );
        assert!(start.get("afloat").is_none_or(|ships| *ships == stop.finds));
        assert!(stop.size() <= GAME.original().size);
    }
}

#[test]
fn the_words_fit_where_they_are_shown() {
    for stop in stops::all() {
        assert!(
            stop.name.len() <= 14 && stop.flavour.len() <= 35,
            "{}",
            stop.name
        );
        assert!(stop.briefing().rule.len() <= 78, "{}", stop.name);
    }
    assert!(gear::all().len() >= 15);
    assert!(
        gear::all()
            .iter()
            .all(|gear| gear.name.len() <= 13 && gear.says.chars().count() <= 50)
    );
}

/// Takes the offers by the bits of the seed, and keeps all their gear.
fn offers_of(seed: u64) -> Vec<String> {
    let (mut route, mut played, mut carried) = (Route::new(seed), Vec::new(), Vec::new());
    let mut names = Vec::new();
    for place in 0..STOPS {
        let offers = route.offers(&played, &carried[carried.len().saturating_sub(MOST_GEAR)..]);
        let [one, other] = offers[..] else {
            panic!("{offers:?}")
        };
        assert!(one.stop != other.stop && one.gear != other.gear);
        assert_eq!(one.stop.pursuit == other.stop.pursuit, place % 3 == 2);
        for offer in &offers {
            assert_eq!(offer.stop.leg, place / 3 + 1);
            assert!(
                !carried
                    .iter()
                    .rev()
                    .take(MOST_GEAR)
                    .any(|&own| own == offer.gear)
            );
            assert!(place < STOPS - 1 || offer.gear.works_at(offer.stop));
            names.push(format!("{} {}", offer.stop.name, offer.gear.name));
        }
        let taken = offers[(seed >> place & 1) as usize];
        played.push(taken.stop.pursuit);
        carried.push(taken.gear);
    }
    assert!(
        played
            .chunks(3)
            .all(|leg| Pursuit::ALL.iter().all(|own| leg.contains(own)))
    );
    names
}

#[test]
fn each_leg_has_each_game_and_no_offer_is_empty() {
    let offered = String::from_iter((0..512).flat_map(offers_of));
    let names = stops::all()
        .iter()
        .map(|stop| &stop.name)
        .chain(gear::all().iter().map(|gear| &gear.name));
    assert!(names.into_iter().all(|name| offered.contains(name)));
}

#[test]
fn a_stop_has_the_same_board_whichever_way_it_was_reached() {
    let mut boards = BTreeSet::new();
    for first in ["go 1", "go 2"] {
        let mut session = tour(3);
        session.play(first).unwrap();
        let session = follow_hints_until(session, |own| view(own).visits.len() == 6);
        boards.extend(
            view(&session)
                .visits
                .iter()
                .map(|visit| (&visit.stop.name, visit.game.setup().seed)),
        );
    }
    let names = BTreeSet::from_iter(boards.iter().map(|(name, _)| name));
    assert!(
        boards.len() < 12 && names.len() == boards.len(),
        "{boards:?}"
    );
}

/// A pinned game passes only nine stops, and a few pieces of gear.
#[test]
fn the_first_rules_have_the_offers_and_the_numbers_that_they_always_had() {
    let mut text = String::from_iter((0..200).flat_map(offers_of));
    for stop in stops::all() {
        let numbers = [stop.finds, stop.pirates, stop.pays, stop.setback()];
        text += &format!("{} {} {numbers:?}", stop.mode().name, stop.size());
    }
    let file: toml::Table =
        toml::from_str(include_str!("../../../../assets/tour/gear.toml")).unwrap();
    for gear in file["gear"].as_array().unwrap() {
        text += &serde_json::json!([gear.get("game"), gear["effects"]]).to_string();
    }
    assert_eq!(stable_hash(&text), 0xb3e0_0022_3927_d04a);
}
