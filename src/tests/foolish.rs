//! Foolish players in every mode, and what the coach may not say to them.

use super::{follow_hints, play_at_random, random_command, shipped_modes, start};
use crate::catalog::games;
use crate::engine::board::{Dice, Stream};
use crate::engine::coaching::Grade;
use crate::engine::game::{Grading, Session};
use crate::engine::review::Review;
use crate::engine::rules::Status;

/// Follows a few hints, and then repeats the last move for as long as that is allowed.
fn repeat_a_move(mut session: Session, hints: u64) -> Session {
    let mut last = String::new();
    for _ in 0..=hints {
        if let Some(advice) = session.coach().advise() {
            last = session.play(&advice.choice.command).unwrap();
        }
    }
    while session.move_count() < 100 && session.play(&last).is_ok() {}
    session
}

/// Follows the hints, but for one reckless move if one can be found.
fn blunder_once(mut session: Session, hints: u64) -> Session {
    let mut dice = Dice::new(hints, Stream::Board);
    for _ in 0..hints {
        if let Some(advice) = session.coach().advise() {
            session.play(&advice.choice.command).unwrap();
        }
    }
    for _ in 0..20 {
        let command = random_command(&session, &mut dice);
        if session.check(&command).is_ok()
            && session
                .coach()
                .judge(&command)
                .is_some_and(|own| own.grade == Grade::Reckless)
        {
            session.play(&command).unwrap();
            break;
        }
    }
    follow_hints(session)
}

fn check(review: &Review) {
    let summary =
        Vec::from_iter(review.summary().iter().map(|(_, line)| line.to_string())).join("\n");
    let comments = review.graded().map(|(_, judged)| judged.comment.clone());
    for text in comments.chain([summary.clone()]) {
        for word in text.split(|c: char| !c.is_alphabetic()) {
            assert!(!["bit", "bits", "worth", "NaN"].contains(&word), "{text}");
        }
    }
    if review.game.status() != Status::Lost {
        return;
    }
    assert!(!summary.contains("lucky"), "{summary}");
    // A capture is blamed on the fatal dig alone.
    if review.mistakes().count() > 0 && !review.was_caught() {
        assert!(review.was_avoidable_loss(), "{summary}");
    }
    if review.was_avoidable_loss() {
        assert!(review.scores().unwrap().skill <= Some(60), "{summary}");
    }
}

#[test]
fn every_fool_hears_plain_words_and_a_verdict_that_fits() {
    for (game, mode) in shipped_modes()
        .into_iter()
        .filter(|(_, mode)| mode.has_coach && mode.grading != Grading::Stops)
    {
        for seed in 0..4 {
            let session = start(game, mode.name, seed);
            check(&Review::complete(&play_at_random(
                session.clone(),
                seed,
                200,
            )));
            check(&Review::complete(&repeat_a_move(session.clone(), seed)));
            check(&Review::complete(&blunder_once(session, seed + 1)));
        }
    }
}

#[test]
fn going_nowhere_on_an_expedition_is_never_bad_luck() {
    for seed in 0..30 {
        for steps in [["w", "w"], ["d", "a"], ["s", "w"]] {
            let mut session = start(games()[1], "expedition", seed);
            // Where water refuses the first step, the second goes off the map.
            while session.status() == Status::Playing {
                for step in steps {
                    let _ = session.play(step);
                }
            }
            let review = Review::complete(&session);
            assert!(review.was_avoidable_loss(), "{seed} {steps:?}");
            assert!(
                review.scores().unwrap().skill < Some(50),
                "{seed} {steps:?}"
            );
        }
    }
}

#[test]
fn firing_at_the_same_cell_again_is_never_bad_luck() {
    for mode in ["warmer", "fleet"] {
        for seed in 0..10 {
            let session = repeat_a_move(start(games()[2], mode, seed), seed % 3);
            let is_lost = session.status() == Status::Lost;
            assert_eq!(Review::complete(&session).was_avoidable_loss(), is_lost);
        }
    }
}
