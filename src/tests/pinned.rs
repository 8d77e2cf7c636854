//! Seeds, codes, dailies and records that must mean the same in every release.
//!
//! The files under tests/fixtures/pinned are only ever added to. If one of these tests fails,
//! the code is wrong, not the fixture.

use super::{fixture, shipped_modes};
use crate::catalog::{games, voyages};
use crate::engine::formats::{Header, Record, code};
use crate::engine::game::{Session, SetupDraft, daily, find_game};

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

#[test]
fn every_version_of_every_mode_is_pinned() {
    let pins = Vec::from_iter(
        pins("games.jsonl")
            .into_iter()
            .map(|pin| (recorded(&pin), pin)),
    );
    for (game, mode) in shipped_modes() {
        for version in 1..=mode.newest_rules().0 {
            let has = |field: &str| {
                pins.iter().any(|(session, pin)| {
                    let own = (&pin["game"], &pin["mode"], session.setup().rules.0);
                    own == (&game.key.into(), &mode.name.into(), version) && pin[field].is_string()
                })
            };
            let pinned = (has("record"), has("seed"), has("daily"));
            // A bare seed always means the first rules.
            assert_eq!(
                pinned,
                (true, version == 1, mode.has_daily),
                "{} {}",
                game.key,
                mode.name
            );
        }
    }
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
            let setup = daily::setup(game, recorded.setup().mode, date.parse().unwrap());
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
