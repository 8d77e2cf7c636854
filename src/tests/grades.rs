//! Positions in which a coach could easily say something untrue.

use super::start;
use crate::catalog::games;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::game::{Session, find_game};
use crate::engine::review::{Review, Verdict};

fn position(game: &str, mode: &str, seed: u64, moves: &str) -> Session {
    let mut session = start(find_game(games(), game).unwrap(), mode, seed);
    for command in moves.split(' ') {
        session.play(command).unwrap();
    }
    session
}

fn last_move(session: &Session) -> Judgement {
    Review::complete(session).graded().last().unwrap().1.clone()
}

#[test]
fn an_opening_that_gives_up_the_sure_win_is_to_blame() {
    let lost = position("battleship", "runner", 83, "4,2 3,7 2,0 4,3 2,2");
    assert_eq!(
        Review::complete(&lost).verdict(),
        Some(Verdict::Avoidable(0))
    );
}

#[test]
fn forty_of_the_runners_openings_give_up_the_sure_win() {
    let mut session = start(games()[2], "runner", 0);
    let cells = session.setup().size().cells();
    let grades = cells.map(|cell| {
        session
            .coach()
            .judge(&format!("{},{}", cell.row, cell.col))
            .unwrap()
            .grade
    });
    assert_eq!(grades.filter(|&grade| grade == Grade::Reckless).count(), 40);
}

#[test]
fn a_sure_win_is_found_after_the_players_own_opening() {
    let shot = last_move(&position("battleship", "warmer", 158, "3,3 6,6"));
    assert_eq!(
        (shot.grade, shot.coach.command.as_str()),
        (Grade::Reckless, "7,7")
    );
}

#[test]
fn the_hint_takes_a_win_that_is_there() {
    let mut session = position("treasure", "easy", 31, "B2 B3 C2 A3 E5 D5 F4 A5 F1 A2");
    assert_eq!(session.coach().advise().unwrap().choice.command, "F6");
}

#[test]
fn a_safe_and_proved_treasure_is_never_a_mistake() {
    assert_eq!(
        last_move(&position("treasure", "classic", 57, "H8 G7 H7 I9 I8 H9")).grade,
        Grade::Best
    );
}

#[test]
fn a_reason_quotes_the_share_that_decided_the_grade() {
    let wasteful = last_move(&position("treasure", "fair", 128, "F8 G9 F7"));
    let good = last_move(&position("treasure", "fair", 128, "F8 G9 F7 B4"));
    assert_eq!((wasteful.grade, good.grade), (Grade::Wasteful, Grade::Good));
    assert!(
        wasteful.comment.starts_with("F7 was worth 66% of F9"),
        "{}",
        wasteful.comment
    );
    assert!(
        good.comment.starts_with("B4 was worth 77% of F9"),
        "{}",
        good.comment
    );
}

#[test]
fn a_capture_on_a_sound_dig_is_bad_luck() {
    let lost = position("treasure", "classic", 194, "C2 B6");
    assert_eq!(
        (last_move(&lost).grade, Review::complete(&lost).verdict()),
        (Grade::Good, Some(Verdict::BadLuck))
    );
}

#[test]
fn a_hint_names_what_its_cell_is_really_best_at() {
    let reason = |mut session: Session| session.coach().advise().unwrap().reason;
    assert_eq!(
        reason(position("battleship", "fleet", 1, "0,0")),
        "(0,2) has a 34% chance to hit, and no cell has more."
    );
    assert!(
        reason(position("treasure", "fair", 68, "G3 H2 F4 H4 C2 C4 E1 A4"))
            .contains("gives a sighting")
    );
}

#[test]
fn a_step_gets_credit_for_what_it_did() {
    let comment = |seed, steps| last_move(&position("jungle", "expedition", seed, steps)).comment;
    assert!(comment(83, "s d s d s w").contains("led toward the Flying fox"));
    assert!(
        comment(84, "d d d").contains("18 unheard cells in 5 steps, against 13 unheard cells in 3")
    );
}
