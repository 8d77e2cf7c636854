//! Each rule, by example.

use super::*;

#[test]
fn the_board_holds_one_zero_among_numbers_from_1_to_100() {
    let secret = Secret::random(
        Size::new(60, 60),
        Variant::Classic,
        &mut Dice::new(1, Stream::Board),
    );
    let zeros: Vec<Cell> = secret.numbers.cells_where(|&number| number == 0).collect();
    assert_eq!(zeros, [secret.afloat[0].cell]);
    let distinct = std::collections::BTreeSet::from_iter(secret.numbers.values().iter().copied());
    assert_eq!(Vec::from_iter(distinct), Vec::from_iter(0..=100));
}

#[test]
fn classic_says_how_far_off_without_direction() {
    let said = |ship, shot| {
        notation::sentence(
            Variant::Classic,
            fire(&mut game(Variant::Classic, &[ship], None), &[shot])[0],
        )
    };
    assert_eq!(
        said(anchored(0, 0), (3, 4)),
        "was off by 3 rows and 4 columns"
    );
    assert_eq!(
        said(anchored(6, 8), (3, 4)),
        "was off by 3 rows and 4 columns"
    );
    assert_eq!(
        said(anchored(0, 0), (1, 1)),
        "was off by 1 row and 1 column"
    );
}

#[test]
fn only_classic_refuses_a_second_shot_at_a_cell() {
    let mut classic = game(Variant::Classic, &[anchored(5, 5)], Some(3));
    fire(&mut classic, &[(0, 0)]);
    assert_eq!(
        classic.play(&Cell::new(0, 0)),
        Err(Refusal::AlreadyShot(Cell::new(0, 0)))
    );
    assert_eq!(
        classic.play(&Cell::new(10, 0)),
        Err(Refusal::OffTheBoard(Cell::new(10, 0)))
    );
    assert_eq!(classic.view().shots_left, Some(2));
    assert_eq!(
        fire(
            &mut game(Variant::Warmer, &[anchored(5, 5)], None),
            &[(0, 0), (0, 0)]
        )
        .len(),
        2
    );
}

#[test]
fn running_out_loses_but_a_hit_with_the_last_shot_wins() {
    for (last, status) in [((5, 5), Status::Won), ((5, 6), Status::Lost)] {
        let mut game = game(Variant::Classic, &[anchored(5, 5)], Some(2));
        fire(&mut game, &[(0, 0), last]);
        assert_eq!(game.status(), status);
        assert_eq!(game.play(&Cell::new(1, 1)), Err(Refusal::GameOver));
    }
}

#[test]
fn warmer_compares_with_the_shot_before() {
    let readings = fire(
        &mut game(Variant::Warmer, &[anchored(5, 5)], None),
        &[(0, 0), (4, 4), (6, 6), (9, 9)],
    );
    let trends = [Trend::Warmer, Trend::Same, Trend::Colder].map(Reading::Trend);
    assert_eq!(readings, [&[Reading::Miss], &trends[..]].concat());
}

#[test]
fn the_runner_is_measured_then_sails_and_turns_at_the_edge() {
    let ship = Ship {
        heading: Some(Direction::Right),
        ..anchored(0, 8)
    };
    let readings = fire(
        &mut game(Variant::Runner, &[ship], None),
        &[(0, 0), (0, 0), (0, 0), (0, 7)],
    );
    assert_eq!(
        readings,
        [
            Reading::Steps(8),
            Reading::Steps(9),
            Reading::Steps(8),
            Reading::Hit
        ]
    );
}

#[test]
fn a_fleet_is_measured_to_its_nearest_ship_afloat() {
    let mut game = game(
        Variant::Fleet,
        &[anchored(0, 1), anchored(0, 5), anchored(9, 9)],
        None,
    );
    let readings = fire(&mut game, &[(0, 0), (0, 1), (0, 1), (0, 5)]);
    assert_eq!(
        readings,
        [
            Reading::Steps(1),
            Reading::Hit,
            Reading::Steps(4),
            Reading::Hit
        ]
    );
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn the_limits_hold_on_the_standard_board_only() {
    let limits = GAME.modes[..4]
        .iter()
        .map(|mode| start(&GAME, mode.name, 0).json()["shots_left"].as_u64());
    assert_eq!(Vec::from_iter(limits), [None, Some(7), Some(5), Some(11)]);
    let mut draft = SetupDraft::new(&GAME, GAME.mode("fleet").unwrap());
    draft.chosen.insert("rows", 9);
    assert_eq!(draft.value(&SHOTS), 0);
}
