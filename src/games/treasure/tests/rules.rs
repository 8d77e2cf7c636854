//! Each rule, by example.

use super::*;
use crate::engine::game::replay;

#[test]
fn a_dig_shows_x_h_or_c_and_a_found_treasure_still_warms() {
    let mut game = hunt(9, "B2 I9", ALONE, 0);
    let clues = dig(&mut game, "A1 B4 B2 C3");
    assert_eq!(clues, [Clue::Hot, Clue::Cold, Clue::Treasure, Clue::Hot]);
    assert_eq!(game.view().left, 1);
}

#[test]
fn a_revealed_cell_and_the_sea_beyond_the_map_are_refused() {
    let mut game = hunt(9, "B2 I9", PIRATE, 0);
    dig(&mut game, "E5");
    let before = game.clone();
    assert_eq!(game.play(&at("E5")), Err(Refusal::AlreadyDug(at("E5"))));
    assert_eq!(game.play(&at("J1")), Err(Refusal::OffTheMap(at("J1"))));
    assert_eq!(game, before);
}

#[test]
fn the_first_dig_is_always_safe() {
    for seed in 0..300 {
        let mut game = hunt(
            3,
            "A1 A2",
            Crew {
                pirates: 9,
                ..PIRATE
            },
            seed,
        );
        dig(&mut game, "B2");
        assert_eq!(game.status(), Status::Playing);
        assert!(
            game.secret()
                .patrols
                .iter()
                .all(|patrol| patrol[0].steps_to(at("B2")) >= 2)
        );
    }
}

#[test]
fn digging_under_a_pirate_captures_unless_it_finds_the_last_treasure() {
    for seed in 0..100 {
        let pirate = hunt(5, "A1", LOOKOUT, seed).view().in_sight()[0];
        let name = LABELS.name(pirate);
        let elsewhere = if name == "A1" { "E5" } else { "A1" };
        let outcome = |treasures: &str| {
            hunt(5, treasures, LOOKOUT, seed)
                .play(&pirate)
                .unwrap()
                .aftermath
        };
        assert_eq!(outcome(&name), Aftermath::Won);
        assert_eq!(outcome(elsewhere), Aftermath::Captured);
        assert_eq!(outcome(&format!("{name} {elsewhere}")), Aftermath::Captured);
    }
}

#[test]
fn the_pirate_steps_once_a_dig_captures_by_stepping_and_shows_only_after_hot() {
    let mut captures_by_stepping = 0;
    for seed in 0..200 {
        let mut game = hunt(5, "C3 E5", PIRATE, seed);
        for cell in Size::new(5, 5).cells() {
            let before = game.secret().pirates().next();
            let Ok(dig) = game.play(&cell) else { break };
            let now = game.secret().pirates().next().unwrap();
            if before.is_some_and(|before| before != cell) && dig.aftermath != Aftermath::Won {
                assert_eq!(before.unwrap().steps_to(now), 1);
                assert_eq!(dig.aftermath == Aftermath::Captured, now == cell);
                captures_by_stepping += usize::from(now == cell);
            }
            let shows = dig.clue == Clue::Hot && game.status() == Status::Playing;
            assert_eq!(game.view().in_sight(), Vec::from_iter(shows.then_some(now)));
        }
    }
    assert!(captures_by_stepping > 20);
}

#[test]
fn lookout_pirates_start_in_sight_on_alternate_colours() {
    for seed in 0..50 {
        let game = hunt(
            9,
            "A1",
            Crew {
                pirates: 3,
                ..LOOKOUT
            },
            seed,
        );
        let colours = Vec::from_iter(game.view().in_sight().iter().map(|c| (c.row + c.col) % 2));
        assert!(colours == [0, 1, 0] || colours == [1, 0, 1]);
    }
}

#[test]
fn the_lookout_calls_exactly_when_no_cell_is_provably_safe() {
    let mut calls = 0;
    for seed in 0..100 {
        let mut game = hunt(7, "G7", LOOKOUT, seed);
        let size = game.view().size();
        let mut possible = game.view().in_sight().to_vec();
        for cell in size.cells().step_by(3) {
            let Some(dig) = game.play(&cell).ok().filter(|_| !game.status().is_over()) else {
                break;
            };
            let steps = possible
                .iter()
                .filter(|&&c| c != cell)
                .flat_map(|&c| size.adjacent(c));
            possible = Grid::marking(size, steps.filter(|&c| c != cell))
                .marked()
                .collect();
            let is_safe = |c: Cell| possible.iter().all(|pirate| pirate.steps_to(c) > 1);
            let is_needed = !game.view().undug().any(is_safe);
            assert_eq!(
                !dig.sighting().is_empty(),
                is_needed || dig.clue == Clue::Hot
            );
            if !dig.sighting().is_empty() {
                possible = dig.sighting().to_vec();
            }
            calls += usize::from(is_needed);
        }
    }
    assert!(calls > 20);
}

#[test]
fn a_hunter_closes_in_three_times_in_four_on_open_water() {
    let closes_in = |seed: &u64| {
        let mut game = hunt(
            99,
            "CU99",
            Crew {
                gait: Gait::Hunt,
                ..LOOKOUT
            },
            *seed,
        );
        dig(&mut game, "A1");
        let patrol = &game.secret().patrols[0];
        patrol.last().unwrap().steps_to(at("A1")) < patrol[0].steps_to(at("A1"))
    };
    assert!((700..800).contains(&(0..1000).filter(closes_in).count()));
}

#[test]
fn easy_marks_the_reach_of_a_hidden_pirate() {
    let marks = |watch| {
        let mut game = hunt(9, "I9", Crew { watch, ..PIRATE }, 3);
        dig(&mut game, "A1");
        assert!(game.view().in_sight().is_empty());
        let letters = TreasureHunt::letters(game.view(), None);
        let risky = advice(game.view())
            .odds
            .unwrap()
            .risk
            .unwrap()
            .cells_where(|&risk| risk > 0.0)
            .collect();
        (
            Vec::from_iter(letters.cells_where(|letter| letter == "!")),
            risky,
        )
    };
    let (marked, risky): (_, Vec<Cell>) = marks(Watch::LookoutWithChart);
    assert_eq!(marked, risky);
    assert_eq!(marks(Watch::Lookout).0, []);
}

#[test]
fn a_replay_keeps_the_map_and_changes_the_patrol() {
    let first = follow_hints(start(&GAME, "classic", 1));
    let second = follow_hints(replay(&first).unwrap());
    let [first, second] = [first, second].map(|game| game.json()["solution"].clone());
    assert_eq!(first["treasures"], second["treasures"]);
    assert_ne!(first["patrols"], second["patrols"]);
}
