use proptest::prelude::*;

use super::properties::any_setup;
use super::seeded;
use crate::catalog::{MAPGEN_FILE, MAPGEN_GAME, games, generate_map};
use crate::engine::board::BoardSource;
use crate::engine::formats::{Record, Shared, code, decode, encode, share};
use crate::engine::game::{Session, Setup, SetupDraft};
use crate::text::MAX_LINE;

fn header(setup: Setup) -> String {
    Record::new(Session::start(setup).unwrap()).to_text()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_code_restarts_its_game_however_it_is_typed(mut setup in any_setup(), round in 0..3_u32) {
        setup.round = round;
        let code = encode(games(), &setup);
        prop_assert_eq!(code.is_some(), setup.mode.can_be_won);
        for typed in code.iter().flat_map(|code| [code.clone(), code.to_lowercase().replace('-', " "), code.replace('0', "O")]) {
            prop_assert_eq!(header(decode(games(), &typed).unwrap()), header(setup.clone()));
        }
    }

    #[test]
    fn any_wrong_missing_or_swapped_character_is_caught(setup in any_setup()) {
        let code = encode(games(), &setup).unwrap_or_default().replace('-', "");
        for place in 0..code.len() {
            let (before, after) = (&code[..place], &code[place + 1..]);
            let wrong = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(|c| format!("{before}{c}{after}"));
            let swapped = after.get(..1).map(|next| format!("{before}{next}{}{}", &code[place..=place], &after[1..]));
            for typo in wrong.chain(swapped).chain([format!("{before}{after}")]).filter(|typo| *typo != code) {
                prop_assert!(decode(games(), &typo).is_err(), "{} passes for {}", typo, code);
            }
        }
    }
}

#[test]
fn a_code_carries_a_map_of_any_size_within_one_input_line() {
    for (side, pieces) in [
        (2, 4),
        (9, 5),
        (9, 40),
        (99, 1),
        (99, 1225),
        (99, 1226),
        (99, 9801),
    ] {
        let mut draft = SetupDraft::new(&MAPGEN_GAME, MAPGEN_GAME.original());
        draft.chosen.extend([
            ("rows", side),
            ("cols", side),
            (MAPGEN_FILE.counted_by.unwrap().key, pieces),
        ]);
        draft.board = BoardSource::Placed(generate_map(&draft.resolve(1).unwrap()));
        let setup = draft.resolve(2).unwrap();
        let code = encode(games(), &setup).unwrap();
        assert!(code.len() < MAX_LINE);
        assert_eq!(header(decode(games(), &code).unwrap()), header(setup));
    }
}

#[test]
fn the_catalog_fits_the_bits_that_a_code_has_for_it() {
    assert!(games().len() <= 8 && games().iter().all(|game| game.modes.len() <= 8));
}

fn found_in(text: &str) -> String {
    match share::read(games(), text, &mut Vec::new()) {
        Ok(Shared::Day(date)) => date.to_string(),
        Ok(Shared::Code(setup)) => encode(games(), &setup).unwrap(),
        Ok(Shared::Daily(game, mode, date)) => format!("{} {} {date}", game.key, mode.name),
        Ok(Shared::Board(draft)) => draft.mode.name.into(),
        Err(fault) => fault.to_string(),
    }
}

#[test]
fn a_code_is_found_however_it_is_dressed() {
    for text in [
        "Code 05908-2890M-3XK28",
        "Arcade play 05908-2890M-3XK28 now",
        "> arcade play 05908-\n> 2890M-3XK28\n> good luck",
        "[09:04] try **`05908\u{2011}2890m\u{2013}3xk28`**!",
        "code:O59O8-28\n90M-\u{200b}3XK28.",
        "not 05908-2890M-3XK29 but <b>059082890M3XK28</b>",
        "０５９０８－２８９０Ｍ－３ＸＫ２８",
        "0 5 9 0 8 2 8 9 0 M 3 X K 2 8",
        "the daily battleship was dull, so: 05908-2890M-3XK28",
    ] {
        assert_eq!(found_in(text), "05908-2890M-3XK28", "{text}");
    }
    let typo = found_in("Here is one for you, and it is a hard one: 05908-2890M-3XK29");
    assert!(
        typo.contains("\"05908-2890M-3XK29\" is not a valid"),
        "{typo}"
    );
}

#[test]
fn a_daily_is_found_by_its_command_or_its_headline() {
    for text in [
        "Arcade daily jungle \u{2014}mode puzzle \u{2014}date 2026-03-04.",
        "`arcade daily --date=2026-\n03-04 --mode=puzzle jungle`",
        "Ann: Jungle Explorer daily puzzle 2026-03-04: won in 5 picks",
    ] {
        assert_eq!(found_in(text), "jungle puzzle 2026-03-04", "{text}");
    }
    let headline = "Battleship daily 2026-03-04: lost after 11 shots";
    assert_eq!(found_in(headline), "battleship fleet 2026-03-04");
    assert!(found_in("arcade daily jungle --date 2026-02-30").contains("no date"));
    assert!(found_in("arcade daily jungle --mode sandbox --date 2026-03-04").contains("no daily"));
}

#[test]
fn a_number_that_is_cut_off_or_too_large_is_refused() {
    let seed_of = |number: &[u8]| {
        let code = code::spell([&[1, 0], number].concat());
        decode(games(), &code).ok().map(|setup| setup.seed)
    };
    assert_eq!(seed_of(&[0xe5, 0x8e, 0x26]), Some(624_485));
    assert_eq!(seed_of(&[0xe5, 0x8e]), None);
    let after_nine = |rest: &[u8]| seed_of(&[&[0xff; 9], rest].concat());
    assert_eq!(after_nine(&[0x01]), Some(u64::MAX));
    assert_eq!([after_nine(&[0x02]), after_nine(&[0x81, 0x00])], [None; 2]);
}
