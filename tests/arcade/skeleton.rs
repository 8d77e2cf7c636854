//! The game to copy when adding one. It has no coach and no pictures.

use crate::support::{ARCADE, ESC, User, assert_says};

fn learner() -> User {
    User::new().with("ARCADE_SKELETON", "1")
}

#[test]
fn only_a_learner_who_asks_gets_it_and_it_shifts_no_code() {
    assert_eq!(User::new().run(ARCADE, "play skeleton", "").status, Some(2));
    let user = learner();
    assert_says(&user.arcade("", ""), &["Battleship", "Skeleton"]);
    for game in grid_arcade::modes().iter().map(|mode| mode.game()) {
        let code = |user: &User| user.json(&format!("play {game} --seed 1"), "")[0]["code"].clone();
        assert_eq!(code(&user), code(&User::new()));
    }
}

#[test]
fn it_is_lost_by_its_setting_and_no_coach_is_invented() {
    let user = learner();
    user.write("config.toml", "[skeleton]\ndigs = 2\n");
    let game = user.arcade("play skeleton --seed 1", "help\nhint\nA1\nA2\nreview\n");
    assert_says(
        &game,
        &["in 2 digs", "1 dig left", "You lose", " b", "Review"],
    );
    for word in ["coach", "luck", "assisted", "Par"] {
        assert!(!game.contains(word), "{word} in {game}");
    }
    let review = &user.json("review", "")[0];
    assert!(review["verdict"].is_null() && review["par"].is_null());
    assert_eq!(user.json("stats", "")[0]["recent"][0]["assisted"], false);
    assert!(user.records("finished").is_empty());
}

#[test]
fn it_is_played_and_reviewed_on_the_full_screen() {
    let user = learner();
    let mut terminal = user.open("play skeleton --seed 1 --digs 1");
    terminal.sees("Find the bone in 1 dig").send("t");
    terminal
        .sees("nothing to give")
        .send("gA1\r")
        .sees("Game over");
    assert!(!terminal.text().contains("Moves"));
    terminal.answer("r", "Move 1/1").answer(ESC, "Game over");
    assert!(terminal.send("q").exit().success());
}
