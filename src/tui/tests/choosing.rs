//! Choosing a game and a mode.

use super::*;
use crate::engine::game::{ModeGroup, NamedBoard};
use crate::tests::home::play_well;
use crate::tests::logic::dealt;

#[test]
fn the_menu_has_the_games_the_tour_and_today_and_continue_only_when_it_can() {
    let mut player = Player::at_menu();
    let screen = player.sees("Learn");
    for absent in ["Continue", "Saved", "code", "Not played"] {
        assert!(!screen.contains(absent), "{screen}");
    }
    player.press("0").sees("Play a shared board");
    player.press("Esc ?").sees("type its code here");
}

#[test]
fn continue_resumes_one_game_and_lists_several() {
    let mut player = Player::at_menu();
    player.press("2 End Up 2 Enter x").relaunch(Opening::Menu);
    player.sees("▶ Continue  habitats, 0 of 7");
    player.press("Enter").sees("habitats · level 2");
    player.press("Esc 3 Enter Enter").relaunch(Opening::Menu);
    player
        .press("3")
        .sees("Your unfinished game is under Continue");
    player
        .relaunch(Opening::Menu)
        .sees("▶ Continue  Battleship and 1 more");
    player.press("Enter").sees("2 unfinished");
    player.press("Delete y Esc Delete").sees("1 unfinished");
    assert!(
        !player
            .press("Delete y Esc")
            .sees("▶ 1 Treasure")
            .contains("Continue")
    );
}

#[test]
fn a_page_has_three_rows_with_the_original_first_at_its_configured_size() {
    let mut player = Player::with("[treasure]\nrows = 6", Depth::None, |_| Opening::Menu);
    let screen = player.press("Enter").sees("Rows    ◂ 6 ▸");
    let titles = screen.lines().filter(|line| line.contains('╭'));
    assert_eq!(
        Vec::from_iter(titles.map(|line| line.trim_matches([' ', '╭', '─', '╮']))),
        [
            "▶ The original",
            "With a lookout",
            "Survey · a Minesweeper with no guessing"
        ]
    );
    player.press("Enter").sees("classic · 6×9");
}

#[test]
fn every_mode_has_a_picture_and_is_reached_from_its_page_at_the_smallest_size() {
    for (number, game) in (1..).zip(games()).filter(|(_, game)| game.has_choices()) {
        let mut player = Player::at_menu();
        player.app.context.games = crate::catalog::cards();
        player.press(&number.to_string());
        let mut seen = String::new();
        for keys in [
            "Right Left",
            "Down",
            "Down",
            "Right",
            "Right",
            "Right",
            "Down",
            "Right",
        ] {
            seen += &player.press(keys).draw(LEAST_WIDTH, LEAST_HEIGHT);
        }
        for mode in game.modes_by_group() {
            assert!(crate::tui::controls::sample::Sample::of(game, mode).is_some());
            assert!(
                seen.contains(mode.summary) || mode.group == ModeGroup::WarmUp,
                "{}",
                mode.name
            );
        }
    }
    Player::at_menu()
        .press("1")
        .click("More")
        .click("Warm-up")
        .click("Start")
        .sees("puzzle · level 1");
}

#[test]
fn a_level_is_chosen_by_arrow_digit_or_click_and_a_size_is_kept_on_the_way_back() {
    let mut player = Player::at_menu();
    player
        .press("2 End Up Right")
        .sees("7×7 · two clues at a time");
    player.press("4 9").sees("9×9 · counting");
    player.click("◂ 4").sees("◂ 3 ▸");
    player.press("Tab Down 6 Esc").sees("6×6");
    player.press("Up Down Enter").sees("level 3 · 6×6");
}

#[test]
fn the_originals_size_is_kept_for_next_time_until_the_config_changes() {
    let mut player = Player::at_menu();
    player.press("3 12 Down Left Esc").relaunch(Opening::Menu);
    player.press("3 Enter").sees("classic · 12×9");
    // A size that cannot be played is not kept.
    player.press("Esc 3 150 Enter").sees("cannot be");
    player.press("Esc 3").sees("◂ 12 ▸");
    player.press("Esc");
    assert!(!player.home.path().join("config.toml").exists());
    player.app.context.file.config =
        Config::parse("[battleship]\nrows = 4", &mut Vec::new()).unwrap();
    player.press("3 Enter").sees("classic · 4×10");
}

#[test]
fn the_third_clean_win_selects_the_next_level_even_after_a_daily_of_that_level() {
    let mut player = Player::at_menu();
    let (game, mode) = crate::catalog::daily_puzzles()[1];
    let tuesday = NamedBoard::Daily(game, mode, jiff::civil::date(2026, 6, 9));
    play_well(player.app.context.store.open(tuesday).unwrap(), 200);
    for (seed, selected) in [
        (1, "▶ Next puzzle"),
        (2, "▶ Next puzzle"),
        (3, "▶ On to level 2"),
    ] {
        let game = player
            .app
            .context
            .store
            .begin(Record::new(dealt("habitats", 1, seed)));
        player.open(play_well(game, 200)).sees(selected);
    }
    player.press("Enter").sees("habitats · level 2");
}

#[test]
fn a_card_keeps_its_best_after_a_loss_in_another_mode() {
    let mut player = Player::at_menu();
    let lost = play_at_random(start(games()[2], "runner", 1), 1, 100);
    for session in [follow_hints(start(games()[2], "classic", 2)), lost] {
        player
            .app
            .context
            .store
            .begin(Record::new(session))
            .save_now();
    }
    player.relaunch(Opening::Menu).sees("Best: 2 shots");
}
