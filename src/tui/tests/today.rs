//! The day's three puzzles, its calendar and its other boards.

use super::*;
use crate::catalog::daily_puzzles;
use crate::engine::game::NamedBoard;
use crate::tests::home::play_well;

impl Player {
    /// Solves one of today's puzzles in so many seconds, and shows its result.
    fn solve_daily(&mut self, index: usize, seconds: u64) -> &mut Self {
        let ((game, mode), store) = (daily_puzzles()[index], &self.app.context.store);
        let mut daily = store
            .open(NamedBoard::Daily(game, mode, store.clock.today()))
            .unwrap();
        daily.change(|daily| daily.spend(Duration::from_secs(seconds)));
        self.open(play_well(daily, 200))
    }
}

#[test]
fn each_puzzle_leads_to_the_next_and_the_last_to_one_text_with_three_times() {
    let mut player = Player::at_menu();
    player.solve_daily(1, 178).sees("▶ Next: survey");
    player.press("Enter").sees("level 1 · daily 2026-06-15");

    player.press("Esc").sees("2:58 ★ clean");
    player.solve_daily(0, 252).sees("▶ Next: solitaire");
    player.solve_daily(2, 61).sees("▶ Copy the day");
    let text = player.press("Enter").app.context.to_copy.take().unwrap();
    let expected = [
        "Three puzzles for 2026-06-15 · level 1 · 1-day streak",
        "survey: 4:12 ★ clean",
        "habitats: 2:58 ★ clean",
        "solitaire: 1:01 ★ clean",
        "arcade daily --date 2026-06-15",
    ];
    assert_eq!(text, expected.join("\n"));
    player.press("Esc c").sees("15●");
    assert_eq!(player.app.context.to_copy, Some(text.clone()));

    let mut friend = Player::at_menu();
    friend.time.set("2026-06-16T12:00", 0);
    friend
        .after(1000, Input::Paste(text))
        .press("Enter")
        .sees("Monday 15 June");
}

#[test]
fn the_older_dailies_are_one_step_further_in() {
    let mut player = Player::at_menu();
    player
        .click("Today")
        .press("Down Down Enter Down Enter")
        .sees("expedition · daily");
    player.press("Esc").sees("▶ 5 Jungle expedition");
    player.press("4").sees("fair · daily 2026-06-15");
    assert!(
        !player
            .press("Esc Esc")
            .sees("▶ More boards")
            .contains("fleet")
    );
}

#[test]
fn the_calendar_follows_midnight_and_opens_past_days() {
    let mut player = Player::at_menu();
    player.time.set("2026-02-28T12:00", 0);
    player.click("Today").sees("Saturday 28 February · level 5");
    player.time.set("2026-03-01T12:00", 0);
    player.sees("Sunday 1 March");
    player
        .press("Down Left Left Left Left Left")
        .sees("builds no streak");
    player
        .press("Enter Enter")
        .sees("level 2 · daily 2026-02-24");
}

#[test]
fn the_first_key_after_a_sleep_past_midnight_opens_the_new_day() {
    let mut player = Player::at_menu();
    player.click("Today").sees("Monday 15 June");
    player.time.set("2026-06-16T08:00", 0);
    player.press("Enter").sees("daily 2026-06-16");
}

#[test]
fn the_day_of_a_friend_who_is_ahead_opens_as_practice() {
    let mut player = Player::with("", Depth::Rgb, |_| {
        Opening::Day(jiff::civil::date(2026, 6, 16))
    });
    player.sees("early: practice");
    player.press("Enter").sees("level 2 · daily 2026-06-16");
    player.sees("Its day has not come.");
}

#[test]
fn after_the_days_puzzles_the_menu_is_on_today_and_still_offers_what_was_left() {
    let mut player = Player::at_menu();
    player.time.set("2026-06-16T12:00", 0);
    for index in 0..3 {
        player.solve_daily(index, 60);
    }
    player.relaunch(Opening::Menu).sees("▶ 5 Today");
    player.sees("3 of 3 done · 1-day streak");

    let mut player = Player::at_menu();
    player.press("2 End Up Enter x");
    for index in 0..3 {
        player.solve_daily(index, 60);
    }
    player
        .relaunch(Opening::Menu)
        .sees("  Continue  habitats, 0 of 7");
}
