//! The result card, and where it leads.

use jiff::civil::date;

use super::*;
use crate::engine::game::Grading;
use crate::engine::game::{NamedBoard, SetupDraft};
use crate::engine::rules::Status;

/// Its sixth shot gives up a win that was in plain sight.
fn lost_by_a_late_shot() -> Player {
    let mut player = Player::in_game(start(games()[2], "warmer", 0));
    for place in 0..7 {
        player.press(&format!("g {place},{place} Enter"));
    }
    player
}

fn records(player: &Player) -> Vec<Vec<u8>> {
    let files = std::fs::read_dir(player.home.path().join("finished")).unwrap();
    files
        .map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn skill_luck_and_the_marks_are_in_the_review_and_not_on_the_card() {
    let mut player = lost_by_a_late_shot();
    let card = player.sees("Game over");
    let review = player.press("r").sees("Summary");
    for word in ["Skill", "Luck", "Marks"] {
        assert!(
            review.contains(word) && !card.contains(word),
            "{card}{review}"
        );
    }
}

#[test]
fn a_win_has_its_stars_its_moves_and_any_new_best() {
    let mut player = Player::with("", Depth::None, |_| Opening::Menu);
    for (seed, wasted, expected) in [
        (
            1,
            "9,9 9,8 9,7",
            ["★ ☆ ☆", "4 shots · par is 2", "Your best so far!"],
        ),
        (2, "0,0", ["★ ★ ★", "2 shots · par is 2", "A new best!"]),
        (
            3,
            "0,0 0,1",
            ["★ ★ ☆", "3 shots · par is 2", "Your best is 2."],
        ),
    ] {
        let mut session = start(games()[2], "classic", seed);
        for shot in wasted.split(' ') {
            session.play(shot).unwrap();
        }
        let mut won = player
            .app
            .context
            .store
            .begin(Record::new(follow_hints(session)));
        won.save_now();
        let screen = player.open(won).screen();
        assert!(
            expected.iter().all(|text| screen.contains(text)),
            "{screen}"
        );
    }
}

#[test]
fn every_result_leads_to_another_game_in_one_key() {
    for (own, mode) in all_modes() {
        let ended = if mode.levels.is_some() {
            follow_hints(start(own, mode.name, 2))
        } else {
            play_at_random(start(own, mode.name, 2), 2, 9000)
        };
        assert!(ended.status().is_over());
        let mut player = Player::in_game(ended);
        player.sees("Enter go");
        let screen = player.press("Enter").screen();
        assert!(
            screen.contains("←↑↓→") || screen.contains("t hint"),
            "{screen}"
        );
        assert!(
            !screen.contains("▶ The original") && !screen.contains("Enter go"),
            "{screen}"
        );
    }
}

/// A capture on the first dig, with all five treasures still hidden.
fn captured() -> Player {
    let mut player = Player::with("", Depth::None, game(start(games()[0], "fair", 2)));
    player.press("g I9 Enter").sees("Replay this map? (Y/N)");
    player
}

#[test]
fn a_lost_hunt_keeps_its_map_hidden_until_the_player_declines_or_reviews() {
    for (keys, shown) in [
        ("Down", 0),
        ("v", 0),
        ("n", 5),
        ("Down Enter", 5),
        ("r Esc", 5),
    ] {
        let screen = captured().press(keys).sees("Captured!");
        assert_eq!(screen.matches("(X)").count(), shown, "{keys}\n{screen}");
    }
    captured().press("n n").sees("0 digs");
}

#[test]
fn a_replay_of_a_known_map_has_one_star_and_no_grades() {
    let mut player = captured();
    player.press("y").sees("0 digs");
    while !player.press("t Enter").screen().contains("Enter go") {}
    player.sees("★ ☆ ☆");
    player.sees("You knew this board.");
    assert!(!player.press("r").sees("No grades").contains("Skill"));
}

#[test]
fn a_sandbox_ends_without_a_review() {
    let mut player = Player::in_game(start(games()[1], "sandbox", 1));
    let screen = player.press("6 3 e r").sees("▶ Back to building");
    assert!(!screen.to_lowercase().contains("review"));
    player.press("Down Enter").sees("building, 0 animals");
}

#[test]
fn a_retry_is_graded_and_changes_nothing() {
    let mut player = lost_by_a_late_shot();
    let before = records(&player);
    player.press("r t").sees("Try again");
    player.press("Enter").sees("Your try: reckless");
    player.press("g 0,3 Enter").sees("Best. Well found!");
    player.press("g 5,5 Enter").sees("Your try: reckless");
    player.press("Esc Esc").sees("Game over");
    assert_eq!(records(&player), before);
}

#[test]
fn the_review_draws_both_moves() {
    let mut player = lost_by_a_late_shot();
    player.press("r Enter e").sees("(5,5): reckless");
    player.sees(": the coach's");
}

#[test]
fn records_plot_skill_and_name_the_commonest_mistake() {
    let mut player = lost_by_a_late_shot();
    player
        .press("Esc")
        .click("Records")
        .sees("Commonest mistake: choosing a move that tells too little");
}

#[test]
fn the_headings_of_the_ladder_stay_apart_at_the_smallest_size() {
    let mut player = lost_by_a_late_shot();
    player.press("Esc").click("Records").click("Ladder");
    for (width, height, expected) in [
        (80, 24, "Level 1 Level 2 Level 3 Level 4 Level 5"),
        (60, 16, "Level 1 2 3 4 5"),
    ] {
        let screen = player.draw(width, height);
        let words = Vec::from_iter(screen.split_whitespace()).join(" ");
        assert!(words.contains(expected), "{screen}");
    }
}

#[test]
fn a_shared_daily_has_no_spoiler_and_opens_when_pasted() {
    let daily = |store: &GameStore| {
        Opening::game(
            store
                .open(NamedBoard::Daily(
                    games()[1],
                    games()[1].daily_mode(None).unwrap(),
                    date(2026, 3, 4),
                ))
                .unwrap(),
        )
    };
    let mut player = Player::with("", Depth::Rgb, daily);
    player.press("s d e y c").sees("Quitting");
    assert!(player.draw(LEAST_WIDTH, LEAST_HEIGHT).contains("text."));
    let text = player.app.context.to_copy.take().unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert!(
        lines[0].starts_with("Jungle Explorer daily 2026-03-04") && lines[1].starts_with("Skill "),
        "{text}"
    );
    assert!(lines[2].chars().all(|mark| "★+?!".contains(mark)));
    assert_eq!(lines[3..], ["arcade daily jungle --date 2026-03-04"]);

    Player::at_menu()
        .after(1000, Input::Paste(format!("Beat this!\n{text}.")))
        .press("Enter")
        .sees("daily 2026-03-04");
    player.press("Enter").sees("TREASURE HUNT");
    player.sees("daily 2026-03-04");
}

/// It is won without a mistake, by picks that only counting proves.
fn counted_warm_up() -> Player {
    let draft = SetupDraft::standard(games()[2], games()[2].mode("puzzle").unwrap(), Some(3));
    let mut player = Player::with("", Depth::None, game(draft.start(710_004).unwrap()));
    player.press("g 1,5 Enter g 2,2 Enter g 4,4 Enter g 5,1 Enter");
    player
}

#[test]
fn why_shows_a_picks_proof_on_a_board_with_labels() {
    let mut player = counted_warm_up();
    player.press("r Home e");
    for _ in 0..4 {
        let screen = player.sees("Letters mark");
        let words = Vec::from_iter(screen.split_whitespace()).join(" ");
        assert!(
            words.contains("0 1 2 3 4 5 6") && words.contains("It is"),
            "{screen}"
        );
        player.press("Right");
    }
}

#[test]
fn a_warm_up_ends_on_its_time_mistakes_and_hints_without_skill_or_par() {
    let screen = counted_warm_up().sees("No mistakes, no hints");
    assert!(screen.contains("Solved in") && !screen.contains("Skill") && !screen.contains("Par"));
}

#[test]
fn every_win_keeps_its_board_says_its_score_once_and_offers_three_things() {
    for (own, mode) in all_modes()
        .into_iter()
        .filter(|(_, mode)| mode.has_coach && mode.grading == Grading::Odds)
    {
        let mut ends = (0..).map(|seed| follow_hints(start(own, mode.name, seed)));
        let won = ends.find(|game| game.status() == Status::Won).unwrap();
        let (score, last_row) = (
            won.setup().score(won.score()),
            own.labels.row(mode.size.rows - 1),
        );
        let screen = Player::with("", Depth::None, game(won)).sees("You win!");
        assert_eq!(screen.matches(&score).count(), 1, "{screen}");
        assert!(
            screen
                .lines()
                .any(|line| line.trim_start().starts_with(&last_row)),
            "{screen}"
        );
        assert_eq!(
            screen.contains("(Y/N)"),
            own == games()[0] && mode.name == "classic"
        );

        let lines = Vec::from_iter(screen.lines());
        let bottom = lines.iter().position(|line| line.contains('╰')).unwrap();
        let above_the_options = lines[bottom - 4].split('│').nth(1).unwrap().trim();
        assert!(
            above_the_options.is_empty() || above_the_options.ends_with("(Y/N)"),
            "{screen}"
        );
    }
}

#[test]
fn a_map_can_be_replayed_where_nobody_asks() {
    let won = follow_hints(start(games()[0], "easy", 1));
    let mut player = Player::in_game(won);
    player.press("v").sees("All found");
    player.press("Esc y").sees("3 treasures left");
}

#[test]
fn a_species_is_announced_the_first_time_that_it_is_seen() {
    let won = follow_hints(start(games()[1], "expedition", 1));
    let mut player = Player::at_menu();
    for expected in [5, 0] {
        let game = player
            .app
            .context
            .store
            .begin(Record::new(start(games()[1], "expedition", 1)));
        player.open(game);
        let mut announced = 0;
        for step in won.moves() {
            announced += usize::from(player.press(step).screen().contains("A first!"));
        }
        assert_eq!(announced, expected);
        assert_eq!(
            player.sees("You win!").contains("New in your"),
            expected > 0
        );
    }
}

#[test]
fn a_list_says_how_many_rows_are_out_of_view() {
    let mut player = Player::at_menu();
    for (own, mode) in all_modes()
        .into_iter()
        .filter(|(_, mode)| mode.has_coach)
        .take(14)
    {
        let record = Record::new(follow_hints(start(own, mode.name, 1)));
        player.app.context.store.begin(record).save_now();
    }
    player
        .relaunch(Opening::Menu)
        .click("Records")
        .sees("more: ↓5");
    player.press("End").sees("more: ↑5");
}
