//! The Grand Tour in plain mode, in JSON, under a bot, and across a kill.

use serde_json::{Value, json};

use crate::support::{ARCADE, User, assert_says};

const TOUR: &str = "play tour --seed 1";

#[test]
fn json_has_the_tour_and_the_state_of_its_stop() {
    let user = User::new();
    let states = user.json(TOUR, "hint\ngo 1\nhint\nleave\n");
    let [start, choosing, landed, hinted, left] = &states[..] else {
        panic!("{states:?}")
    };
    let facts = |state: &Value| {
        json!(["stop", "supplies", "points", "multiplier", "gear"].map(|field| &state[field]))
    };
    assert_eq!(facts(start), json!([1, 40, 0, 1, []]));
    assert_eq!(facts(left), json!([2, 30, 0, 1, []]));
    assert_eq!(
        (&start["at"], &left["board"]),
        (&Value::Null, &json!(["X********"]))
    );
    assert!(
        choosing["hint"]["move"]
            .as_str()
            .unwrap()
            .starts_with("go ")
    );

    let (offer, at) = (&start["offers"][0], &landed["at"]);
    assert_eq!(
        [&at["game"], &at["mode"], &at["board"]],
        [&offer["game"], &offer["mode"], &landed["board"]]
    );
    assert!(at.get("code").is_none() && at.get("solution").is_none());
    assert_eq!((&at["moves"], &landed["offers"]), (&json!(0), &json!([])));
    assert_eq!(
        hinted["hint"]["odds"].as_array().unwrap().len(),
        at["board"].as_array().unwrap().len()
    );
    assert_eq!(
        user.json(&format!("play {}", start["code"].as_str().unwrap()), "")[0],
        *start
    );
}

#[test]
fn a_tour_in_plain_mode_sets_a_high_score_and_is_reviewed_by_the_stop() {
    let user = User::new();
    let moves = user.coached_moves(TOUR).join("\n") + "\n";
    let points = user.json(TOUR, &moves).last().unwrap()["points"].clone();
    let game = user.arcade(TOUR, &format!("{moves}review\n7x7\n"));
    assert_says(
        &game,
        &[
            "go 1, ",
            "Spend about",
            "Next scores",
            "Cleared: Found",
            "You are home!",
            "A new high score!",
            "Stop 9, ",
            "has no `rows` to set",
        ],
    );

    let stats = &user.json("stats", "")[0];
    let high_score = json!([{"points": points, "stop": 9, "status": "won", "ended": stats["recent"][0]["ended"]}]);
    assert_eq!(
        (&stats["played"], &stats["high_scores"]),
        (&json!(1), &high_score)
    );
    assert_eq!(
        user.json("review", "")[0]["stops"]
            .as_array()
            .unwrap()
            .len(),
        9
    );

    let report = &user.json("simulate tour --games 1 --seed 1", "")[0];
    assert_eq!(report["mean_score"].as_f64(), points.as_f64());
    assert_eq!(report["max_moves"], moves.lines().count());
    assert_says(&user.arcade("simulate tour --games 2", ""), &["Mean score"]);
}

#[test]
fn a_bot_is_given_its_mean_score_beside_the_coachs() {
    let user = User::new();
    user.write("bot.sh", r#"while read state; do case "$state" in *'"at":null'*) echo go 1;; *) echo leave;; esac; done"#);
    let mut command = user.command(ARCADE, "simulate tour --games 3 --json --bot");
    let report: Value =
        serde_json::from_slice(&command.arg("sh bot.sh").output().unwrap().stdout).unwrap();
    assert_eq!(
        (&report["mean_score"], &report["forfeits"]),
        (&json!(0.0), &json!([]))
    );
    assert!(report["coach"]["mean_score"].as_f64() > Some(5000.0));
}

#[test]
fn a_tour_has_no_size_to_set() {
    let output = User::new().run(ARCADE, "play tour --rows 5", "");
    assert_eq!(output.status, Some(2));
    assert_says(&output.stderr, &["--rows does not apply", "Leave it out."]);
}

#[test]
fn a_kill_loses_no_move_of_a_tour() {
    let user = User::new();
    let mut terminal = user.open(TOUR);
    terminal
        .sees("where next?")
        .answer("1", "Next scores")
        .answer("e", "Leave, for");
    terminal.answer("y", "Left behind").signal("KILL").exit();
    user.open("resume").sees("where next?").sees("Supplies 30");
}
