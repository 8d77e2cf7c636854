//! The sandbox and its world files.

use super::*;
use crate::engine::board::{Dice, Stream};
use crate::engine::game::replay;

#[test]
fn building_refuses_what_the_rules_refuse() {
    let mut jungle = Jungle::sandbox(Size::new(3, 3), Animals::new(), Dice::new(0, Stream::Board));
    let (here, outside) = (Cell::new(1, 2), Cell::new(3, 0));
    assert_eq!(jungle.play(&Move::Remove(here)), Err(Refusal::NoAnimals));
    assert_eq!(
        jungle.play(&Move::Insert(outside, name("a"))),
        Err(Refusal::OutsideTheWorld(outside))
    );
    jungle.play(&Move::Insert(here, name("Tiger"))).unwrap();
    assert_eq!(
        jungle.play(&Move::Insert(here, name("b"))),
        Err(Refusal::Occupied(here, name("Tiger")))
    );
    assert_eq!(jungle.play(&Move::Remove(CAMP)), Err(Refusal::Vacant(CAMP)));
    assert_eq!(
        jungle.play(&Move::Remove(outside)),
        Err(Refusal::OutsideTheWorld(outside))
    );
    assert_eq!(jungle.play(&Move::Walk(Down)), Err(Refusal::StillBuilding));
    assert_eq!(
        jungle.play(&Move::Remove(here)),
        Ok(Outcome::Removed(here, name("Tiger")))
    );
    jungle.play(&Move::Explore).unwrap();
    assert_eq!(
        jungle.play(&Move::Remove(here)),
        Err(Refusal::AlreadyExploring)
    );
}

#[test]
fn names_take_any_script_within_forty_characters() {
    assert_eq!(Name::new(" \t\u{200b}"), Err(BadName::Empty));
    assert_eq!(Name::new(&"虎".repeat(41)), Err(BadName::TooLong));
    assert!(Name::new(&"e\u{301}".repeat(40)).is_ok());
    assert_eq!(name("a\x1b[2Jb").as_str(), "a?[2Jb");
    assert_eq!(
        sandbox(&["INSERT (3, 4)  Snow  leopard 2"]).moves().next(),
        Some("insert 3 4 Snow  leopard 2")
    );
}

#[test]
fn each_placed_animal_is_listed_once_in_the_order_seen() {
    let session = sandbox(&[
        "insert 0 0 Owl",
        "insert 0 1 Tiger",
        "insert 1 1 Tiger",
        "explore",
        "d",
        "s",
        "w",
        "a",
    ]);
    assert_eq!(
        session.json()["observed"],
        serde_json::json!(["Owl", "Tiger", "Tiger"])
    );
    assert_eq!(session.json()["board"][0], "@O******");
}

#[test]
fn an_empty_cell_and_the_edge_have_their_words() {
    assert_eq!(
        sandbox(&["explore", "s"]).message().to_string(),
        "You did not encounter anything :("
    );
    let session = sandbox(&["explore", "s", "s", "a"]);
    assert!(
        session
            .message()
            .to_string()
            .starts_with("You went out of bounds!")
    );
    assert_eq!(
        (session.json()["position"].to_string(), session.score()),
        ("[0,0]".into(), 3)
    );
}

#[test]
fn the_sort_ignores_case_and_accents_and_keeps_ties_in_order() {
    let names = ["zebra", "Élan", "tiger", "Ørn", "Tiger", "ape", "emu"];
    let inserts = Vec::from_iter(
        (0..)
            .zip(names)
            .map(|(col, name)| format!("insert 0 {col} {name}")),
    );
    let moves = inserts
        .iter()
        .map(String::as_str)
        .chain(["explore"])
        .chain(["d"; 6])
        .chain(["n"]);
    let sorted = sandbox(&Vec::from_iter(moves)).message().to_string();
    assert_eq!(
        sorted,
        "Sorted. Observed: ape, Élan, emu, Ørn, tiger, Tiger, zebra."
    );
}

#[test]
fn a_second_sort_puts_later_animals_among_the_sorted_ones() {
    let moves = "insert 0 0 yak,insert 0 1 emu,insert 0 2 Yak,insert 0 3 ape,insert 0 4 owl,explore,d,n,d,d,d";
    let mut session = sandbox(&Vec::from_iter(moves.split(',')));
    session.play("n").unwrap();
    assert_eq!(
        session.message().to_string(),
        "Sorted. Observed: ape, emu, owl, yak, Yak."
    );
}

#[test]
fn exit_finishes_and_the_same_world_can_be_built_on() {
    let session = sandbox(&["insert 5 5 Tiger", "explore", "e"]);
    assert_eq!(session.status(), Status::Finished);
    let mut again = replay(&session).unwrap();
    assert_eq!(again.play("remove 5 5").as_deref(), Ok("remove 5 5"));
}

#[test]
fn a_world_survives_being_written_and_read() {
    let world = sandbox(&["insert 1 2 \"Tiger\" \\ 'the' #1", "insert 7 7 虎"])
        .world()
        .built()
        .unwrap();
    assert_eq!(
        world_file::read(&world_file::write(&world), &mut Vec::new()),
        Ok(world)
    );
    let sample = world_file::read(
        include_str!("../../../../assets/samples/world.toml"),
        &mut Vec::new(),
    );
    assert_eq!(sample.unwrap().pieces.len(), 4);
}

#[test]
fn faulty_worlds_are_refused_with_the_line_and_cause() {
    let fault = |animals: &str| {
        world_file::read(&format!("rows = 3\ncols = 3\n{animals}"), &mut Vec::new())
            .unwrap_err()
            .to_string()
    };
    let tiger = "[[animal]]\nname = 'Tiger'\nrow = 1\ncol = 1\n";
    assert!(fault(&tiger.repeat(2)).starts_with("line 7: (1,1) already holds \"Tiger\""));
    assert!(
        fault(&tiger.replace("row = 1", "row = 3")).starts_with("line 5: `row` cannot be \"3\"")
    );
    assert!(
        fault(&tiger.replace("Tiger", " ")).starts_with("line 4: an animal's name cannot be empty")
    );
    assert!(fault(&tiger.replace("col = 1", "")).starts_with("line 3: `col` is missing"));
}

/// Records hold only the word, so a seed must scatter the same animals in every release.
#[test]
fn scattering_is_fixed_by_the_seed_and_stops_when_only_the_camp_is_vacant() {
    let mut jungle = Jungle::sandbox(
        Size::new(2, 3),
        Animals::new(),
        Dice::new(4, Stream::Motion { round: 0 }),
    );
    assert_eq!(jungle.play(&Move::Scatter), Ok(Outcome::Scattered(1)));
    assert_eq!(
        jungle.view().building(),
        Some(&Animals::from([(Cell::new(1, 2), name("Gorilla"))]))
    );
    for _ in 0..4 {
        jungle.play(&Move::Scatter).unwrap();
    }
    let full = jungle.clone();
    assert_eq!(
        (jungle.play(&Move::Scatter), &jungle),
        (Err(Refusal::NoRoom), &full)
    );
    assert!(!full.view().building().unwrap().contains_key(&CAMP));
}
