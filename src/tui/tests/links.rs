//! Pasting a link or a grid at the menu, and passing a puzzle on.

use super::*;
use crate::tui::input::unmarked_paste;

const LINK: &str = "https://puzz.link/p?starbattle/4/4/1/028vs0";
const GRID: &str = "AAAA\nBBBB\nCCCD\nCCCD\n";

fn pasting(text: &str) -> Player {
    let mut player = Player::at_menu();
    player.after(1000, Input::Paste(text.into())).press("Enter");
    player
}

#[test]
fn a_pasted_link_or_grid_opens_and_its_help_and_result_give_the_link() {
    for text in [format!("Try {LINK}!"), GRID.into()] {
        let mut player = pasting(&text);
        player.sees("habitats · 4×4");
        player.press("? c").sees(LINK);
        assert_eq!(player.app.context.to_copy.take().as_deref(), Some(LINK));

        player.press("Esc d d Enter s a a Enter s d d d Enter s a a Enter c");
        let result = player.app.context.to_copy.take().unwrap();
        assert!(
            result.contains("solved") && result.ends_with(&format!("\n{LINK}")),
            "{result}"
        );
        pasting(&result).sees("habitats · 4×4");
    }
}

#[test]
fn a_paste_keeps_its_lines_and_spaces() {
    let sea =
        "    1 1 0 2\n3 . . . . .\n0 . . ~ . .\n2 . . . . ^\n1 . . . . .\n0 . . . . .\nfleet 3 2 1";
    pasting(sea).press("? c").sees("battleship/5/5/g110230210");
}

#[test]
fn a_faulty_grid_is_shown_and_another_paste_replaces_it() {
    let mut player = pasting("1111\n2222\n3333\n4444");
    assert!(player.sees("It was read as:").contains("  DDDD"));
    player
        .after(1000, Input::Paste(GRID.into()))
        .press("Enter")
        .sees("habitats · 4×4");
}

#[test]
fn keys_that_spell_a_grid_are_a_paste_only_where_one_can_open() {
    let is_a_paste = |text: &str, takes_a_grid| {
        let key = |c| Input::Key(if c == '\n' { Key::Enter } else { Key::Char(c) });
        unmarked_paste(&Vec::from_iter(text.chars().map(key)), takes_a_grid).is_some()
    };
    assert!(is_a_paste(LINK, false) && is_a_paste(GRID, true));
    assert!(!is_a_paste(GRID, false) && !is_a_paste("wwwwaaaasssdsssd", true));
}
