//! Choosing a game and a mode.

use super::*;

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
    for (number, game) in (1..).zip(games()) {
        let mut player = Player::at_menu();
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
