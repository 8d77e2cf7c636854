//! Clicks and drags.

use super::*;

impl Player {
    pub(super) fn drag(&mut self, button: MouseButton, from: Position, to: Position) -> &mut Self {
        self.after(1000, Input::ButtonDown(button, from))
            .after(10, Input::Drag(to))
            .after(10, Input::ButtonUp(to))
    }

    fn crosses(&mut self) -> usize {
        self.screen().matches("---").count()
    }
}

/// A game in letter tiles, and where its cells A1, A2 and A9 are.
fn first_row() -> (Player, [Position; 3]) {
    let mut player = Player::with("[ui]\nascii = true", Depth::Rgb, game(first_game()));
    let Position { x, y } = player.find("[ ~ ]");
    let places = [0, 1, 8].map(|col| Position::new(x + 5 * col, y));
    (player, places)
}

#[test]
fn a_click_plays_on_release_unless_it_has_slid_off() {
    let (mut player, [a1, a2, _]) = first_row();
    player.drag(MouseButton::Choosing, a1, a2).sees("0 digs");
    let footer_key = player.find("Enter dig");
    player
        .drag(MouseButton::Choosing, footer_key, a1)
        .sees("0 digs");
    player.after(10, Input::ButtonUp(a1)).sees("0 digs");
    player.after(10, Input::ButtonDown(MouseButton::Choosing, a2));
    player.sees("0 digs");
    let further_in = Position::new(a2.x + 2, a2.y);
    player
        .after(10, Input::ButtonUp(further_in))
        .sees("No treasure next to A2");
}

#[test]
fn a_marking_click_cycles_through_the_marks() {
    let (mut player, [a1, ..]) = first_row();
    for tile in ["[ F ]", "[---]", "[ ~ ]"] {
        player.drag(MouseButton::Marking, a1, a1).sees(tile);
    }
}

#[test]
fn a_drag_crosses_out_every_cell_on_its_way_as_one_stroke() {
    let (mut player, [a1, a2, a9]) = first_row();
    let none = player.press("d f").crosses();
    player.after(10, Input::ButtonDown(MouseButton::Marking, a1));
    assert_eq!(player.after(10, Input::Drag(a9)).crosses(), none + 8);
    assert_eq!(player.after(10, Input::ButtonUp(a9)).crosses(), none + 8);
    player.sees("[ F ]");

    assert_eq!(
        player.drag(MouseButton::Marking, a9, a2).crosses(),
        none + 1
    );
    assert_eq!(player.press("u").crosses(), none + 8);
    assert_eq!(player.press("u").crosses(), none);
}

#[test]
fn a_key_ends_a_drag_and_cancels_a_click() {
    let (mut player, [a1, a2, _]) = first_row();
    player.after(10, Input::ButtonDown(MouseButton::Choosing, a1));
    player
        .press("s")
        .after(10, Input::ButtonUp(a1))
        .sees("0 digs");
    player.after(10, Input::ButtonDown(MouseButton::Marking, a1));
    player
        .after(10, Input::Drag(a2))
        .press("u")
        .sees("on 2 cells");
}

#[test]
fn a_double_click_acts_once() {
    let mut player = Player::at_menu();
    let button = player.press("3").find("Find the ship");
    player
        .click_after(1000, button)
        .click_after(400, button)
        .sees("No shots yet");

    let mut player = fleet();
    let cell = Position::new(20, 10);
    player
        .click_after(1000, cell)
        .click_after(100, cell)
        .sees("10 shots left");
    player
        .click_after(100, Position::new(30, 10))
        .sees("9 shots left");
    player.click_after(100, cell).sees("8 shots left");
}

#[test]
fn the_click_that_focuses_the_window_or_hits_a_warning_plays_nothing() {
    let cell = Position::new(20, 20);
    let mut player = fleet();
    player.after(1000, Input::FocusGained).click_after(20, cell);
    player
        .after(1000, Input::FocusLost)
        .click_after(1000, cell)
        .after(5, Input::FocusGained);
    player.app.context.notify("Mind the gap.");
    player.sees("Mind the gap.");
    assert!(
        !player
            .click_after(1000, cell)
            .sees("11 shots left")
            .contains("Mind")
    );
    player.click_after(1000, cell).sees("10 shots left");
}

#[test]
fn the_mouse_works_menus_dialogs_cells_and_the_footer() {
    let mut player = Player::at_menu();
    player
        .click("Battleship")
        .click("warmer")
        .sees("▶ The hunt");
    player
        .click("Few shots")
        .click_after(1000, Position::new(4, 2))
        .sees("1  (0,0) miss");
    player.click("Esc menu").sees("Three games");
}

#[test]
fn clicks_on_the_footer_cannot_confirm_their_own_warning() {
    let mut player = fleet();
    let fire = player.find("Enter fire");
    for _ in 0..6 {
        player.click_after(120, fire);
    }
    let confirm = player.find("y do it anyway");
    player
        .after(1000, Input::FocusGained)
        .click_after(20, confirm);
    player.sees("10 shots left");
    player.click_after(1000, confirm).sees("9 shots left");
}
