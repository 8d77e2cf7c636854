//! Seeds, codes, dailies and records that must mean the same in every release.
//!
//! The files under tests/fixtures/pinned are only ever added to. If one of these tests fails,
//! the code is wrong, not the fixture.

use super::{fixture, shipped_modes};
use crate::catalog::games;
use crate::engine::formats::{Header, Record, code};
use crate::engine::game::{Session, SetupDraft, daily, find_game};

fn pins() -> Vec<serde_json::Value> {
    let lines = String::from_utf8(fixture("pinned/games.jsonl")).unwrap();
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
    let pins = Vec::from_iter(pins().into_iter().map(|pin| (recorded(&pin), pin)));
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
    for pin in pins() {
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
