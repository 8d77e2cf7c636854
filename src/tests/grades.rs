//! Positions in which a coach could easily say something untrue.

use super::logic::dealt;
use super::start;
use crate::catalog::games;
use crate::engine::coaching::{Grade, Judgement};
use crate::engine::game::{Session, find_game};
use crate::engine::review::{Review, Verdict};

pub fn position(game: &str, mode: &str, seed: u64, moves: &str) -> Session {
    let mut session = start(find_game(games(), game).unwrap(), mode, seed);
    for command in moves.split(' ') {
        session.play(command).unwrap();
    }
    session
}

pub fn last_move(session: &Session) -> Judgement {
    Review::complete(session).graded().last().unwrap().1.clone()
}

#[test]
fn a_sure_win_is_found_after_the_players_own_opening() {
    let shot = last_move(&position("battleship", "warmer", 158, "3,3 6,6"));
    assert_eq!(shot.coach.command, "7,7");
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
fn a_capture_on_a_sound_dig_is_bad_luck() {
    let lost = position("treasure", "fair", 930013, "A5 F7 A8 E5");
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
}

pub fn summary(session: &Session) -> String {
    let lines = Review::complete(session).summary();
    lines
        .iter()
        .map(|(heading, line)| format!("{heading}: {line}\n"))
        .collect()
}

fn hint(mut session: Session) -> String {
    session.coach().advise().unwrap().reason
}

#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "{expected:?} is not in:\n{text}");
}

#[test]
fn steps_into_the_edge_are_mistakes_even_at_camp() {
    let lost = position("jungle", "expedition", 760000, &["w"; 47].join(" "));
    let review = Review::complete(&lost);
    assert_eq!(review.strip(), [Grade::Wasteful; 42]);
    assert!(review.was_avoidable_loss());
}

#[test]
fn a_fleet_is_lost_by_the_shot_that_gave_up_its_sure_win() {
    let shots = "6,1 9,5 0,7 5,4 9,4 8,5 8,3 2,1 3,0 3,5";
    assert_eq!(
        last_move(&position("battleship", "fleet", 770269, shots)).grade,
        Grade::Reckless
    );
    assert_says(
        &summary(&position(
            "battleship",
            "fleet",
            770269,
            &format!("{shots} 4,6"),
        )),
        "avoidable, on move 10. (3,5) gave up a sure win. (2,4) would have won within 2 shots",
    );
}

#[test]
fn the_hint_in_a_fleets_endgame_is_a_sure_win() {
    let session = position(
        "battleship",
        "fleet",
        770087,
        "3,2 1,8 7,6 6,8 2,3 5,7 7,9 8,8",
    );
    assert_says(&hint(session), "it starts a sure win within 3 shots");
}

#[test]
fn shots_after_the_game_was_lost_are_not_graded_or_scored() {
    let shots = "6,5 4,2 4,6 5,7 8,2 8,1 8,9 0,4 9,6";
    let [before, after] = [shots, &format!("{shots} 6,6")]
        .map(|shots| Review::complete(&position("battleship", "fleet", 734002, shots)));
    assert!(after.judgement(9).is_none());
    assert_eq!(after.scores(), before.scores());
}

#[test]
fn an_avoidable_loss_scores_60_at_most() {
    let lost = position(
        "treasure",
        "easy",
        723029,
        "B2 B5 B6 C5 C6 E2 B7 E4 D4 E5 D3 E7",
    );
    assert_says(
        &summary(&lost),
        "Skill: 51 of 100, cut from 85 for an avoidable loss",
    );
}

#[test]
fn skill_is_the_average_of_the_marks() {
    let review = Review::complete(&position("battleship", "runner", 930000, "6,9 6,6 1,4 4,0"));
    assert_eq!(
        review.grade_counts(),
        [(Grade::Best, 1), (Grade::Good, 2), (Grade::Wasteful, 1)]
    );
    // (100 + 75 + 75 - 50) / 4
    assert_eq!(review.scores().unwrap().skill, Some(50));
}

#[test]
fn safe_digs_are_not_called_lucky_escapes() {
    let lost = summary(&position(
        "treasure",
        "expert",
        723019,
        "B2 B5 B7 B9 K7 A5 B3",
    ));
    assert_says(&lost, "of 100: the clues had been kind");
    assert_says(&lost, "B3 meant certain capture");
}

#[test]
fn a_certain_capture_is_no_matter_of_luck() {
    let review = Review::complete(&position("treasure", "easy", 724001, "E3"));
    assert_eq!(
        (review.was_caught(), review.scores().unwrap().luck),
        (true, None)
    );
}

#[test]
fn a_loss_after_kind_readings_is_not_called_lucky() {
    let lost = summary(&position(
        "battleship",
        "runner",
        734009,
        "0,9 2,7 8,9 2,6 7,2",
    ));
    assert_says(&lost, "Luck: 100 of 100: the clues had been kind");
    assert_says(
        &lost,
        "(7,2) passed up the win: the ship had to be at (9,4).",
    );
}

#[test]
fn a_dig_that_cannot_come_up_cold_tests_nothing() {
    let digs = "B4 A9 C8 I9 G8 I6 A6 C1 D2 E6 A8 D9 I8 G9 A2 H2 F4 H6";
    let mut session = position("treasure", "classic", 724005, digs);
    assert_says(
        &session.coach().sketch("E8").unwrap().caption,
        "tests no unknown cell",
    );
    assert_says(
        &hint(session),
        "C7 holds no treasure but tests 2 unknown cells",
    );
}

#[test]
fn a_hint_counts_only_the_cells_that_can_hold_a_treasure() {
    let session = position("treasure", "easy", 722036, "D3 E3 E5 E7 D2");
    assert_says(&hint(session), "a 50% chance as one of 2 cells");
}

#[test]
fn passing_up_the_win_is_named_before_a_small_risk() {
    let digs =
        "C7 C4 B3 D4 D3 D5 C5 H5 G6 I4 H4 I5 H2 A9 F4 I8 H8 H9 I9 B1 A7 F1 I7 I6 F8 D9 D1 A5 A2 A3";
    let comment = last_move(&position("treasure", "classic", 721014, digs)).comment;
    assert!(comment.starts_with("A3 passed up the win"), "{comment}");
}

#[test]
fn a_dig_with_no_fault_to_name_is_as_good_as_the_coachs() {
    let dig = last_move(&position("treasure", "classic", 724006, "I5 I6"));
    assert_eq!(
        (dig.grade, dig.comment.as_str()),
        (Grade::Best, "I6 was as good as the coach's H4.")
    );
}

#[test]
fn a_good_dig_with_a_poor_chance_is_told_what_made_up_for_it() {
    for (seed, digs, strength) in [
        (
            930033,
            "D7 G2 C2 D6 A7 F7 H8",
            "But H8 had a 61.6% chance to sight a pirate, against 41.7%",
        ),
        (
            930052,
            "A2 B4 G9 E9",
            "But E9 tested 3 unknown cells, against none",
        ),
    ] {
        let dig = last_move(&position("treasure", "fair", seed, digs));
        assert_eq!(dig.grade, Grade::Good);
        assert_says(&dig.comment, strength);
    }
}

#[test]
fn the_better_step_shows_the_better_number() {
    assert_eq!(
        last_move(&position("jungle", "expedition", 743011, "s")).comment,
        "Going right, you would hear 8 new cells a step. Going down, 3.2 at best."
    );
}

#[test]
fn the_shot_that_threw_away_the_last_chance_is_blamed() {
    let moves = "7,4 2,9 5,5 4,7 6,8 1,3 4,9 6,5 5,6 7,1 4,1";
    let lost = position("battleship", "fleet", 6, moves);
    assert_eq!(
        Review::complete(&lost).verdict(),
        Some(Verdict::Avoidable(8))
    );
}

#[test]
fn a_wasteful_shot_is_not_explained_by_two_figures_that_nearly_agree() {
    let moves = "0,0 0,1 0,7 9,0 6,1 1,6 3,4 8,6 9,1 4,5";
    let review = Review::complete(&position("battleship", "fleet", 7, moves));
    assert_eq!(
        review.judgement(1).unwrap().comment,
        "On average, (0,7) leaves 11.7% of the possibilities, and (0,1) 79.6%."
    );
    assert_eq!(
        review.judgement(5).unwrap().comment,
        "On average, (3,4) leaves 19.8% of the possibilities, and (1,6) 46.6%."
    );
}

#[test]
fn a_likely_treasure_is_not_called_too_easy_to_foresee() {
    let moves = "I2 G6 E3 B5 E2 E1 D2 B9 B2 B7 G8 E9 G4 B4 C3 A8 I8 I3 H7 C8 E7 B8";
    let comment = last_move(&position("treasure", "classic", 19, moves)).comment;
    assert_eq!(comment, "B8 was as good as the coach's F4.");
}

#[test]
fn a_mistake_that_a_chain_of_single_clues_shows_names_the_last_of_them() {
    let mut session = dealt("survey", 1, 3);
    session.play("A1").unwrap();
    let comment = last_move(&session).comment;
    assert!(
        comment.ends_with("Row A has its treasure, so A1, A2, A5 and A6 are empty."),
        "{comment}"
    );
}
