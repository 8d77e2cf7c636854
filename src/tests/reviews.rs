use std::collections::BTreeMap;

use proptest::prelude::*;

use super::properties::any_setup;
use super::{follow_hints, play_at_random, random_command, seeded, shipped_modes, start};
use crate::catalog::games;
use crate::engine::board::{Dice, Stream};
use crate::engine::coaching::Grade;
use crate::engine::game::{COLS, Grading, ROWS, Session, Setup, SetupDraft};
use crate::engine::review::{Review, Timeline, Verdict};
use crate::engine::rules::Status;

/// A game with stops has no par or verdict of its own.
fn any_whole_game() -> impl Strategy<Value = Setup> {
    any_setup().prop_filter("has stops", |setup| setup.mode.grading != Grading::Stops)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn following_the_hints_is_always_best_and_makes_par(setup in any_whole_game()) {
        let review = Review::complete(&follow_hints(Session::start(setup).unwrap()));
        prop_assert!(review.graded().all(|(_, own)| own.grade == Grade::Best));
        prop_assert!(review.graded().count() == review.game.move_count() || review.game.status() == Status::Lost);
        prop_assert_eq!(review.verdict(), (review.game.status() == Status::Lost).then_some(Verdict::BadLuck));
        prop_assert!(review.scores().unwrap().skill.is_none_or(|skill| skill == 100));
        let made_par = review.summary().iter().any(|(_, line)| line.to_string().ends_with("you made par"));
        prop_assert_eq!(made_par, review.game.status() == Status::Won && review.game.setup().mode.levels.is_none());
        prop_assert!(review.par().is_none_or(|par| par == review.game.score()));
    }

    #[test]
    fn every_loss_has_a_verdict_that_its_moves_bear_out(setup in any_whole_game(), seed: u64) {
        let review = Review::complete(&play_at_random(Session::start(setup).unwrap(), seed, 300));
        let has_coach = review.game.setup().mode.has_coach;
        prop_assert_eq!(review.verdict_line().is_some(), has_coach && review.game.status() == Status::Lost);
        match (review.verdict(), review.graded().last().and_then(|(_, last)| last.risk)) {
            (Some(Verdict::Avoidable(index)), risk) => {
                let blamed = review.judgement(index).unwrap();
                prop_assert!(blamed.grade.is_mistake() && blamed.coach != blamed.played);
                prop_assert!(risk.is_none_or(|risk| risk.taken > risk.coach));
                prop_assert_eq!(review.turning_point(), Some(index));
            }
            (Some(Verdict::BadLuck), Some(risk)) => {
                let was_sound = review.graded().last().is_some_and(|(_, fatal)| !fatal.grade.is_mistake());
                prop_assert!(risk.taken > 0.0 && (was_sound || risk.taken <= 1.1 * risk.coach + 1e-9));
            }
            (Some(Verdict::Unknown), _) => prop_assert!(review.graded().any(|(_, own)| own.is_doubtful)),
            (Some(Verdict::BadLuck), None) => prop_assert_eq!(review.mistakes().count(), 0),
            (None, _) => {}
        }
    }

    #[test]
    fn the_timeline_reaches_every_position_in_any_order(setup in any_setup(), seed: u64, places: [u8; 4]) {
        let game = play_at_random(Session::start(setup.clone()).unwrap(), seed, 400);
        let mut timeline = Timeline::new(game.clone());
        for place in places.map(usize::from) {
            let mut expected = Session::start(setup.clone()).unwrap();
            game.moves().take(place).for_each(|command| drop(expected.play(command)));
            prop_assert_eq!(timeline.after(place).json(), expected.json());
        }
    }
}

#[test]
fn a_grade_does_not_depend_on_what_was_hidden() {
    for (game, mode) in shipped_modes()
        .into_iter()
        .filter(|(_, mode)| mode.has_coach && mode.grading == Grading::Odds)
    {
        // A puzzle is left out: its clues leave nothing hidden, so no two of them look alike.
        // Each first position, with its judgements. A small board makes different secrets look alike.
        let mut judged: BTreeMap<String, Vec<String>> = BTreeMap::new();
        let mut pairs_compared = 0;
        for seed in 0..60 {
            let mut draft = SetupDraft::new(game, mode);
            draft.chosen.extend([(ROWS.key, 4), (COLS.key, 4)]);
            let mut session = draft.start(seed).unwrap();
            let (mut known, mut dice) = (session.json(), Dice::new(0, Stream::Board));
            known.remove("steps_left");
            let mut commands: Vec<String> = (0..20)
                .map(|_| random_command(&session, &mut dice))
                .collect();
            commands.retain(|command| session.check(command).is_ok() && command != "e");
            let judgements = commands
                .iter()
                .filter_map(|command| session.coach().judge(command));
            let comments: Vec<String> = judgements
                .map(|own| format!("{}: {}", own.grade, own.comment))
                .collect();
            assert!(!comments.is_empty());
            if let Some(earlier) = judged.insert(format!("{known:?}"), comments.clone()) {
                assert_eq!(comments, earlier);
                pairs_compared += 1;
            }
        }
        assert!(pairs_compared > 0, "{}", mode.name);
    }
}

#[test]
fn a_loss_by_the_coachs_own_move_is_bad_luck_and_says_so() {
    let games = (0..).map(|seed| follow_hints(start(games()[0], "classic", seed)));
    let lost = games
        .into_iter()
        .find(|game| game.status() == Status::Lost)
        .unwrap();
    let verdict = Review::complete(&lost).verdict_line().unwrap().to_string();
    assert!(
        verdict.starts_with("This loss was bad luck: you took a risk of"),
        "{verdict}"
    );
}
