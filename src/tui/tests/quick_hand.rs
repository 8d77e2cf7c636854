//! Marking many cells of a paper puzzle with few keys.

use super::Player;
use crate::config::keys::Key;
use crate::engine::game::Session;
use crate::tests::logic::{dealt, loaded};
use crate::tui::input::Input;

const FOUR_HABITATS: &str = "AABB\nAABB\nCCDD\nCDDD\n";

impl Player {
    fn shift(&mut self, arrows: &[Key]) -> &mut Self {
        for arrow in arrows {
            self.after(100, Input::Key(arrow.shifted()));
        }
        self
    }

    /// The rows of the saved game, as JSON spells them.
    fn rows(&self) -> Vec<String> {
        let saved = self.app.context.store.saved(&mut Vec::new());
        let record = crate::store::read_record(&saved[0].path, &mut Vec::new()).unwrap();
        rows_of(&record.session)
    }
}

fn rows_of(session: &Session) -> Vec<String> {
    serde_json::from_value(session.json()["board"].clone()).unwrap()
}

#[test]
fn a_run_takes_a_key_a_cell_with_shift_or_without() {
    let mut shifted = Player::in_game(dealt("habitats", 1, 0));
    shifted.shift(&[Key::Right, Key::Right, Key::Down]);
    shifted.press("Down Down");
    assert_eq!(shifted.rows()[..3], ["---..", "..-..", "....."]);

    for end in ["m", "Esc", "e x"] {
        let mut latched = Player::in_game(dealt("habitats", 1, 0));
        latched.press("m d Right s").sees("Marking a run");
        assert!(!latched.press(end).sees("JUNGLE").contains("Marking a run"));
        assert_eq!(latched.press("Down Down").rows(), shifted.rows());
    }
}

#[test]
fn a_run_passes_over_marks_and_one_from_a_ship_lengthens_it() {
    let mut player = Player::in_game(dealt("habitats", 1, 0));
    player.press("Right Enter Right x Home m End");
    assert_eq!(player.rows()[0], "-X---");

    let mut player = Player::in_game(dealt("solitaire", 2, 0));
    player.press("Down Down").shift(&[Key::Right, Key::Right]);
    assert!(player.rows()[2].starts_with("XXX."));
    player.press("Right").shift(&[Key::Right]);
    assert!(player.rows()[2].starts_with("XXX--"));
}

#[test]
fn shift_with_an_arrow_only_moves_where_a_mark_could_cost_a_life() {
    let mut player = Player::in_game(dealt("survey", 3, 1));
    player.press("PageDown").shift(&[Key::Up]).sees("At G1");
    assert!(player.app.context.store.saved(&mut Vec::new()).is_empty());
}

#[test]
fn a_line_key_crosses_out_the_rest_of_a_line_in_one_move() {
    let mut player = Player::in_game(dealt("solitaire", 2, 0));
    assert!(player.press("Down Down -").rows()[2].starts_with("X-----"));
    assert!(player.press("u").rows()[2].starts_with("X.."));
    let rows = player.press("Home Right |").rows();
    assert!(rows.iter().all(|row| &row[1..2] != "."), "{rows:?}");
}

#[test]
fn a_line_key_spares_the_cursors_habitat_until_the_line_is_done() {
    let start = || Player::in_game(loaded("habitats", FOUR_HABITATS).unwrap());
    let mut player = start();
    assert_eq!(player.press("-").rows()[..2], ["..--", "...."]);
    assert_eq!(player.press("-").rows()[..2], ["..--", "--.."]);
    player.press("-").sees("Nothing there is left to mark.");
    assert_eq!(start().press("|").rows(), ["....", "....", "-...", "-..."]);
    assert_eq!(start().press("Enter -").rows()[..2], ["X---", "...."]);
}

#[test]
fn a_level_3_habitats_is_solved_in_under_60_keys() {
    let keys = "End Left Left PageDown - Up - Up - Home Right Up Enter End Left Up - Home Up - \
        Enter PageDown Right Right Enter Right Right Up m Right - Right Enter Left Up Up Up Enter \
        End PageUp Down Enter Left Left Left PageDown Up Up Enter Left PageUp Enter";
    assert!(keys.split_whitespace().count() < 60);
    let mut player = Player::in_game(dealt("habitats", 3, 9));
    player.press(keys).sees("★ clean");
}
