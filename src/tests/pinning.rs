//! Adds the games of a new mode, or of a new version of its rules, to tests/fixtures/pinned.

use std::fs::{self, OpenOptions};
use std::io::Write;

use jiff::civil::{Date, date};
use serde_json::{Value, json};

use super::{follow_hints, play_at_random};
use crate::catalog::games;
use crate::engine::formats::{Record, code};
use crate::engine::game::{Game, Mode, NamedBoard, RulesVersion, Session, SetupDraft};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pinned");
const SEED: u64 = 1000;
const DAY: Date = date(2027, 1, 1);

pub fn pin_newest_rules(game: &'static Game, mode: &'static Mode) {
    let rules = mode.newest_rules();
    let mut name = format!("{}-{}", game.key, mode.name);
    if rules != RulesVersion::FIRST {
        name += &format!("-rules-{}", rules.0);
    }
    let session = SetupDraft::new(game, mode).start_fresh(SEED).unwrap();
    // A bare seed always means the first rules.
    let seed = (rules == RulesVersion::FIRST).then(|| SEED.to_string());
    pin(session, &name, json!({ "seed": seed }));

    if mode.daily.is_some() {
        let day = mode.revisions.last().map_or(DAY, |revision| revision.from);
        let session = Session::start(NamedBoard::Daily(game, mode, day).setup().unwrap()).unwrap();
        pin(session, &format!("{name}-daily"), json!({ "daily": day }));
    }
}

/// Plays a game to its end, and stores its record and what came of it. `pin` says how it started.
fn pin(session: Session, name: &str, mut pin: Value) {
    let record = format!("1/{name}.txt");
    let path = format!("{FOLDER}/{record}");
    // A mode that gains a daily has its other game pinned already.
    if fs::exists(&path).unwrap() {
        return;
    }
    let session = play_at_random(follow_hints(session), SEED, 2000);
    let (setup, fields) = (session.setup(), session.json());
    pin["game"] = json!(setup.game.key);
    pin["mode"] = json!(setup.mode.name);
    pin["code"] = json!(code::encode(games(), setup));
    pin["record"] = json!(record);
    pin["status"] = json!(session.status());
    pin["facts"] = json!(fields);

    fs::write(path, Record::new(session).to_text()).unwrap();
    let list = OpenOptions::new()
        .append(true)
        .open(format!("{FOLDER}/games.jsonl"));
    list.unwrap()
        .write_all(format!("{pin}\n").as_bytes())
        .unwrap();
}
