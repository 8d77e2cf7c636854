//! Choosing a game and a mode.

use super::*;
use crate::engine::game::NamedBoard;
use crate::tests::home::play_well;
use crate::tests::logic::dealt;

#[test]
fn the_modes_come_in_three_groups_with_the_original_first_at_its_configured_size() {
    let mut player = Player::with("[treasure]\nrows = 6", Depth::None, |_| Opening::Menu);
    let screen = player.press("Enter").sees("6×9 from config.toml");
    let list = screen
        .lines()
        .skip(1)
        .flat_map(|line| line.split(['│', '╭', '╰']).next());
    let words = Vec::from_iter(list.flat_map(str::split_whitespace)).join(" ");
    let expected = "The original ▶ classic 6×9 Logic: never a guess survey puzzle a warm-up Skill and luck easy fair hard expert";
    assert!(words.starts_with(expected), "{words}");
    player.press("Enter").sees("classic · 6×9");
}

#[test]
fn every_mode_has_a_picture_and_all_its_words_fit_the_smallest_screen() {
    for (number, game) in (1..).zip(games()).filter(|(_, game)| game.has_choices()) {
        let mut player = Player::at_menu();
        player.app.context.games = crate::catalog::cards();
        player.press(&number.to_string());
        for mode in game.modes_by_group() {
            assert!(crate::tui::controls::sample::Sample::of(game, mode).is_some());
            player.reads_at_the_smallest_size(mode.summary);
            player.reads_at_the_smallest_size("Not played yet");
            player.press("Down");
        }
    }
}

#[test]
fn a_level_is_chosen_by_arrow_digit_or_click_and_a_size_is_kept_on_the_way_back() {
    let mut player = Player::at_menu();
    player
        .press("2 Down Right")
        .sees("7×7 · two clues at a time");
    player.press("4").sees("9×9 · counting");
    player.click(" 3 ").sees("◂3▸");
    player.press("Tab Down 6 Esc").sees("6×6");
    player.press("Up Down Enter").sees("level 3 · 6×6");
}

#[test]
fn a_player_who_returns_is_one_key_from_what_they_played_last() {
    let mut player = Player::at_menu();
    player.press("2 Down 2 Enter x").relaunch(Opening::Menu);
    player.sees("▶ Continue   habitats, 0 of 7");
    player.press("Enter").sees("habitats · level 2");

    player.relaunch(Opening::Menu);
    let store = player.app.context.store.clone();
    play_well(store.resume_latest(&mut Vec::new()).unwrap(), 200);
    player
        .relaunch(Opening::Menu)
        .sees("▶ Play again habitats, level 2");
    player.press("Enter").sees("habitats · level 2");

    let voyage = crate::catalog::voyages()[2];
    play_well(
        store
            .open(NamedBoard::Island(voyage, &voyage.islands()[0]))
            .unwrap(),
        200,
    );
    player
        .relaunch(Opening::Menu)
        .sees("▶ Play next  solitaire island 2");
    player.press("Enter").sees("2 · Bow and Stern");

    let yesterday = NamedBoard::Daily(voyage.game, voyage.mode, store.clock.today());
    play_well(store.open(yesterday).unwrap(), 200);
    player.time.set("2026-06-16T09:00", 0);
    player
        .relaunch(Opening::Menu)
        .press("Enter")
        .sees("level 2 · daily 2026-06-16");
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
    player
        .relaunch(Opening::Menu)
        .sees("▶ Play next  habitats, level 2");
    player.press("Enter").sees("habitats · level 2");
}
