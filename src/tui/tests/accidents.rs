//! Input that was meant for one thing never acts on another.

use super::*;

const ENTER: Input = Input::Key(Key::Enter);

impl Player {
    /// Holds a key for two seconds: it repeats after `delay`, and then at `pace`.
    fn hold(&mut self, key: Key, delay: u64, pace: u64) -> &mut Self {
        self.after(2000, Input::Key(key))
            .after(delay, Input::Key(key));
        for _ in 0..2000 / pace.max(25) {
            self.after(pace, Input::Key(key));
        }
        self.wait(2000)
    }
}

/// The delay before a key repeats, and its pace after that. A pace of 0 is a slow link's burst.
const KEYBOARDS: [(u64, u64); 5] = [(180, 25), (660, 40), (400, 90), (1000, 170), (30, 0)];

#[test]
fn a_key_that_is_held_into_a_game_plays_nothing_there() {
    for (delay, pace) in KEYBOARDS {
        let mut player = Player::at_menu();
        player
            .press("5 Down Down Enter")
            .hold(Key::Enter, delay, pace);
        player.sees("0 digs");
        player.hold(Key::Enter, delay, pace).sees("1 dig,");

        let mut player = Player::at_menu();
        player.press("2 Down Down").hold(Key::Enter, delay, pace);
        player.sees("expedition");
        assert!(!player.home.path().join("playing").exists());
    }
}

#[test]
fn the_same_cell_again_waits_for_another_key_whatever_the_timing() {
    for gap in [0, 30, 170, 600, 5000] {
        let mut player = fleet();
        player.press("Enter");
        for _ in 0..13 {
            player.after(gap, ENTER);
        }
        player.wait(2000).sees("10 shots left");
        player.sees("Press y");
        player.sees("nearest ship");
        player.hold(Key::Char('y'), 300, 30).sees("9 shots left");
    }
}

#[test]
fn a_held_enter_cannot_confirm_anything() {
    let mut player = Player::in_game(first_game());
    player.press("x").hold(Key::Enter, 400, 300).sees("0 digs");
    player.click("y do it anyway").sees("1 dig,");

    let mut player = Player::in_game(start(games()[1], "sandbox", 0));
    player.press("1 Enter Owl").hold(Key::Enter, 400, 300);
    player.sees("1 animal");
}

#[test]
fn a_held_enter_does_not_follow_the_coach_through_a_game() {
    let mut player = Player::at_menu();
    player.press("1 Tab End Right Enter");
    player.hold(Key::Enter, 400, 30).sees("1 dig,");
    player.after(2000, ENTER).screen();
    player.after(400, ENTER).wait(400).sees("3 digs,");
    // Taps that were too quick do not lock out slower ones.
    player.after(10, ENTER).after(100, ENTER).sees("held down");
    player.after(700, ENTER).wait(400).sees("4 digs,");
}

#[test]
fn whatever_can_be_undone_acts_at_any_pace() {
    let marks = |player: &Player| {
        let mut records = std::fs::read_dir(player.home.path().join("playing")).unwrap();
        let text = std::fs::read_to_string(records.next().unwrap().unwrap().path());
        text.unwrap().matches("#pencil").count()
    };
    let mut player = Player::in_game(first_game());
    for gap in [0, 220, 3, 90, 40, 300, 0, 25] {
        player.after(gap, Input::Key(Key::Char('x')));
    }
    assert_eq!(marks(&player), 8);
    let footer_key = player.find("f flag");
    for _ in 0..4 {
        player.click_after(300, footer_key);
    }
    assert_eq!(marks(&player), 12);

    let mut player = Player::in_game(start(games()[0], "puzzle", 1));
    for gap in [0, 220, 90] {
        player.after(gap, Input::Key(Key::Char('t')));
    }
    player.sees("Hint 3 of 3");
}

#[test]
fn the_enter_that_launched_the_program_plays_nothing() {
    let mut player = fleet();
    player.after(300, ENTER);
    for _ in 0..20 {
        player.after(30, ENTER);
    }
    player.sees("Enter seems to be held down");
    assert!(!player.wait(2000).sees("11 shots left").contains("held"));
}

#[test]
fn deliberate_presses_all_count_however_quick() {
    fleet()
        .after(0, ENTER)
        .after(0, Input::Key(Key::Right))
        .after(0, ENTER)
        .sees("9 shots left");
    for gap in [0, 110, 300, 1000] {
        fleet().after(gap, ENTER).wait(300).sees("10 shots left");
    }
}

#[test]
fn walking_and_the_cursor_still_repeat() {
    Player::in_game(first_game())
        .hold(Key::Right, 400, 30)
        .press("Enter")
        .sees("A9 is cold");
    Player::in_game(start(games()[1], "sandbox", 0))
        .press("3")
        .hold(Key::Down, 400, 40)
        .sees("52 steps");
}

#[test]
fn a_letter_that_opened_a_dialog_can_be_typed_there_at_once() {
    Player::in_game(first_game())
        .press("gg7 Enter")
        .sees("G7 is cold");
}

#[test]
fn alt_backspace_deletes_a_word_and_keeps_the_dialog() {
    let mut player = Player::in_game(start(games()[1], "sandbox", 0));
    player.press("1 Enter snow Space cat");
    player.after(100, Input::Key(Key::AltBackspace));
    player.press("owl Enter").sees("Inserted snow owl");
}

#[test]
fn the_keys_that_ended_a_game_cannot_dismiss_its_result() {
    let mut player = Player::in_game(start(games()[2], "classic", 1));
    player.press("Enter t t").hold(Key::Enter, 500, 33);
    assert!(!player.sees("You win!").contains("0 shots"));

    let mut player = Player::in_game(start(games()[2], "classic", 1));
    player.press("Enter t t Enter");
    for key in [Key::Enter, Key::Esc, Key::Char('n')] {
        player.after(10, Input::Key(key)).sees("You win!");
    }
    player.after(10, Input::Key(Key::Char('r'))).sees("Summary");
}

#[test]
fn a_number_in_the_settings_is_saved_only_whole() {
    let mut player = Player::at_menu();
    let file = player.home.path().join("config.toml");
    player
        .press("Down Down Right Right Enter Down Down Down Down Down Down 150")
        .sees("from 2 to 99");
    player.press("Enter").sees("Not changed");
    assert!(!file.exists());
    player.press("15 Down");
    assert!(std::fs::read_to_string(file).unwrap().ends_with(" = 15\n"));
}

#[test]
fn letters_steer_past_the_file_in_the_setup_dialog() {
    let mut player = Player::at_menu();
    assert!(
        player
            .press("1 Tab s s s s s d")
            .sees("always")
            .contains("none")
    );
}

#[test]
fn a_step_off_the_edge_of_an_expedition_takes_a_second_key() {
    let mut player = Player::in_game(start(games()[1], "expedition", 1));
    player.press("s a a a").sees("leaves the map");
    player.sees("1 step,");
    player.press("Enter").sees("out of bounds");
}

#[test]
fn the_terminals_cursor_is_on_the_active_cell_or_entry() {
    let under_cursor = |player: &mut Player, length| {
        let screen = player.terminal.screen();
        let (row, col) = screen.cursor_position();
        assert!(!screen.hide_cursor());
        screen.contents_between(row, col, row, col + length)
    };
    assert_eq!(
        under_cursor(Player::at_menu().press("Down Down"), 5),
        "Learn"
    );
    assert_eq!(under_cursor(Player::at_menu().press("1 Tab"), 4), "Rows");
    assert_eq!(
        under_cursor(Player::in_game(first_game()).press("g E5 Enter"), 1),
        "H"
    );
}

#[test]
fn a_character_of_doubtful_width_leaves_no_stale_letter() {
    let mut player = Player::in_game(start(games()[1], "sandbox", 0));
    player.press("1 Enter ab Home");
    player.after(1000, Input::Paste("♻\u{fe0f}".into()));
    // Both of its columns are blanked first, and nothing is written into the second afterwards.
    let sent = String::from_utf8(player.sent.clone()).unwrap();
    let (before, after) = sent.split_once("♻\u{fe0f}").unwrap();
    assert!(before.rsplit_once('\x1b').unwrap().0.ends_with("  "));
    assert!(after.split_once('H').unwrap().1.starts_with("ab"));
}

#[test]
fn a_double_press_on_the_last_move_leaves_the_result_in_view() {
    let mut player = Player::in_game(start(games()[2], "classic", 1));
    player.press("Enter t t Enter").after(120, ENTER).wait(2000);
    assert!(!player.sees("You win!").contains("0 shots"));
}

#[test]
fn quick_presses_of_esc_go_all_the_way_back() {
    let mut player = Player::in_game(follow_hints(first_game()));
    player.press("r Esc").after(50, Input::Key(Key::Esc));
    player.sees("Three games");
}
