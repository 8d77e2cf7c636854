//! A grade goes by what a move really cost, and by what a person could have seen.

use super::grades::{assert_says, last_move, position, summary};
use super::{follow_hints_until, play_at_random, start};
use crate::catalog::games;
use crate::engine::coaching::Grade;
use crate::engine::review::{Review, Verdict};
use crate::engine::rules::Status;

fn one_over_par() -> Review {
    let digs = "B8 E8 B5 B6 B2 E5 E2 H2 H5 A7 A2 C2 A5 A1 C5 C9 A3 C8 D8 E7 F7";
    Review::complete(&position("treasure", "fair", 31, digs))
}

#[test]
fn a_good_hunt_is_faulted_only_for_two_idle_digs_and_a_real_risk() {
    let review = one_over_par();
    let mistakes = review
        .mistakes()
        .map(|(_, dig)| (dig.played.name.as_str(), dig.grade));
    assert_eq!(
        Vec::from_iter(mistakes),
        [
            ("H2", Grade::Wasteful),
            ("H5", Grade::Wasteful),
            ("D8", Grade::Reckless)
        ]
    );
    assert_eq!(review.scores().unwrap().skill, Some(71));
}

#[test]
fn a_tiny_risk_is_named_but_is_no_mistake() {
    let review = one_over_par();
    let dig = review.judgement(15).unwrap();
    assert_eq!(dig.grade, Grade::Good);
    assert_says(
        &dig.comment,
        "C9 ran a 0.9% risk of capture, while B9 was safe.",
    );
}

#[test]
fn a_dig_is_told_that_every_treasure_was_accounted_for() {
    assert_eq!(
        one_over_par().judgement(7).unwrap().comment,
        "Hot clues accounted for all 4 treasures that were left, so H2 had nothing to test. \
         C6 would have tested 4 unknown cells."
    );
}

#[test]
fn a_lucky_find_is_no_waste_but_a_retry_does_not_give_it_away() {
    let digs = "E9 C6 H9 F5 H6 F7 A2 H5 I1 G3 E2 D1 C3 G2 D4 C4 F3";
    let mut session = position("treasure", "fair", 930061, digs);
    let retried = session.coach().judge("H4").unwrap();
    assert_eq!(retried.grade, Grade::Wasteful);
    assert!(!retried.comment.contains("held a treasure"));
    session.play("H4").unwrap();
    let made = last_move(&session);
    assert_eq!(made.grade, Grade::Good);
    assert_says(&made.comment, "But H4 held a treasure, so no dig was lost.");
}

#[test]
fn no_find_is_wasteful_and_no_tiny_risk_is_reckless() {
    for mode in ["classic", "easy", "fair", "hard"] {
        for seed in 0..25 {
            let game = play_at_random(start(games()[0], mode, seed), seed, 200);
            let (review, mut replay) = (Review::complete(&game), game.restarted());
            for (command, (_, dig)) in game.moves().zip(review.graded()) {
                let retried = replay.coach().judge(command).unwrap();
                let left = replay.json()["left"].clone();
                replay.play(command).unwrap();
                if replay.json()["left"] == left {
                    assert_eq!((dig.grade, &dig.comment), (retried.grade, &retried.comment));
                } else {
                    assert_ne!(dig.grade, Grade::Wasteful, "{}", dig.comment);
                }
                assert!(dig.grade != Grade::Reckless || dig.risk.unwrap().taken > 0.025);
            }
        }
    }
}

/// Follows so many hints, and then goes round and round until the steps run out.
fn going_round(seed: u64, hints: usize, round: &str) -> Review {
    let session = start(games()[1], "expedition", seed);
    let mut session = follow_hints_until(session, |session| session.move_count() == hints);
    for step in round.split(' ').cycle().take(1000) {
        let _ = session.play(step);
    }
    Review::complete(&session)
}

#[test]
fn pacing_earns_one_star_for_its_first_step_and_no_skill() {
    let review = going_round(5, 0, "d a");
    assert_eq!(
        review.grade_counts(),
        [(Grade::Best, 1), (Grade::Wasteful, 30)]
    );
    assert_eq!(review.scores().unwrap().skill, Some(0));
}

#[test]
fn a_loop_earns_nothing_once_it_covers_no_new_ground() {
    for round in [
        "d a",
        "s w",
        "d s a w",
        "d d d a a a",
        "s s s s a",
        "d d s s a a w w",
    ] {
        for seed in 0..12 {
            let review = going_round(seed, seed as usize, round);
            let (mut replay, mut since_new_ground) = (review.game.restarted(), 0);
            let mut trodden = Vec::new();
            for (index, step) in review.game.moves().enumerate() {
                replay.play(step).unwrap();
                let here = replay.json()["position"].clone();
                since_new_ground = if trodden.contains(&here) {
                    since_new_ground + 1
                } else {
                    0
                };
                trodden.push(here);
                let is_credited = review
                    .judgement(index)
                    .is_some_and(|own| !own.grade.is_mistake());
                assert!(
                    since_new_ground <= 16 || !is_credited,
                    "{round} on {seed}: {index}"
                );
            }
        }
    }
}

#[test]
fn the_way_back_from_a_bad_step_has_no_grade_but_is_right_in_a_retry() {
    let mut undone = 0;
    for seed in 0..20 {
        let session = start(games()[1], "expedition", seed);
        let session = follow_hints_until(session, |session| session.move_count() == 12);
        for (away, back) in [("w", "s"), ("s", "w"), ("a", "d"), ("d", "a")] {
            let mut walk = session.clone();
            if walk.play(away).is_err() || last_move(&walk).grade != Grade::Wasteful {
                continue;
            }
            let retried = walk.coach().judge(back).map(|step| step.grade);
            if retried == Some(Grade::Best) && walk.play(back).is_ok() {
                assert!(
                    Review::complete(&walk).judgement(13).is_none(),
                    "{seed} {away}"
                );
                undone += 1;
            }
        }
    }
    assert!(undone > 10);
}

#[test]
fn halving_the_sea_is_a_good_shot() {
    let shot = last_move(&position("battleship", "warmer", 1, "4,2 4,7"));
    assert_eq!(shot.grade, Grade::Good);
    assert_says(&shot.comment, "(4,7) about halved the search");
}

#[test]
fn a_win_that_only_a_search_could_see_is_not_blamed_for_a_loss() {
    let lost = position("battleship", "runner", 83, "4,2 3,7 2,0 4,3 2,2");
    assert_eq!(lost.status(), Status::Lost);
    assert_eq!(Review::complete(&lost).verdict(), Some(Verdict::BadLuck));
}

#[test]
fn no_opening_at_a_runner_is_a_mistake() {
    let mut session = start(games()[2], "runner", 0);
    for cell in session.size().cells() {
        let shot = session.coach().judge(&format!("{},{}", cell.row, cell.col));
        assert!(!shot.unwrap().grade.is_mistake(), "{cell:?}");
    }
}

#[test]
fn no_shot_is_faulted_for_a_win_more_than_two_shots_off() {
    for mode in ["warmer", "runner", "fleet"] {
        for seed in 0..6 {
            let game = play_at_random(start(games()[2], mode, seed), seed, 60);
            for (_, shot) in Review::complete(&game).mistakes() {
                let is_deep = |shots| shot.comment.contains(&format!("within {shots} shots"));
                assert!(!(3..=11).any(is_deep), "{}", shot.comment);
            }
        }
    }
}

#[test]
fn a_walker_who_took_next_to_no_chance_has_no_luck() {
    assert_eq!(going_round(5, 0, "d a").scores().unwrap().luck, None);
}

#[test]
fn the_clues_are_not_blamed_for_an_avoidable_loss() {
    let lost = position("battleship", "warmer", 1, "4,2 4,7 0,0 9,9 5,5 2,2 7,7");
    assert_says(
        &summary(&lost),
        "Luck: 33 of 100: low, but the loss was avoidable",
    );
}
