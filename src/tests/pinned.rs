//! Seeds, codes, dailies and records that must mean the same in every release.
//!
//! The files under tests/fixtures/pinned are only ever added to. If one of these tests fails,
//! the code is wrong, not the fixture.

use std::collections::BTreeSet;

use super::logic::{dealt, find};
use super::{fixture, pinning, shipped_modes};
use crate::catalog::{games, voyages};
use crate::engine::board::stable_hash;
use crate::engine::formats::{Header, Record, code};
use crate::engine::game::{
    Game, Mode, NamedBoard, RulesVersion, Session, Setup, SetupDraft, find_game,
};

fn pins(file: &str) -> Vec<serde_json::Value> {
    let lines = String::from_utf8(fixture(&format!("pinned/{file}"))).unwrap();
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn recorded(pin: &serde_json::Value) -> Session {
    let text = fixture(&format!("pinned/{}", pin["record"].as_str().unwrap()));
    Record::parse(games(), &String::from_utf8(text).unwrap(), &mut Vec::new())
        .unwrap()
        .session
}

/// The versions of each mode's rules that lack a pinned game, or a pinned daily.
fn unpinned() -> Vec<(&'static Game, &'static Mode, RulesVersion)> {
    let mut pinned = BTreeSet::new();
    for pin in pins("games.jsonl") {
        let session = recorded(&pin);
        let (Setup { game, mode, .. }, rules) = (session.setup(), session.setup().rules);
        for field in ["record", "seed", "daily"] {
            pinned.extend(
                pin[field]
                    .is_string()
                    .then_some((game.key, mode.name, rules, field)),
            );
        }
    }
    let mut missing = Vec::new();
    for (game, mode) in shipped_modes() {
        for rules in (1..=mode.newest_rules().0).map(RulesVersion) {
            let has = |field| pinned.contains(&(game.key, mode.name, rules, field));
            // A bare seed always means the first rules.
            let has_a_seed = rules == RulesVersion::FIRST;
            let wanted = (true, has_a_seed, mode.daily.is_some());
            if (has("record"), has("seed"), has("daily")) != wanted {
                missing.push((game, mode, rules));
            }
        }
    }
    missing
}

#[test]
fn every_version_of_every_mode_is_pinned() {
    if std::env::var_os("PIN_NEW").is_some() {
        for (game, mode, _) in unpinned() {
            pinning::pin_newest_rules(game, mode);
        }
    }
    let name = |(game, mode, _): &(&Game, &Mode, _)| format!("{} {}", game.key, mode.name);
    let missing = Vec::from_iter(unpinned().iter().map(name));
    assert!(
        missing.is_empty(),
        "To pin {missing:?}, run: PIN_NEW=1 cargo test is_pinned"
    );
}

#[test]
fn pinned_games_play_as_they_always_did() {
    for pin in pins("games.jsonl") {
        let text = |field: &str| pin[field].as_str();
        let game = find_game(games(), text("game").unwrap()).unwrap();
        let recorded = recorded(&pin);

        let mut starts = vec![recorded.restarted()];
        starts.extend(text("seed").map(|seed| {
            let mut draft = SetupDraft::new(game, recorded.setup().mode);
            draft
                .chosen
                .extend(pin["level"].as_u64().map(|level| ("level", level as usize)));
            draft.start(seed.parse().unwrap()).unwrap()
        }));
        starts.extend(
            text("code").map(|code| Session::start(code::decode(games(), code).unwrap()).unwrap()),
        );
        starts.extend(text("daily").map(|date| {
            let setup =
                NamedBoard::Daily(game, recorded.setup().mode, date.parse().unwrap()).setup();
            Session::start(setup.unwrap()).unwrap()
        }));
        for mut session in starts {
            assert_eq!(
                code::encode(games(), session.setup()).as_deref(),
                text("code")
            );
            recorded
                .moves()
                .for_each(|command| drop(session.play(command).unwrap()));
            assert_eq!(session.status().to_string(), pin["status"]);
            for (field, value) in pin["facts"].as_object().unwrap() {
                assert_eq!(
                    &session.json()[field],
                    value,
                    "{field} of {}",
                    pin["record"]
                );
            }
            let board = format!("{:016x}", session.setup().board_ids()[0]);
            assert!(text("board").is_none_or(|pinned| pinned == board));
        }
    }
}

/// The solver decides which boards are dealt, and a small change to it may move only a few seeds.
#[test]
fn hundreds_of_seeds_deal_the_logic_puzzles_that_they_always_did() {
    // For each level. The higher ones are slower to deal.
    const SEEDS: [u64; 5] = [50, 30, 15, 10, 5];
    let hashes: [(&str, [u64; 5]); 3] = [
        (
            "survey",
            [
                0x07fd_6602_dfbe_1d95,
                0xb843_675c_cbd1_c84e,
                0x5cea_3fd4_b78d_cb76,
                0x6773_d1e9_cbc6_9b30,
                0x7b7e_c9dc_1140_45da,
            ],
        ),
        (
            "habitats",
            [
                0xca29_a447_e702_3b46,
                0xf3b8_f983_b9a9_e8c1,
                0x0eec_3dfb_c0a8_d92c,
                0x0a77_c813_bc1b_1be0,
                0x486a_7079_9cca_05b6,
            ],
        ),
        (
            "solitaire",
            [
                0x0668_953a_c492_f137,
                0x371e_c47f_d39f_13f3,
                0xb92a_de3c_539d_27a2,
                0xdd12_2b19_9ec6_8723,
                0xd56f_3d0b_2a62_fd75,
            ],
        ),
    ];
    for (mode, hashes) in hashes {
        for (level, (seeds, hash)) in (1..).zip(SEEDS.into_iter().zip(hashes)) {
            let boards = String::from_iter((0..seeds).map(|seed| {
                let session = dealt(mode, level, seed);
                session.setup().board.drawing().unwrap().lines.join(" | ") + "\n"
            }));
            assert_eq!(stable_hash(&boards), hash, "{mode}, level {level}");
        }
    }
}

#[test]
fn so_do_those_that_are_dealt_to_a_brief() {
    let hashes: [(&str, &[u64]); 3] = [
        (
            "habitats",
            &[
                0xba3c_3e7f_d36a_068f,
                0xadb2_479e_8047_f656,
                0x5c29_ec92_c3b7_d890,
                0x95f4_0619_bcfc_d85c,
                0xa45d_c632_013a_069f,
            ],
        ),
        (
            "pairs",
            &[
                0xa991_341c_2099_d94f,
                0x07e0_7cf4_28b7_7cf7,
                0x612b_2cfa_bc1b_1c7a,
            ],
        ),
        (
            "solitaire",
            &[
                0xe2bb_f8b9_350e_9a2c,
                0x995b_7ff0_4f1b_b9bc,
                0x4572_17ba_3762_b1f3,
                0xfffc_ce27_cba7_8437,
                0xc90b_647c_89d8_de7f,
            ],
        ),
    ];
    for (name, hashes) in hashes {
        let (game, mode) = find(name);
        let rules = RulesVersion(if name == "pairs" { 1 } else { 2 });
        let hash_of = |level: usize| {
            let draft = SetupDraft::standard(game, mode, Some(level)).with_rules(rules);
            // The higher levels are slower to deal.
            let seeds = 0..(4 * (1 + hashes.len() - level).pow(2)).max(6) as u64;
            stable_hash(&String::from_iter(seeds.map(|seed| {
                let session = draft.start(seed).unwrap();
                let drawing = session.setup().board.drawing().unwrap();
                let figure = drawing.figure.as_deref().unwrap_or("");
                format!("{figure} {}\n", drawing.lines.join(" | "))
            })))
        };
        for (level, &hash) in (1..).zip(hashes) {
            assert_eq!(hash_of(level), hash, "{name}, level {level}");
        }
    }
}

#[test]
fn a_pinned_puzzle_is_read_from_its_record_without_dealing() {
    let text = String::from_utf8(fixture("pinned/1/jungle-puzzle-dealt.txt")).unwrap();
    assert!(!Header::parse(games(), &text).unwrap().setup.needs_dealing());
}

#[test]
fn a_pinned_record_keeps_its_island_and_its_time() {
    let text = String::from_utf8(fixture("pinned/2/treasure-survey-island.txt")).unwrap();
    let record = Record::parse(games(), &text, &mut Vec::new()).unwrap();
    let island = record.session.setup().island.unwrap();
    assert_eq!(island.name, "First Landing");
    assert_eq!(record.result(), "solved in 0:02");
}

#[test]
fn every_island_keeps_its_key_and_its_board() {
    let mut shipped = Vec::new();
    for voyage in voyages() {
        for island in voyage.islands() {
            let (mode, board) = (voyage.mode.name, island.drawing().lines);
            shipped.push(serde_json::json!({"mode": mode, "key": island.key, "board": board}));
        }
    }
    let pinned = pins("islands.jsonl");
    assert_eq!(pinned.len(), shipped.len(), "a new island must be pinned");
    for pin in pinned {
        assert!(shipped.contains(&pin), "{pin}");
    }
}
