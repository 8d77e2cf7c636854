//! No screen cuts a word, at any size.

use std::collections::BTreeSet;

use super::screens::SCREENS;
use super::*;
use crate::engine::game::SetupDraft;

/// Every screen shows all of its words at this size.
const LARGE: (u16, u16) = (200, 90);

/// The words of the notes which say that something is out of view.
const ONLY_WHEN_SMALL: &str = "more shows it all";

/// Boards are made of single letters, so one counts as a word only if it is small, and only together
/// with the word before it. The large screen gives every pair, for those to be compared with.
fn words_at(player: &mut Player, width: u16, height: u16) -> BTreeSet<String> {
    let screen = player.snapshot(width, height).to_string();
    let mut found = BTreeSet::new();
    for run in screen.split(|letter: char| !letter.is_alphabetic() && letter != ' ') {
        let mut before = "";
        for word in run.split(' ') {
            if word.len() > 1 {
                found.insert(word.to_lowercase());
            }
            let is_small_letter = matches!(word.as_bytes(), [b'a'..=b'z']);
            if before.len() > 1 && (is_small_letter || width == LARGE.0) {
                found.insert(format!("{before} {word}").to_lowercase());
            }
            before = word;
        }
    }
    found
}

/// A word is cut if a large screen lacks it, but has a longer one that starts or ends with it.
fn assert_no_word_is_cut(player: &mut Player) {
    player.screen();
    let mut whole = words_at(player, LARGE.0, LARGE.1);
    whole.extend(ONLY_WHEN_SMALL.split(' ').map(String::from));
    let is_cut = |word: &&String| {
        let is_longer = |other: &String| other.starts_with(*word) || other.ends_with(*word);
        !whole.contains(*word) && whole.iter().any(is_longer)
    };
    for width in (LEAST_WIDTH..=82).chain([90, 101, 112]) {
        for height in [LEAST_HEIGHT, 19, 24, 33] {
            let words = words_at(player, width, height);
            if let Some(cut) = words.iter().find(is_cut) {
                panic!("{cut:?} is cut:\n{}", player.snapshot(width, height));
            }
        }
    }
}

#[test]
fn no_screen_cuts_a_word() {
    for (keys, _) in SCREENS {
        assert_no_word_is_cut(Player::at_menu().press(keys));
    }
}

#[test]
fn no_mode_cuts_a_word_in_play_or_afterwards() {
    let mut player = Player::at_menu();
    for (own, mode) in all_modes() {
        let store = player.app.context.store.clone();
        let begin = |session| store.begin(Record::new(session));
        player.open(begin(play_at_random(start(own, mode.name, 1), 1, 3)));
        assert_no_word_is_cut(player.press("t t"));

        let ended = if mode.levels.is_some() {
            follow_hints(start(own, mode.name, 2))
        } else {
            play_at_random(start(own, mode.name, 2), 2, 900)
        };
        let mut ended = begin(ended);
        ended.save_now();
        assert_no_word_is_cut(player.open(ended));
        for keys in ["r", "Right", "e"] {
            assert_no_word_is_cut(player.press(keys));
        }
    }
    // By now every list has rows.
    for label in [
        "Today",
        "Continue",
        "Records",
        "1 Treasure",
        "2 Jungle",
        "3 Battleship",
    ] {
        assert_no_word_is_cut(player.relaunch(Opening::Menu));
        assert_no_word_is_cut(player.click(label));
        for keys in ["Right", "Right", "Right", "Down", "Down"] {
            assert_no_word_is_cut(player.press(keys));
        }
    }
}

#[test]
fn a_hint_that_is_too_long_for_its_card_is_whole_in_the_help() {
    let draft = SetupDraft::standard(games()[0], games()[0].mode("puzzle").unwrap(), Some(5));
    let mut player = Player::in_game(draft.start(24).unwrap());
    player.press("t t");
    assert!(
        player
            .draw(LEAST_WIDTH, LEAST_HEIGHT)
            .contains("? shows it all")
    );
    player.app.handle(Input::Key(Key::Char('?')));
    assert!(player.draw(LEAST_WIDTH, LEAST_HEIGHT).contains("That "));
}
