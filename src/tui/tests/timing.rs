//! The clock of a puzzle.

use super::*;
use crate::engine::board::{Cell, Mark, Stroke};
use crate::engine::formats::Seconds;
use crate::engine::play::LONGEST_SILENCE;
use crate::tests::logic::dealt;

impl Player {
    /// The time that the latest unfinished game has on disk, as a kill would leave it.
    fn saved_time(&self) -> Option<Seconds> {
        let saved = self.app.context.store.saved(&mut Vec::new());
        let record = crate::store::read_record(&saved.first()?.path, &mut Vec::new());
        record.unwrap().tags.time
    }

    /// How long the program would sleep after the next frame.
    fn next_wake(&mut self) -> Option<Duration> {
        self.screen();
        Some(self.app.next_due()? - self.app.context.now)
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
fn a_puzzle_that_can_set_a_best_is_covered_whenever_its_clock_is_stopped() {
    let mut player = solving();
    let shows_the_board = |player: &mut Player| player.draw(200, 60).contains("JUNGLE");
    assert!(shows_the_board(&mut player));
    assert!(!shows_the_board(player.after(0, Input::FocusLost)));
    assert!(shows_the_board(player.after(0, Input::FocusGained)));
    assert!(!shows_the_board(player.press("?")));
    assert!(!shows_the_board(
        player.press("Esc g").after(0, Input::FocusLost)
    ));

    player.after(0, Input::FocusGained).press("Esc t");
    assert!(shows_the_board(player.after(0, Input::FocusLost)));
    assert!(!shows_the_board(player.press("p")));
}

#[test]
fn a_pause_outlasts_the_focus_and_what_ends_it_plays_nothing() {
    let mut player = solving();
    player.key_after(2, Key::Char('p'));
    player
        .after(0, Input::FocusLost)
        .after(600_000, Input::FocusGained)
        .sees("any key");
    player.key_after(5, Key::Enter).sees("Animals: 0 of 7");
    assert_eq!(
        player.key_after(3, Key::Char('x')).saved_time(),
        Some(Seconds(15))
    );

    let cell = Position::new(20, 10);
    player
        .press("p")
        .click_after(1000, cell)
        .sees("Animals: 0 of 7");
    player
        .after(0, Input::FocusLost)
        .after(1000, Input::FocusGained);
    player.click_after(20, cell).sees("Animals: 0 of 7");
    player.click_after(1000, cell).sees("Animals: 1 of 7");
    assert!(player.press("p q").app.has_quit());
    Player::in_game(first_game()).press("p").sees("0 digs");
}

#[test]
fn a_long_silence_pauses_even_if_the_machine_slept_through_its_end() {
    for seconds in [300, 3600] {
        let mut player = solving();
        player.wait(1000 * seconds).sees("Paused");
        assert_eq!(player.saved_time(), Some(Seconds(310)));
        assert_eq!(player.next_wake(), None);
    }
    let mut helped = solving();
    helped
        .key_after(0, Key::Char('t'))
        .wait(3_600_000)
        .sees("JUNGLE");
    assert_eq!(
        helped.key_after(9, Key::Char('x')).saved_time(),
        Some(Seconds(310))
    );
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
fn a_glance_is_not_saved_but_the_time_spent_studying_a_board_stays_with_it() {
    let mut player = Player::in_game(dealt("habitats", 2, 1));
    assert_eq!(player.key_after(3, Key::Esc).saved_time(), None);
    player.press("Enter");
    assert_eq!(
        player.key_after(60, Key::Esc).saved_time(),
        Some(Seconds(63))
    );
    let again = player
        .app
        .context
        .store
        .begin(Record::new(dealt("habitats", 2, 1)));
    let again = crate::tests::home::play_well(again, 1);
    assert_eq!(again.record().tags.time, Some(Seconds(63)));
}

#[test]
fn a_game_of_chance_has_no_time_and_nor_has_a_puzzle_begun_without_one() {
    let mut begun = dealt("habitats", 2, 1);
    begun.play("empty 3,3").unwrap();
    let mut marked = Record::new(dealt("survey", 2, 1));
    marked
        .tags
        .pencil
        .apply(Stroke::Set(Some(Mark::Flag), vec![Cell::new(3, 3)]));
    for record in [Record::new(first_game()), Record::new(begun), marked] {
        let mut player = Player::with("", Depth::Rgb, |store| Opening::game(store.begin(record)));
        player.key_after(10, Key::Char('x'));
        assert_eq!(player.app.context.store.saved(&mut Vec::new()).len(), 1);
        assert_eq!(player.saved_time(), None);
    }
}

/// Solves a puzzle in so many seconds, and shows its result.
fn solve_in(player: &mut Player, seed: u64, seconds: u64, is_helped: bool) {
    let store = player.app.context.store.clone();
    let mut game = store.begin(Record::new(dealt("habitats", 1, seed)));
    game.change(|game| game.spend(Duration::from_secs(seconds)));
    if is_helped {
        game.apply(crate::engine::play::Request::Hint);
    }
    player.open(crate::tests::home::play_well(game, 100));
}

#[test]
fn the_result_and_the_records_give_the_best_and_the_usual_time() {
    let mut player = Player::at_menu();
    for (seed, seconds, is_helped) in [
        (1, 200, false),
        (2, 20, true),
        (3, 400, false),
        (4, 161, false),
    ] {
        solve_in(&mut player, seed, seconds, is_helped);
    }
    for text in [
        "Solved in 2:41",
        "a new best!",
        "Best 2:41 · usual 3:20",
        "3:20 0:20 6:40 2:41",
    ] {
        assert!(!player.sees(text).contains("Skill"));
    }
    let screen = player
        .press("Esc")
        .click("Records")
        .sees("3:20 0:20 6:40 2:41");
    assert!(
        !screen.contains("kill") && !screen.contains("moves"),
        "{screen}"
    );
    let smallest = player.draw(LEAST_WIDTH, LEAST_HEIGHT);
    let words = Vec::from_iter(smallest.split_whitespace()).join(" ");
    assert!(
        words.contains("Jungle habitats · level 1 4 2:41 3:20"),
        "{smallest}"
    );
    player.click("Ladder").sees("2:41 3:20");
    player.sees("one.");
}

#[test]
fn a_clock_that_never_shows_is_on_no_screen() {
    let mut player = Player::with("[ui]\nclock = 'never'", Depth::Rgb, |_| Opening::Menu);
    solve_in(&mut player, 1, 161, false);
    assert!(!player.sees("Solved").contains("2:41"));
    player.press("c");
    assert!(!player.app.context.copied.concat().contains("2:41"));
    assert!(!player.press("Esc").sees("1 solved").contains("2:41"));
    assert!(!player.click("Records").sees("habitats").contains("2:41"));
}

#[test]
fn only_a_running_clock_wakes_the_program_and_only_while_it_is_watched() {
    let until_the_pause = LONGEST_SILENCE - Duration::from_secs(5);
    assert_eq!(solving().wait(5000).next_wake(), Some(until_the_pause));
    assert_eq!(Player::in_game(first_game()).wait(5000).next_wake(), None);
    let mut player = Player::with(
        "[ui]\nclock = 'running'",
        Depth::Rgb,
        game(dealt("habitats", 2, 1)),
    );
    player.sees("Time 0:00");
    player.wait(61_300).sees("Time 1:01");
    assert_eq!(player.next_wake(), Some(Duration::from_millis(700)));
    assert_eq!(player.after(0, Input::FocusLost).next_wake(), None);
}
