//! The result card, and where it leads.

use jiff::civil::date;

use super::*;
use crate::engine::game::Grading;
use crate::engine::game::{NamedBoard, SetupDraft};
use crate::engine::rules::Status;

fn lost_by_the_opening() -> Player {
    let mut player = Player::in_game(start(games()[2], "runner", 83));
    player.press("g 4,2 Enter g 3,7 Enter g 2,0 Enter g 4,3 Enter g 2,2 Enter");
    player
}

fn records(player: &Player) -> Vec<Vec<u8>> {
    let files = std::fs::read_dir(player.home.path().join("finished")).unwrap();
    files
        .map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn the_card_has_skill_luck_par_and_the_grades() {
    let mut player = lost_by_the_opening();
    for text in ["─ 36", "─ 7", "Par is 5", "! + ★ ★ ★"] {
        player.sees(text);
    }
}

#[test]
fn a_retry_is_graded_and_changes_nothing() {
    let mut player = lost_by_the_opening();
    let before = records(&player);
    player.click("Retry move 1").sees("Try again");
    player.press("Enter").sees("Your try: reckless");
    player
        .press("Up Up Up Up Left Left Enter")
        .sees("Best. Well found!");
    player.press("g 4,2 Enter").sees("Your try: reckless");
    player.press("Esc").sees("Lost after 5 shots");
    assert_eq!(records(&player), before);
}

#[test]
fn the_review_draws_both_moves() {
    let mut player = lost_by_the_opening();
    player.press("r Enter e").sees("(4,2): reckless");
    player.sees("(0,0): the coach's");
}

#[test]
fn records_plot_skill_and_name_the_commonest_mistake() {
    let mut player = lost_by_the_opening();
    player
        .press("Esc")
        .click("Records")
        .sees("Commonest mistake: giving up a sure win");
}

#[test]
fn the_headings_of_the_ladder_stay_apart_at_the_smallest_size() {
    let mut player = lost_by_the_opening();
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
        let screen = Player::with("", Depth::None, game(won)).sees("Won in");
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
    player.press("v").sees("Treasure: 3 of 3");
    player.press("Esc y").sees("Treasure: 0 of 3");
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
        assert_eq!(player.sees("Won in").contains("New in your"), expected > 0);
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
