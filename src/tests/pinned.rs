//! Seeds, codes, dailies and records that must mean the same in every release.
//!
//! The files under tests/fixtures/pinned are only ever added to. If one of these tests fails,
//! the code is wrong, not the fixture.

use super::{fixture, shipped_modes};
use crate::catalog::games;
use crate::engine::formats::{Record, code};
use crate::engine::game::{SetupDraft, daily, find_game};

fn pins() -> Vec<serde_json::Value> {
    let lines = String::from_utf8(fixture("pinned/games.jsonl")).unwrap();
    lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn every_mode_is_pinned() {
    let pins = pins();
    for (game, mode) in shipped_modes() {
        let mut own = pins
            .iter()
            .filter(|pin| pin["game"] == game.key && pin["mode"] == mode.name);
        assert!(
            own.clone().any(|pin| pin["seed"].is_string()),
            "{} {}",
            game.key,
            mode.name
        );
        assert_eq!(
            own.any(|pin| pin["daily"].is_string()),
            game.daily_modes().any(|own| own.name == mode.name)
        );
    }
}

#[test]
fn pinned_games_play_as_they_always_did() {
    for pin in pins() {
        let text = |field: &str| pin[field].as_str();
        let game = find_game(games(), text("game").unwrap()).unwrap();
        let record =
            String::from_utf8(fixture(&format!("pinned/{}", text("record").unwrap()))).unwrap();
        let recorded = Record::parse(games(), &record).unwrap().session;

        let mut starts = vec![recorded.restarted()];
        starts.extend(text("seed").map(|seed| {
            let mut draft = SetupDraft::new(game, recorded.setup().mode);
            draft
                .chosen
                .extend(pin["level"].as_u64().map(|level| ("level", level as usize)));
            draft.resolve(seed.parse().unwrap()).unwrap().start()
        }));
        starts.extend(text("code").map(|code| code::decode(games(), code).unwrap().start()));
        starts.extend(text("daily").map(|date| {
            daily::setup(game, recorded.setup().mode, date.parse().unwrap())
                .unwrap()
                .start()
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
            let board = format!("{:016x}", session.setup().board_id());
            assert!(text("board").is_none_or(|pinned| pinned == board));
        }
    }
}
