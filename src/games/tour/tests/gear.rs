use crate::engine::board::Cell;
use crate::games::tour::gear::{self, Turn};
use crate::games::tour::pursuit::Turnout::{self, Cold, Find, Hot};
use crate::games::tour::stops;
use crate::games::tour::words::{self, Quote};

const INLAND: Cell = Cell::new(2, 2);
const SAND: &str = "Gull Rock";
const JUNGLE: &str = "Fern Hollow";
const SEA: &str = "Toll Harbour";

/// The eighth move of a stop, with 25 supplies and no row.
fn turn(stop: &str, names: &[&str]) -> Turn {
    let stop = stops::all().iter().find(|own| own.name == stop).unwrap();
    let piece = |name: &&str| gear::all().iter().find(|own| own.name == *name).unwrap();
    Turn {
        number: 8,
        ..Turn::first(stop, names.iter().map(piece).collect(), 1, 25)
    }
}

/// The cost, the pay above the stop's own, and the points.
fn price(turn: &Turn, cell: Cell, turnout: Turnout) -> [usize; 3] {
    let price = turn.price(cell, turnout);
    [price.cost, price.pay - turn.stop.pays, price.points]
}

#[test]
fn each_piece_does_what_it_says_and_only_then() {
    type Change = fn(&mut Turn);
    let nothing: Change = |_| {};
    let cases: [(&str, &str, Change, Turnout, [usize; 3]); 35] = [
        ("Light spade", SAND, nothing, Cold, [0, 0, 100]),
        ("Light spade", SAND, nothing, Hot, [2, 0, 100]),
        ("Light spade", SEA, nothing, Cold, [4, 0, 100]),
        ("Divining rod", SAND, nothing, Hot, [1, 0, 100]),
        ("Divining rod", SAND, nothing, Find, [2, 0, 100]),
        (
            "Black flag",
            SAND,
            |turn| turn.landmarks.pirates.push(Cell::new(0, 1)),
            Find,
            [2, 0, 400],
        ),
        (
            "Black flag",
            SAND,
            |turn| turn.landmarks.pirates.push(Cell::new(0, 0)),
            Find,
            [2, 0, 100],
        ),
        (
            "Old boots",
            JUNGLE,
            |turn| turn.landmarks.trail.push(INLAND),
            Hot,
            [0, 0, 100],
        ),
        ("Old boots", JUNGLE, nothing, Hot, [1, 0, 100]),
        ("Machete", JUNGLE, nothing, Cold, [0, 0, 100]),
        ("Machete", JUNGLE, nothing, Hot, [1, 0, 100]),
        (
            "Ranging shot",
            SEA,
            |turn| turn.number = 2,
            Cold,
            [0, 0, 100],
        ),
        (
            "Ranging shot",
            SEA,
            |turn| turn.number = 3,
            Cold,
            [4, 0, 100],
        ),
        ("Heavy cannon", SEA, nothing, Find, [5, 0, 600]),
        ("Heavy cannon", SAND, nothing, Find, [2, 0, 100]),
        ("Salvage hook", SEA, nothing, Find, [4, 4, 100]),
        ("Gambler's die", SAND, nothing, Hot, [3, 0, 300]),
        ("Gambler's die", SEA, nothing, Find, [4, 0, 300]),
        ("Gambler's die", JUNGLE, nothing, Cold, [1, 0, 300]),
        (
            "Last biscuit",
            SEA,
            |turn| turn.supplies = 19,
            Find,
            [4, 0, 300],
        ),
        (
            "Last biscuit",
            SEA,
            |turn| turn.supplies = 20,
            Find,
            [4, 0, 100],
        ),
        (
            "Full sail",
            SEA,
            |turn| turn.supplies = 35,
            Find,
            [4, 0, 300],
        ),
        (
            "Full sail",
            SEA,
            |turn| turn.supplies = 34,
            Find,
            [4, 0, 100],
        ),
        ("Stew pot", JUNGLE, nothing, Find, [1, 2, 50]),
        ("War drum", SAND, |turn| turn.row = 1, Find, [2, 3, 200]),
        ("War drum", SAND, nothing, Find, [2, 0, 100]),
        (
            "Signal rocket",
            SAND,
            |turn| turn.found = 2,
            Find,
            [2, 0, 300],
        ),
        (
            "Signal rocket",
            SAND,
            |turn| turn.found = 1,
            Find,
            [2, 0, 100],
        ),
        ("Cockerel", SAND, |turn| turn.number = 6, Find, [2, 0, 300]),
        ("Cockerel", SAND, |turn| turn.number = 7, Find, [2, 0, 100]),
        ("Coast chart", SAND, nothing, Find, [2, 0, 100]),
        (
            "Ship's bell",
            SEA,
            |turn| turn.number = 14,
            Cold,
            [0, 0, 100],
        ),
        ("Ship's bell", SEA, nothing, Cold, [4, 0, 100]),
        ("Tally stick", SAND, nothing, Find, [2, 0, 100]),
        ("Field glasses", JUNGLE, nothing, Find, [1, 0, 100]),
    ];
    for (name, stop, change, turnout, expected) in cases {
        let mut turn = turn(stop, &[name]);
        change(&mut turn);
        assert_eq!(price(&turn, INLAND, turnout), expected, "{name} at {stop}");
    }
    assert!(
        gear::all()
            .iter()
            .all(|gear| cases.iter().any(|case| case.0 == gear.name))
    );
    assert_eq!(
        price(&turn(SAND, &["Coast chart"]), Cell::new(5, 2), Find),
        [2, 0, 200]
    );
}

#[test]
fn some_gear_lets_a_row_last_longer() {
    let moves = |stop, names| {
        Turn {
            row: 1,
            ..turn(stop, names)
        }
        .moves_for_the_row()
    };
    assert_eq!(
        [moves(SAND, &[]), moves(SAND, &["Tally stick"])],
        [None, Some(4)]
    );
    assert_eq!(
        [
            moves(JUNGLE, &["Tally stick"]),
            moves(JUNGLE, &["Field glasses"])
        ],
        [Some(7), Some(12)]
    );

    let mut booted = turn(JUNGLE, &["Old boots"]);
    assert!(booted.price(INLAND, Cold).is_counted);
    booted.landmarks.trail.push(INLAND);
    assert!(!booted.price(INLAND, Cold).is_counted);
}

#[test]
fn pieces_combine_in_any_order() {
    for names in [
        ["Light spade", "Gambler's die", "Stew pot"],
        ["Stew pot", "Gambler's die", "Light spade"],
    ] {
        let turn = Turn {
            row: 2,
            multiplier: 5,
            ..turn(SAND, &names)
        };
        assert_eq!(price(&turn, INLAND, Find), [2, 2, 2250]);
        assert_eq!(
            [Cold, Hot].map(|turnout| turn.price(INLAND, turnout).cost),
            [0, 3]
        );
        assert_eq!(turn.fare(), 2);
    }
}

#[test]
fn a_quote_is_exact_at_the_cursor_and_a_range_without_one() {
    let turn = turn(SAND, &["Coast chart", "Divining rod"]);
    let points = |cursor| Quote::new(&turn, cursor).points.to_string();
    assert_eq!(points(Some(INLAND)), "Next scores 100");
    assert_eq!(points(Some(Cell::new(0, 3))), "Next scores 200");
    assert_eq!(points(None), "Next scores 100/200");
    assert_eq!(
        Quote::new(&turn, None).supplies.to_string(),
        "Dig -1/-2 · Chest +9"
    );
}

#[test]
fn the_warning_counts_the_moves_that_are_sure() {
    let left = |stop, names, number| {
        words::warning(&Turn {
            supplies: 12,
            number,
            ..turn(stop, names)
        })
        .unwrap()
    };
    assert_eq!(left(SEA, &[], 1), "Only 3 shots left!");
    assert_eq!(left(SEA, &["Gambler's die"], 1), "Only 2 shots left!");
    assert_eq!(left(SEA, &["Ranging shot"], 1), "Only 5 shots left!");
    assert_eq!(
        left(SAND, &["Light spade", "Ship's bell"], 6),
        "Only 7 digs left!"
    );
    assert_eq!(words::warning(&turn(SEA, &[])), None);
}
