//! Which attempt at a day's board is the daily.

use std::time::Duration;

use jiff::civil::{Date, date};

use super::home::{Home, play_well};
use super::storage::obstruct;
use crate::catalog::{daily_boards, daily_puzzles, games};
use crate::engine::formats::{Record, Seconds};
use crate::engine::game::{NamedBoard, Session};
use crate::engine::play::Request;
use crate::stats::{Finish, FinishedGame, parting_lines};
use crate::store::{AutosavedGame, UnsavedGames};

const MONDAY: Date = date(2027, 3, 1);

fn board() -> NamedBoard {
    let (game, mode) = daily_puzzles()[1];
    NamedBoard::Daily(game, mode, MONDAY)
}

fn solve(game: AutosavedGame) -> AutosavedGame {
    play_well(game, 200)
}

fn look(mut game: AutosavedGame, seconds: u64) -> AutosavedGame {
    game.change(|game| game.spend(Duration::from_secs(seconds)));
    game
}

impl Home {
    fn on(day: &str) -> Self {
        let home = Self::new();
        home.go_to(day);
        home
    }

    fn go_to(&self, day: &str) {
        self.time.set(&format!("{day}T12:00"), 0);
    }

    /// Opens Monday's puzzle, and looks at it for so many seconds.
    fn daily(&self, seconds: u64) -> AutosavedGame {
        look(self.store.open(board()).unwrap(), seconds)
    }

    fn by_code(&self, board: NamedBoard) -> AutosavedGame {
        let session = Session::start(board.setup().unwrap()).unwrap();
        self.store.start(session).unwrap()
    }

    /// The one game that counts as Monday's puzzle. It must have earned the streak.
    fn counted(&self) -> (Finish, Option<Seconds>) {
        let history = self.history().0;
        let counted = Vec::from_iter(history.games.iter().filter(|game| game.daily.is_some()));
        let streak_days = counted.iter().copied().map(FinishedGame::streak_day);
        assert_eq!(Vec::from_iter(streak_days), [Some(MONDAY)]);
        (counted[0].finish(), counted[0].time)
    }
}

#[test]
fn the_code_of_each_daily_opens_it_as_the_daily() {
    let home = Home::on("2027-03-01");
    for (game, mode) in daily_boards() {
        let opened = home.by_code(NamedBoard::Daily(game, mode, MONDAY));
        assert_eq!(opened.record().tags.counted_daily(), Some(MONDAY));
    }
    drop(play_well(look(home.by_code(board()), 2), 1));
    drop(solve(home.daily(1)));
    assert_eq!(home.counted(), (Finish::Clean, Some(Seconds(3))));

    let mut larger = crate::engine::game::SetupDraft::like(&board().setup().unwrap());
    larger.chosen.insert("level", 2);
    let other = larger.start(board().setup().unwrap().seed).unwrap();
    assert_eq!(home.store.start(other).unwrap().record().tags.daily, None);
}

#[test]
fn a_code_opens_as_the_daily_long_before_and_after_its_day() {
    let early = Home::on("2026-04-01");
    assert!(
        early
            .by_code(board())
            .caution()
            .unwrap()
            .contains("not come")
    );
    let late = Home::on("2028-02-01");
    assert_eq!(late.by_code(board()).record().tags.daily, Some(MONDAY));
}

#[test]
fn what_is_left_unfinished_before_its_day_counts_on_it_with_its_time() {
    for moves in [0, 1] {
        let home = Home::on("2027-02-28");
        let early = play_well(home.daily(6), moves);
        assert!(early.caution().unwrap().contains("has not come"));
        drop(early);
        home.go_to("2027-03-01");
        assert_eq!(home.daily(0).caution(), None);
        drop(solve(home.daily(10)));
        drop(solve(home.daily(1)));
        assert_eq!(home.counted(), (Finish::Clean, Some(Seconds(16))));
    }
}

#[test]
fn a_board_that_was_solved_early_still_counts_on_its_day_but_as_assisted() {
    let home = Home::on("2027-02-28");
    drop(solve(home.daily(60)));
    home.go_to("2027-03-01");
    assert!(home.daily(6).caution().unwrap().contains("as assisted"));
    drop(play_well(home.daily(3), 1));
    assert_eq!(home.daily(0).caution(), None);
    let solved = solve(home.daily(1));
    let reread = Record::parse(games(), &solved.record().to_text(), &mut Vec::new());
    assert_eq!(reread.unwrap().tags.counted_daily(), Some(MONDAY));
    assert!(home.daily(0).caution().unwrap().contains("practice"));
    drop(solve(home.daily(1)));
    assert_eq!(home.counted(), (Finish::Assisted, Some(Seconds(4))));
}

#[test]
fn of_two_windows_the_first_to_move_has_the_attempt() {
    // The idle window may have been saved before the other opens, before it moves, or after that.
    for seconds in [[6, 0, 0], [0, 6, 0], [0, 0, 6]] {
        let home = Home::on("2027-03-01");
        let idle = home.daily(seconds[0]);
        let busy = home.daily(20);
        let idle = look(idle, seconds[1]);
        drop(play_well(busy, 1));
        UnsavedGames::default().leave(look(idle, seconds[2] + 6));
        assert_eq!(home.files("playing").len(), 1);
        drop(solve(home.daily(0)));
        let time = Seconds((20 + seconds[0] + seconds[1]).try_into().unwrap());
        assert_eq!(home.counted(), (Finish::Clean, Some(time)));
    }
}

#[test]
fn a_second_window_that_moves_later_is_practice_and_is_not_the_one_to_resume() {
    let home = Home::on("2027-03-01");
    let (late, first) = (home.daily(6), play_well(home.daily(1), 2));
    let mut late = play_well(late, 1);
    assert_eq!(late.record().tags.counted_daily(), None);
    assert!(late.take_complaints()[0].contains("practice"));
    drop((late, first));
    drop(solve(home.daily(0)));
    assert_eq!(home.counted(), (Finish::Clean, Some(Seconds(7))));
}

#[test]
fn a_hint_in_a_second_window_is_help_in_the_first() {
    let home = Home::on("2027-03-01");
    let (mut second, first) = (home.daily(1), play_well(home.daily(1), 1));
    second.apply(Request::Hint);
    drop(solve(first));
    assert_eq!(home.counted().0, Finish::Assisted);
}

#[test]
fn deleting_a_look_gives_no_free_time_and_deleting_an_attempt_no_second_one() {
    let delete = |home: &Home| home.store.delete(&home.store.saved(&mut Vec::new())[0]);
    let home = Home::on("2027-03-01");
    drop(home.daily(600));
    delete(&home).unwrap();
    drop(solve(home.daily(2)));
    assert_eq!(home.counted().0, Finish::Assisted);

    let home = Home::on("2027-03-01");
    drop(play_well(home.daily(1), 1));
    delete(&home).unwrap();
    assert_eq!(solve(home.daily(1)).record().tags.counted_daily(), None);
}

#[test]
fn a_look_by_seed_gives_its_time_to_the_game_that_is_played() {
    let home = Home::on("2025-01-01");
    drop(look(home.by_code(board()), 100));
    let solved = solve(look(home.by_code(board()), 2));
    assert_eq!(Finish::of(solved.record()), Finish::Clean);
    assert_eq!(solved.record().tags.time, Some(Seconds(102)));
    assert!(home.files("playing").is_empty());
}

#[test]
fn a_daily_that_cannot_be_saved_is_on_time_for_as_long_as_the_program_runs() {
    let home = Home::on("2027-03-01");
    let (obstacle, mut unsaved) = (obstruct(&home), UnsavedGames::default());
    let solved = solve(home.daily(61));
    let shared = parting_lines(solved.record(), || home.history().0);
    assert!(shared[0].ends_with("1-day streak"), "{shared:?}");
    assert_eq!(shared[2], "habitats: 1:01 ★ clean");
    let listed = &home.history().0.games[0];
    assert!(home.store.record_of(listed, &mut Vec::new()).is_ok());
    unsaved.leave(solved);
    unsaved.leave(solve(home.daily(2)));
    assert_eq!(home.counted(), (Finish::Clean, Some(Seconds(61))));

    std::fs::remove_file(obstacle).unwrap();
    assert_eq!(
        (unsaved.close().len(), home.files("finished").len()),
        (0, 2)
    );
    assert_eq!(home.counted(), (Finish::Clean, Some(Seconds(61))));
}
