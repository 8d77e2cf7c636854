//! The board to think on: pencil marks, bookkeeping and art.

use super::*;
use crate::store::read_record;

fn lettered(session: Session) -> Player {
    Player::with("", Depth::None, game(session))
}

#[test]
fn marks_are_saved_with_the_game_and_are_neither_moves_nor_assistance() {
    let mut player = lettered(first_game());
    player.press("f d x d x u").sees("F   ---");
    player.press("Esc Enter").sees("0 digs");
    assert!(!player.sees("[ F ] ---   ~").contains("assisted  "));
    assert!(!player.press("u u").screen().contains(" F "));

    let saved = &player.app.context.store.saved(&mut Vec::new())[0];
    let record = read_record(&saved.path, &mut Vec::new()).unwrap();
    assert_eq!(
        (record.session.move_count(), record.tags.assistance.len()),
        (0, 0)
    );
}

#[test]
fn a_clue_is_restated_and_crosses_out_what_it_alone_clears() {
    let mut player = lettered(start(games()[2], "fleet", 4));
    player.press("g 2,2 Enter").sees("The nearest ship afloat");
    assert_eq!(
        player
            .press("c")
            .sees("Crossed out 4 cells")
            .matches("---")
            .count(),
        4
    );
    assert!(!player.press("u").screen().contains("---"));

    let mut off = Player::with(
        "[ui]\nbookkeeping = false",
        Depth::None,
        game(start(games()[2], "fleet", 4)),
    );
    assert!(
        !off.press("g 2,2 Enter c")
            .sees("switched off")
            .contains("The nearest")
    );
}

#[test]
fn a_second_shot_at_a_cell_keeps_the_first_reading() {
    let mut player = lettered(start(games()[2], "warmer", 1));
    let first = player
        .press("Enter d Enter")
        .screen()
        .lines()
        .nth(1)
        .unwrap()[..14]
        .to_owned();
    assert!(first.contains(['+', '-']));
    assert!(player.press("Enter").sees("same").contains(&first));
}

#[test]
fn the_board_shows_where_a_pirate_was_last_seen_and_how_long_ago() {
    let mut player = lettered(first_game());
    player
        .press("g B2 Enter g E5 Enter g I1 Enter")
        .sees("p1 last seen");
    player
        .press("Up Up Up Right Right Right Right Right")
        .sees("Pirate at F6");
}

#[test]
fn someone_who_walks_marks_with_a_pencil_that_takes_no_step() {
    let mut player = lettered(start(games()[1], "expedition", 1));
    player.press("f d d s f Enter").sees("F");
    player.sees("0 steps");
    assert!(player.press("s").sees("1 step,").contains(" · "));
}

#[test]
fn art_needs_colours_and_blocks_and_falls_back_to_letters() {
    let has_art = |config, depth| {
        Player::with(config, depth, game(first_game()))
            .screen()
            .contains('▀')
    };
    assert!(has_art("", Depth::Rgb) && has_art("[ui]\ntheme = 'contrast'", Depth::Indexed));
    assert!(!has_art("", Depth::Sixteen) && !has_art("[ui]\ntheme = 'mono'", Depth::Rgb));
    assert!(
        !Player::with("[ui]\nascii = true", Depth::Rgb, game(first_game()))
            .screen()
            .contains("##")
    );
}

#[test]
fn the_cursor_over_art_has_its_themes_colour() {
    let cursor = |theme: &str, session| {
        let mut player = Player::with(
            &format!("[ui]\ntheme = '{theme}'"),
            Depth::Rgb,
            game(session),
        );
        let bracket = player.find("[");
        player.snapshot(80, 24).buffer()[bracket].bg.to_string()
    };
    let at_sea = || start(games()[2], "fleet", 1);
    assert_eq!(
        [cursor("dark", first_game()), cursor("dark", at_sea())],
        ["#141C4F", "#FFE14D"]
    );
    assert_eq!(
        [
            cursor("contrast", first_game()),
            cursor("contrast", at_sea())
        ],
        ["#000000", "#F0E442"]
    );
}

#[test]
fn the_page_remembers_the_mode_and_a_win_suggests_the_next() {
    let mut player = Player::at_menu();
    let screen = player
        .press("1 Down Down Right Enter Enter Esc 1")
        .sees("▶ With a lookout");
    assert!(screen.contains("◂ fair ▸"));
    Player::in_game(follow_hints(start(games()[0], "easy", 1))).sees("Next: fair");
}

#[test]
fn the_cost_of_help_is_told_only_with_the_first_hint() {
    let mut player = Player::in_game(first_game());
    for (keys, is_told) in [
        ("Right", false),
        ("Enter", false),
        ("t", true),
        ("Enter", false),
        ("t", false),
    ] {
        assert_eq!(
            player.press(keys).screen().contains("sets no best"),
            is_told
        );
    }
}

#[test]
fn a_status_says_what_each_of_its_figures_counts() {
    Player::in_game(first_game())
        .press("Enter")
        .sees("1 dig, 5 to find");
    assert_eq!(start(games()[2], "fleet", 1).progress(), "0 of 11 shots");
}

#[test]
fn the_sandbox_browses_for_a_world_and_tells_its_animals_apart() {
    let mut player = lettered(start(games()[1], "sandbox", 0));
    let folder = player.home.path().to_string_lossy().into_owned();
    let world = "rows = 2\ncols = 2\nanimal = [{ name = 'Tiger', row = 0, col = 1 }, { name = 'Toucan', row = 1, col = 1 }]";
    std::fs::write(player.home.path().join("pair.toml"), world).unwrap();
    player
        .press("5")
        .after(1000, Input::Paste(folder))
        .press("Enter")
        .sees("pair.toml");
    let screen = player.press("Tab Enter").sees("with 2 animals");
    assert!(screen.contains(" Ti ") && screen.contains(" To "));
    player.press("3 d s").sees("That was the last one.");
}

#[test]
fn an_expedition_tells_what_is_heard_and_sorts_without_offering_to() {
    let mut player = lettered(start(games()[1], "expedition", 1));
    let screen = player.press("s Enter").sees("Give up");
    assert!(screen.contains("You hear") && !screen.contains(":(") && !screen.contains("Sort"));
    player.press("Esc n").sees("Sorted.");
}

#[test]
fn the_sandbox_inserts_and_removes_at_the_cursor() {
    let mut player = lettered(start(games()[1], "sandbox", 0));
    player.press("Down 1").sees("It goes at (1,0).");
    player.press("Emu Enter 1").sees("already occupied by Emu");
    player.press("Right 2").sees("(1,1) is empty");
    player.press("Left 2").sees("Removed Emu from (1,0).");
}

#[test]
fn the_fleet_dims_what_a_reading_rules_out() {
    let dots = |config| {
        let mut player = Player::with(config, Depth::None, game(start(games()[2], "fleet", 4)));
        player
            .press("g 2,2 Enter")
            .sees("2 steps")
            .matches("  ·  ")
            .count()
    };
    assert_eq!([dots(""), dots("[ui]\nbookkeeping = false")], [4, 0]);
}

#[test]
fn an_expeditions_legend_has_letters_only_where_the_board_has() {
    let expedition = || start(games()[1], "expedition", 1);
    lettered(expedition()).sees("# water");
    assert!(
        !Player::in_game(expedition())
            .sees("water")
            .contains(['#', '*'])
    );
}

#[test]
fn a_large_tile_has_its_clue_in_pixels() {
    let mut player = Player::with(
        "[ui]\nanimations = false",
        Depth::Rgb,
        game(start(games()[2], "classic", 5)),
    );
    player.press("Enter Right");
    let count = |screen: String| screen.replace("Miss", "").matches('M').count();
    assert_eq!(count(player.screen()) - count(player.draw(200, 55)), 1);
}

#[test]
fn a_mistake_in_a_warm_up_is_unlike_a_clue_and_is_in_a_legend() {
    let board = crate::tests::drawn(games()[0], "? . . .\n. * . .\n. . ? .\n. . . .").unwrap();
    let mut player = lettered(board);
    assert!(!player.screen().contains('!'));
    let screen = player.press("g D4 Enter").sees("C! your mistake");
    assert_eq!(screen.matches('!').count(), 2);
}

#[test]
fn no_miss_of_the_original_battleship_lights_or_crosses_out_anything() {
    for shot in ["0,0", "4,4", "9,0"] {
        let mut session = start(games()[2], "classic", 1);
        session.play(shot).unwrap();
        let clue = session.reminder(session.parse_cell(shot).unwrap()).unwrap();
        assert_eq!((clue.lit, clue.cleared), (vec![], vec![]));
    }
}

#[test]
fn no_clue_of_any_mode_lights_just_one_cell() {
    for (own, mode) in all_modes() {
        for seed in 0..8 {
            let session = play_at_random(start(own, mode.name, seed), seed, 6);
            let mut clues = session
                .size()
                .cells()
                .filter_map(|cell| session.reminder(cell));
            assert!(clues.all(|clue| clue.lit.len() != 1), "{}", mode.name);
        }
    }
}

#[test]
fn the_glow_of_a_warmer_shot_leaves_out_what_another_has_ruled_out() {
    let mut session = start(games()[2], "warmer", 1);
    for shot in ["4,2", "4,7", "5,7"] {
        session.play(shot).unwrap();
    }
    let lit = session
        .reminder(session.parse_cell("5,7").unwrap())
        .unwrap()
        .lit;
    assert!(lit.len() == 24 && lit.iter().all(|cell| cell.row >= 5 && cell.col >= 5));
}

#[test]
fn the_footer_leaves_out_a_key_until_it_can_do_something_but_the_help_has_it() {
    for (own, mode) in [(games()[0], "classic"), (games()[1], "habitats")] {
        let mut player = lettered(start(own, mode, 1));
        assert!(!player.draw(160, 48).contains("u undo"));
        assert!(player.press("? End").screen().contains("undo"));
        assert!(player.press("Esc x").draw(160, 48).contains("u undo"));
    }
}

#[test]
fn the_move_count_shows_at_every_size() {
    let mut player = Player::in_game(first_game());
    player.press("Enter");
    for (width, height) in [(60, 16), (80, 24), (100, 30), (160, 48), (200, 60)] {
        assert!(player.draw(width, height).contains("1 dig, 5 to find"));
    }
}

#[test]
fn no_letter_covers_a_small_sprite() {
    let mut player = Player::in_game(start(games()[0], "fair", 2));
    let screen = player.press("g I9 Enter n").sees("Game over");
    assert!(!screen.contains('X') && !screen.contains("P "), "{screen}");
}

#[test]
fn the_sandbox_has_its_whole_welcome_and_a_menu_that_stays_put_on_the_smallest_screen() {
    let mut player = Player::in_game(start(games()[1], "sandbox", 1));
    let screen = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
    assert!(
        screen.contains("observe.") && screen.contains("6 Scatter"),
        "{screen}"
    );
    player
        .press("Right 1 tig")
        .sees("These have pictures: Tiger");
    player.press("er Enter 3");
    for step in ["d", "d", "a", "s"] {
        player.press(step);
        for (width, height) in [(LEAST_WIDTH, LEAST_HEIGHT), (80, 24)] {
            let screen = player.draw(width, height);
            assert!(
                screen.lines().nth(1).unwrap().contains("Menu") && screen.contains("E Exit"),
                "{screen}"
            );
        }
    }
}

#[test]
fn a_clue_still_crosses_out_its_own_share_when_all_of_them_leave_one_cell() {
    let mut session = start(games()[2], "warmer", 1);
    for shot in ["2,4", "5,7", "7,5", "7,9", "9,7"] {
        session.play(shot).unwrap();
    }
    let clue = session
        .reminder(session.parse_cell("5,7").unwrap())
        .unwrap();
    assert_eq!((clue.lit.len(), clue.cleared.len()), (0, 67));
}
