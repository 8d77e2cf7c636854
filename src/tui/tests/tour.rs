//! The Grand Tour on the full screen.

use super::*;
use crate::tests::{follow_hints_until, tour};

/// The tour of seed 1, one move before the coach comes to something.
fn just_before(is_there: impl Fn(&Session) -> bool) -> Session {
    let moves = follow_hints_until(tour(1), is_there).move_count();
    follow_hints_until(tour(1), |own| own.move_count() + 1 == moves)
}

impl Player {
    /// Makes the coach's move without asking for a hint, and lets no time pass after it.
    fn play_well(&mut self, mut session: Session) -> &mut Self {
        let command = session.coach().advise().unwrap().choice.command;
        if session.controls().has_cursor() {
            // With the comma, F1 is not taken for the key of that name.
            let (row, col) = command.split_at(1);
            self.press(&format!("g {row},{} Enter", col.trim_start_matches(',')))
        } else {
            self.press(&command)
        }
    }
}

#[test]
fn the_keys_alone_lead_from_the_menu_to_a_high_score_and_into_another_tour() {
    let mut player = Player::at_menu();
    player.press("Down Enter").sees("Nine stops, one purse.");
    let mut session = tour(5);
    while let Some(advice) = session.coach().advise() {
        match advice.choice.command.as_str() {
            "go 1" => player.press("Enter"),
            "go 2" => player.press("Right Enter"),
            _ => player.play_well(session.clone()),
        };
        session.play(&advice.choice.command).unwrap();
        if session.frame().is_a_board {
            player.sees(&format!("Supplies: {}", session.json()["supplies"]));
        } else {
            player.sees("In a row");
            player.press("Enter");
        }
    }
    let score = crate::text::thousands(session.score());
    let result = player.sees("A new high score!");
    assert_eq!(result.matches(&score).count(), 3, "{result}");
    player
        .press("r Down Enter")
        .sees("The coach wins this board");
    player.press("Esc Esc Enter").sees("where next?");
    player.press("Esc").sees(&format!("High score {score}"));
    player.click("Records").sees("High scores");
}

#[test]
fn points_fly_up_and_the_score_counts_unless_animations_are_off() {
    let session = just_before(|own| own.score() > 0);
    let mut player = Player::in_game(session.clone());
    let start = player.play_well(session.clone()).find(" +100 ");
    player.sees("Score 0 ");
    player.wait(300).sees("Score 50 ");
    assert_eq!(player.find(" +100 ").y, start.y - 1);
    let settled = player.wait(1000).sees("Score 100 ");
    assert_eq!(player.app.next_due(), None);

    let mut still = Player::with(
        "[ui]\nanimations = false",
        Depth::Rgb,
        game(session.clone()),
    );
    assert_eq!(still.play_well(session).screen(), settled);
}

#[test]
fn the_mouse_chooses_a_stop_leaves_it_and_closes_its_tally() {
    let mut player = Player::in_game(tour(1));
    let name = tour(1).json()["offers"][1]["name"]
        .as_str()
        .unwrap()
        .to_owned();
    player.click(&name).sees(&format!("stop 1 of 9 · {name}"));
    player.click("e leave").sees("Leave, for 10 supplies?");
    player.click("Yes").click("Left behind").sees("Supplies 30");
}

#[test]
fn a_tally_outlasts_the_key_that_ended_its_stop() {
    let session = just_before(|own| own.json()["stop"] == 2);
    let mut player = Player::in_game(session.clone());
    player.play_well(session);
    for key in [Key::Enter, Key::Enter, Key::Enter, Key::Right] {
        player.after(30, Input::Key(key));
    }
    player.sees("Cleared!");
    player.press("2").sees("Next scores");
}

#[test]
fn the_last_supplies_are_announced() {
    let mut player = Player::in_game(tour(1));
    player.press("1 e y 1 e y 1 e y 1").sees("left!");
    player.press("e").sees("Leave, and end the tour?");
}

#[test]
fn the_smallest_screen_has_all_that_a_choice_or_a_move_depends_on() {
    for (config, depth) in [("", Depth::Rgb), ("[ui]\nascii = true", Depth::None)] {
        for seed in 0..6 {
            let mut session = tour(seed);
            while let Some(advice) = session.coach().advise() {
                let mut player = Player::with(config, depth, game(session.clone()));
                let screen = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
                let wanted: &[&str] = match session.json()["at"]["game"].as_str() {
                    None => &["Supplies", "Score", "earn"],
                    Some("jungle") => &["Supplies", "Score", "Next ", "Calls"],
                    Some(_) => &["Supplies", "Score", "Next "],
                };
                assert!(
                    wanted.iter().all(|words| screen.contains(words)) && !screen.contains("more:"),
                    "{screen}"
                );
                if !session.frame().is_a_board {
                    let cards = screen.lines().filter(|line| line.contains('│'));
                    assert!(!String::from_iter(cards).contains('…'), "{screen}");
                }
                assert!(
                    depth == Depth::Rgb
                        || !screen
                            .replace("where next?", "")
                            .replace("? help", "")
                            .contains('?'),
                    "{screen}"
                );
                session.play(&advice.choice.command).unwrap();
                let moves = session.move_count() + 3;
                session = follow_hints_until(session, |own| {
                    own.move_count() >= moves || !own.frame().is_a_board
                });
            }
        }
    }
}

#[test]
fn the_menu_asks_before_it_starts_a_second_tour() {
    let mut player = Player::at_menu();
    player
        .press("4 1 e y Esc 4")
        .sees("Continue: stop 2, 0 points");
    player.press("Enter").sees("Supplies 30");
    player.press("Esc 4 Down Enter").sees("Supplies 40");
}
