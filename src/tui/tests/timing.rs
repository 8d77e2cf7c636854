//! The clock of a puzzle.

use super::*;
use crate::engine::formats::Seconds;
use crate::tests::logic::dealt;

impl Player {
    /// The time that the latest unfinished game has on disk, as a kill would leave it.
    fn saved_time(&self) -> Option<Seconds> {
        let saved = self.app.context.store.saved(&mut Vec::new());
        let record = crate::store::read_record(&saved.first()?.path, &mut Vec::new());
        record.unwrap().tags.time
    }

    fn key_after(&mut self, seconds: u64, key: Key) -> &mut Self {
        self.after(1000 * seconds, Input::Key(key))
    }
}

fn solving() -> Player {
    let mut player = Player::in_game(dealt("habitats", 2, 1));
    player.key_after(10, Key::Char('x'));
    player
}

#[test]
fn the_time_is_saved_with_each_move_and_while_the_cursor_roams() {
    let mut player = solving();
    assert_eq!(player.saved_time(), Some(Seconds(10)));
    player.key_after(2, Key::Char('x'));
    assert_eq!(player.saved_time(), Some(Seconds(12)));
    player.key_after(30, Key::Right);
    assert_eq!(player.saved_time(), Some(Seconds(42)));
}

#[test]
fn the_clock_stops_without_the_focus_and_under_the_help() {
    let mut player = solving();
    player.after(2000, Input::FocusLost);
    assert_eq!(player.saved_time(), Some(Seconds(12)));
    player.after(600_000, Input::FocusGained);
    player.key_after(1, Key::Char('?')).key_after(600, Key::Esc);
    player.key_after(3, Key::Char('x'));
    assert_eq!(player.saved_time(), Some(Seconds(16)));
}

#[test]
fn the_clock_stops_on_the_menu_and_goes_on_from_there() {
    let mut player = solving();
    player.key_after(2, Key::Esc);
    assert_eq!(player.saved_time(), Some(Seconds(12)));
    player.wait(600_000).click("Continue");
    player.key_after(3, Key::Char('x'));
    assert_eq!(player.saved_time(), Some(Seconds(15)));
}

#[test]
fn the_clock_stops_while_the_program_is_suspended() {
    let mut player = solving();
    let now = player.app.context.now;
    player.app.step_away(now + Duration::from_secs(1));
    player.app.context.now = now + Duration::from_secs(600);
    player.app.resume(player.app.context.now);
    player.key_after(3, Key::Char('x'));
    assert_eq!(player.saved_time(), Some(Seconds(14)));
}

#[test]
fn a_look_is_saved_only_for_a_daily() {
    let mut player = Player::in_game(dealt("habitats", 2, 1));
    assert_eq!(player.key_after(60, Key::Esc).saved_time(), None);
    let mut player = Player::with("", Depth::Rgb, |store| {
        let mode = games()[0].mode("puzzle").unwrap();
        Opening::game(store.daily(games()[0], mode, store.clock.today()).unwrap())
    });
    assert_eq!(player.key_after(3, Key::Esc).saved_time(), Some(Seconds(3)));
}

#[test]
fn a_game_of_chance_has_no_time_and_nor_has_a_puzzle_begun_without_one() {
    let mut begun = dealt("habitats", 2, 1);
    begun.play("empty 3,3").unwrap();
    for session in [first_game(), begun] {
        let mut player = Player::in_game(session);
        player.key_after(10, Key::Char('x'));
        assert_eq!(player.app.context.store.saved(&mut Vec::new()).len(), 1);
        assert_eq!(player.saved_time(), None);
    }
}
