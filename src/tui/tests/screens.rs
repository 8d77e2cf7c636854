//! Every screen, at every size and under any input.

use super::*;
use crate::graphics::GameEntry;

/// A way to each screen and dialog from the menu, and some text that shows that it is there.
pub const SCREENS: &[(&str, &str)] = &[
    ("Up", "Grand Tour"),
    ("?", "Help"),
    ("1", "The original"),
    ("1 End Enter", "Warm-up"),
    ("1 Down Tab", "Treasures"),
    ("0", "Play a shared board"),
    ("4", "where next?"),
    ("4 Enter", "Next scores"),
    ("4 Enter e y", "Left behind"),
    (
        "4 Enter e y Enter 1 e y Enter 1 e y Enter 1 e y Enter",
        "Tour again",
    ),
    (
        "4 Enter e y Enter 1 e y Enter 1 e y Enter 1 e y Enter r",
        "left, 0 points",
    ),
    ("5", "More boards"),
    ("5 Down Down Enter", "Jungle expedition"),
    (
        "1 Enter Enter Esc 3 Enter Enter Esc Down Down Left Left Left Enter",
        "2 unfinished",
    ),
    ("3 Enter Enter Esc", "Continue"),
    (
        "1 Tab 2 Down 2 Down 3 Down 9 Enter Enter g B2 Enter",
        "No, show the map",
    ),
    ("Down Down Right Enter", "Finish a game"),
    ("Down Down Right Right Enter", "Preview"),
    ("1 Enter Enter o t", "Odds at"),
    ("1 Enter g Z Enter", "outside the board"),
    ("1 Tab 99 Down 99 Enter", "more:"),
    ("2 Enter Enter", "At (0,0)"),
    ("2 Enter 1 虎e\u{301}", "What is its name"),
    ("2 Down Down Enter e", "Give up"),
    ("2 Down Down Enter s d e y r Up", "Your route"),
    ("3 Enter Enter t Enter", "You win!"),
    ("3 Enter Enter t Enter r", "The coach wins"),
    ("3 Enter Enter t Enter r Right", "Odds at"),
    ("3 Enter Enter t Enter r e", "Move 1, (0,0): best"),
    ("2 Down Down Enter s d a d e y r e", "the coach's"),
    ("3 Enter Enter t Enter r Right t Enter", "Best. Well found!"),
    ("1 End Enter Enter Enter t t", "Hint 2 of 3"),
    ("2 End Enter Enter 5 Enter t t t", "Hint 3 of 3"),
    ("3 End Enter Enter Enter ttt Enter ttt Enter", "Next puzzle"),
    (
        "3 End Enter Enter Enter ttt Enter ttt Enter r e",
        "Letters mark",
    ),
    (
        "3 End Enter Enter Enter ttt Enter ttt Enter Esc Left Down Down Right Enter Right",
        "··· 1",
    ),
    ("Down Down Enter Tab", "First Landing"),
    ("Down Down Enter Tab Enter", "Step 1 of 4"),
    ("Down Down Enter", "0 of 14 done"),
    ("Down Down Enter Down Enter", "Step 1 of 6"),
];

#[test]
fn every_screen_survives_every_size_and_comes_back_intact() {
    let sides = |least: u16, large: u16| {
        [0, 1, 3]
            .into_iter()
            .chain(least - 1..least + 9)
            .chain([large])
    };
    for &(keys, sign) in SCREENS {
        let mut player = Player::with("[ui]\nanimations = false", Depth::Rgb, |_| Opening::Menu);
        let before = player.press(keys).sees(sign);
        let sizes = sides(LEAST_WIDTH, 125)
            .flat_map(|width| sides(LEAST_HEIGHT, 47).map(move |height| (width, height)));
        for (width, height) in sizes {
            player.snapshot(width, height);
        }
        player.draw(1000, 300);
        assert_eq!(player.screen(), before, "{keys}");
    }
}

#[test]
fn every_mode_fits_80_by_24_whole() {
    for (game, mode) in all_modes() {
        let screen = Player::in_game(start(game, mode.name, 0)).screen();
        assert!(
            !screen.contains("more:") && !screen.contains('…'),
            "{screen}"
        );
    }
}

#[test]
fn screens_look_as_recorded() {
    let plain = |config: &str, session| Player::with(config, Depth::None, game(session));
    let menu = || Player::with("", Depth::None, |_| Opening::Menu);
    let look = |player: &mut Player, sign: &str| {
        player.sees(sign);
        player.snapshot(80, 24)
    };
    insta::assert_snapshot!("menu", look(&mut menu(), "Grand Tour"));
    insta::assert_snapshot!("setup", look(menu().press("1 Down"), "The original"));
    insta::assert_snapshot!(
        "board",
        look(
            plain("", first_game()).press("g B2 Enter g E5 Enter"),
            "2 digs"
        )
    );
    let mut ascii = plain("[ui]\nascii = true", first_game());
    insta::assert_snapshot!(
        "odds_ascii",
        look(ascii.press("g E5 Enter t t o"), "Odds at")
    );
    let mut expedition = plain("", start(games()[1], "expedition", 1));
    insta::assert_snapshot!("smallest", expedition.snapshot(LEAST_WIDTH, LEAST_HEIGHT));
    insta::assert_snapshot!("too_small", plain("", first_game()).snapshot(30, 5));
    let won = follow_hints(start(games()[2], "runner", 1));
    insta::assert_snapshot!("result", look(&mut plain("", won), "You win!"));
    let lost = play_at_random(start(games()[0], "fair", 3), 1, 400);
    let mut review = Player::with("", Depth::None, |_| Opening::Review(Box::new(lost)));
    insta::assert_snapshot!("review", look(&mut review, "The coach wins"));
}

#[test]
fn a_further_game_has_a_card_or_is_counted_where_there_is_no_room() {
    let mut player = Player::at_menu();
    player.app.context.games = crate::catalog::cards();
    let hidden = crate::catalog::cards().len() - FIRST_GAMES;
    assert!(player.draw(168, 46).contains("Skeleton"));
    let screen = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
    assert!(screen.contains(&format!("{hidden} more ▸")) && !screen.contains("Three games"));

    for GameEntry { game, .. } in crate::catalog::cards() {
        for width in [LEAST_WIDTH, 72, 80, 112] {
            assert!(player.draw(width, 24).contains(&game.short_title()));
        }
        player.press("Right");
    }
    let screen = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
    assert!(screen.contains("Skeleton") && screen.contains(" more") && !screen.contains("more ▸"));
}

#[test]
fn a_window_that_is_too_small_takes_no_moves() {
    let mut player = Player::in_game(first_game());
    assert!(player.draw(40, 10).contains("needs 60x16"));
    player.wait(2000).app.handle(Input::Key(Key::Enter));
    assert!(player.wait(1000).screen().contains("0 digs"));
}

#[test]
fn esc_never_loses_a_game_even_where_nothing_can_be_saved() {
    let mut player = Player::at_menu();
    std::fs::write(player.home.path().join("playing"), "").unwrap();
    player.press("1 Enter Enter").sees("Cannot save");
    assert!(
        !player
            .press("Esc 3 Enter Enter Esc")
            .screen()
            .contains("Cannot save")
    );
    player
        .press("Down Down Left Left Left Enter Down Enter")
        .sees("1 dig,");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_the_wheel() {
    let mut player = Player::at_menu();
    player.press("1 Tab 99 Down 99 Enter").sees("more: ↓81  →");
    player.app.handle(Input::Wheel(Direction::Down));
    player.sees("more: ↑3  ↓78");
    player.press("g CU99 Enter").sees("↑81");
}

#[test]
fn the_arrows_and_enter_alone_reach_the_coach() {
    let mut player = Player::at_menu();
    player
        .press("Right Right Enter Down Down Down Down Enter Down Enter Down Down Down Right Enter")
        .sees("Odds at (0,0)");
    player.press("Enter Enter").sees("You Sunk My Battleship!");
}

#[test]
fn a_refusal_is_not_hidden_behind_a_hint() {
    let mut player = Player::in_game(first_game());
    player.press("Enter t Home PageUp").sees("Hint: ");
    player.press("Enter").sees("already revealed");
}

#[test]
fn footers_and_help_follow_rebound_keys() {
    let mut player = Player::with("[keys]\nhint = ['F2', 'x']", Depth::Rgb, game(first_game()));
    assert!(player.press("t").sees("F2 hint").contains("Dig anywhere"));
    player.press("? End").sees("F2 x");
    player.press("Esc X").sees("Hint: ");
}

#[test]
fn playing_on_from_a_review_starts_an_assisted_game() {
    let game = follow_hints(first_game());
    let mut player = Player::with("", Depth::Rgb, |_| Opening::Review(Box::new(game)));
    player
        .press("Right Right Right Right b")
        .sees("assisted  3 digs");
    assert_eq!(
        player
            .app
            .context
            .store
            .resume_latest(&mut Vec::new())
            .err()
            .map(|fault| fault.to_string().contains("another copy")),
        Some(true)
    );
}

#[test]
fn animations_end_by_themselves_and_can_be_switched_off() {
    for (animations, least_frames, most_frames) in [(true, 2, 12), (false, 0, 0)] {
        let mut player = Player::with(
            &format!("[ui]\nanimations = {animations}"),
            Depth::Rgb,
            game(first_game()),
        );
        player.press("Enter");
        let mut frames = 0;
        while let Some(due) = player.app.next_due() {
            player.app.context.now = due;
            player.draw(80, 24);
            frames += 1;
        }
        assert!((least_frames..=most_frames).contains(&frames));
    }
}

#[test]
fn an_unchanged_screen_sends_nothing_and_a_cursor_move_little() {
    let mut player = Player::in_game(first_game());
    player.screen();
    assert_eq!(player.sent, b"");
    assert!(player.press("d").sent.len() <= 600);
}

#[test]
fn wide_and_combining_names_leave_every_frame_in_place() {
    let mut session = start(games()[1], "sandbox", 0);
    for command in [
        "insert 3 1 虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎虎",
        "insert 4 2 \u{301}e\u{301}\u{301}\x1b[2J\u{202e}x",
    ] {
        session.play(command).unwrap();
    }
    let mut player = Player::in_game(session);
    player.press("Enter Esc g Esc");
    for row in 2..19 {
        let edge = player.terminal.screen().cell(row, 79).unwrap().contents();
        assert!("│╮╯".contains(edge) && !edge.is_empty(), "row {row}");
    }
}

fn any_input() -> impl Strategy<Value = Input> {
    let named = "Up Down Left Right Enter Enter Enter Enter Space Esc Tab Backspace Delete Home End PageUp PageDown".split(' ');
    // 4 would write a file, and a paste can name one anywhere.
    let keys = named.filter_map(Key::parse).chain(
        "wasdgtoo?112335ynrvmpbiefxuc,B7虎\u{301}"
            .chars()
            .map(Key::Char),
    );
    prop_oneof![
        20 => proptest::sample::select(Vec::from_iter(keys)).prop_map(Input::Key),
        3 => (0..90_u16, 0..30_u16).prop_map(|place| Input::ButtonDown(MouseButton::Choosing, place.into())),
        1 => (0..90_u16, 0..30_u16).prop_map(|place| Input::ButtonDown(MouseButton::Marking, place.into())),
        1 => (0..90_u16, 0..30_u16).prop_map(|place| Input::Drag(place.into())),
        1 => proptest::sample::select(Direction::ALL.to_vec()).prop_map(Input::Wheel),
        1 => any::<String>().prop_map(Input::Paste),
    ]
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn random_input_and_resizes_never_panic(
        (own, mode) in proptest::sample::select(all_modes()),
        (seed, commands) in (any::<u64>(), 0..150_usize),
        ascii: bool,
        steps in proptest::collection::vec((any_input(), proptest::option::weighted(0.1, (40..130_u16, 10..50_u16))), 150),
    ) {
        let session = play_at_random(start(own, mode.name, seed), seed, commands);
        let mut player = Player::with(&format!("[ui]\nascii = {ascii}"), Depth::Indexed, game(session));
        let mut size = (80, 24);
        for (input, resize) in steps {
            size = resize.unwrap_or(size);
            player.app.context.now += Duration::from_millis(800);
            let would_write_a_file = player.terminal.screen().contents().contains("Save this");
            let input = if would_write_a_file { Input::Key(Key::Esc) } else { input };
            player.app.handle(input.clone());
            if let Input::ButtonDown(MouseButton::Choosing, place) = input {
                player.app.handle(Input::ButtonUp(place));
            }
            player.draw(size.0, size.1);
            prop_assert!(player.sent.is_ascii() || !player.app.context.config().ascii);
        }
    }
}

/// The program has no way to make it panic, so this test runs itself as one that does.
#[cfg(unix)]
#[test]
fn a_panic_on_any_thread_restores_the_terminal() {
    use std::io::Read;
    const ROLE: &str = "ARCADE_TEST_PANIC";
    if std::env::var_os(ROLE).is_some() {
        crate::tui::system::terminal::restore_on_panic();
        crate::tui::system::terminal::enter().unwrap();
        crate::tui::system::terminal::use_mouse(true).unwrap();
        std::thread::spawn(|| panic!("on purpose")).join().unwrap();
    }
    let pty = portable_pty::native_pty_system()
        .openpty(Default::default())
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_on_any_thread"]);
    command.env(ROLE, "1");
    command.env("RUST_BACKTRACE", "0");
    let before = pty.master.get_termios();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    let _ = pty
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut output);
    assert_eq!(child.wait().unwrap().exit_code(), 1);

    let mut terminal = vt100::Parser::default();
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(screen.contents().contains("on purpose"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert_eq!(
        (screen.mouse_protocol_mode(), pty.master.get_termios()),
        (vt100::MouseProtocolMode::None, before)
    );
}
