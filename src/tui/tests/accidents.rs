//! Input that was meant for one thing never acts on another.

use super::*;

const ENTER: Input = Input::Key(Key::Enter);

impl Player {
    /// Holds a key for two seconds: it repeats after `delay`, and then at `pace`.
    fn hold(&mut self, key: Key, delay: u64, pace: u64) -> &mut Self {
        self.after(1000, Input::Key(key))
            .after(delay, Input::Key(key));
        for _ in 0..2000 / pace {
            self.after(pace, Input::Key(key));
        }
        self.wait(1000)
    }
}

fn fleet() -> Player {
    Player::in_game(start(games()[2], "fleet", 1))
}

#[test]
fn a_held_enter_acts_once_at_any_usual_pace() {
    for (delay, pace) in [(250, 25), (660, 40), (500, 33), (400, 90), (30, 30)] {
        let mut player = Player::at_menu();
        player
            .press("Down Down")
            .hold(Key::Enter, delay, pace)
            .sees("Daily ·");
        player
            .press("Down Down")
            .hold(Key::Enter, delay, pace)
            .sees("11 shots left");
        player.hold(Key::Enter, delay, pace).sees("10 shots left");
    }
}

#[test]
fn the_enter_that_launched_the_program_plays_nothing() {
    let mut player = fleet();
    player.after(300, ENTER);
    for _ in 0..20 {
        player.after(30, ENTER);
    }
    player.wait(1000).sees("11 shots left");
}

#[test]
fn deliberate_presses_all_count_however_quick() {
    fleet()
        .after(1000, ENTER)
        .after(0, Input::Key(Key::Right))
        .after(0, ENTER)
        .sees("9 shots left");
    for gap in [0, 110, 150, 300, 600] {
        let mut player = fleet();
        player
            .after(1000, ENTER)
            .after(gap, ENTER)
            .after(gap, ENTER)
            .wait(200)
            .sees("8 shots left");
    }
}

#[test]
fn walking_and_the_cursor_still_repeat() {
    Player::in_game(first_game())
        .hold(Key::Right, 400, 30)
        .press("Enter")
        .sees("1  A9");
    Player::in_game(start(games()[1], "sandbox", 0))
        .press("3")
        .hold(Key::Down, 400, 40)
        .sees("52 steps");
}

#[test]
fn a_held_key_does_not_type_into_the_dialog_that_it_opened() {
    let mut player = Player::in_game(first_game());
    assert!(
        !player
            .hold(Key::Char('g'), 400, 30)
            .sees("Go to")
            .contains("> g")
    );
}

#[test]
fn the_keys_that_ended_a_game_cannot_dismiss_its_result() {
    let mut player = Player::in_game(start(games()[2], "classic", 1));
    player.press("Enter t t").hold(Key::Enter, 500, 33);
    assert!(!player.sees("Won in 2 shots").contains("Start"));

    let mut player = Player::in_game(start(games()[2], "classic", 1));
    player.press("Enter t t Enter");
    for key in [Key::Enter, Key::Esc, Key::Char('r')] {
        player.after(10, Input::Key(key)).sees("Won in 2 shots");
    }
}

#[test]
fn a_double_click_acts_once() {
    let mut player = Player::at_menu();
    let button = player.press("3 Left Left").find("Start");
    player
        .after(1000, Input::Click(button))
        .after(400, Input::Click(button))
        .sees("No shots yet");

    let mut player = fleet();
    let cell = Input::Click(Position::new(20, 10));
    player
        .after(1000, cell.clone())
        .after(100, cell.clone())
        .sees("10 shots left");
    player
        .after(100, Input::Click(Position::new(30, 10)))
        .sees("9 shots left");
    player.after(1000, cell).sees("8 shots left");
}

#[test]
fn the_click_that_focuses_the_window_or_hits_a_warning_plays_nothing() {
    let cell = Input::Click(Position::new(20, 20));
    let mut player = fleet();
    player
        .after(1000, Input::FocusGained)
        .after(20, cell.clone());
    player
        .after(1000, Input::FocusLost)
        .after(1000, cell.clone())
        .after(5, Input::FocusGained);
    player.app.context.notify("Mind the gap.");
    player.sees("Mind the gap.");
    assert!(
        !player
            .after(1000, cell.clone())
            .sees("11 shots left")
            .contains("Mind")
    );
    player.after(1000, cell).sees("10 shots left");
}

#[test]
fn a_number_in_the_settings_is_saved_only_whole() {
    let mut player = Player::at_menu();
    let file = player.home.path().join("config.toml");
    player
        .press("Down Down Right Enter Down Down Down Down Down 150")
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
            .press("1 s s s s s s d")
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
        "Daily"
    );
    assert_eq!(under_cursor(Player::at_menu().press("1 Down"), 4), "Rows");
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
