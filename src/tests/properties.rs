//! What must hold for every mode of every game.

use proptest::prelude::*;

use super::{all_modes, follow_hints_until, play_at_random, random_command, seeded, start};
use crate::catalog::{games, widget_of};
use crate::engine::board::{Dice, Stream};
use crate::engine::formats::{Record, Tags};
use crate::engine::game::{COLS, Game, Mode, ROWS, Session, Setup, SetupDraft};
use crate::engine::review::Review;
use crate::engine::rules::Bookkeeping;
use crate::engine::rules::Control;
use crate::graphics::TileRole;

/// Any mode, on its own size or a small or narrow one.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    let size = proptest::option::of((2..8_usize, 2..15_usize));
    (proptest::sample::select(all_modes()), size, any::<u64>()).prop_filter_map(
        "too crowded",
        |((game, mode), size, seed)| {
            let mut draft = SetupDraft::new(game, mode);
            draft.chosen.extend(
                size.into_iter()
                    .flat_map(|(rows, cols)| [(ROWS.key, rows), (COLS.key, cols)]),
            );
            draft
                .start(seed)
                .ok()
                .map(|session| session.setup().clone())
        },
    )
}

fn first_board(game: &'static Game, mode: &Mode) -> Session {
    follow_hints_until(start(game, mode.name, 0), |own| own.frame().is_a_board)
}

/// Everything that can be seen of a game, and with it its future under the same moves.
fn state(session: &Session) -> String {
    let future = play_at_random(session.clone(), 0, 30);
    format!(
        "{:?} {:?} {} {:?}",
        session.json(),
        (session.letters(), session.reports()),
        session.message(),
        future.json()
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_refusal_changes_nothing_and_says_why(setup in any_setup(), seed: u64) {
        let mut session = Session::start(setup).unwrap();
        let mut dice = Dice::new(seed, Stream::Board);
        for _ in 0..25 {
            let command = random_command(&session, &mut dice);
            let before = session.clone();
            if let Err(why) = session.play(&command) {
                prop_assert!(why.0.ends_with('.'));
                prop_assert_eq!((state(&session), session.move_count()), (state(&before), before.move_count()));
            }
        }
    }

    #[test]
    fn notation_reads_back_as_the_same_move(setup in any_setup(), seed: u64) {
        let (mut typed, mut replayed) = (Session::start(setup.clone()).unwrap(), Session::start(setup).unwrap());
        let mut dice = Dice::new(seed, Stream::Board);
        for _ in 0..100 {
            let command = random_command(&typed, &mut dice);
            if let Ok(notation) = typed.play(&command) {
                prop_assert_eq!(replayed.play(&notation), Ok(notation));
            }
        }
        prop_assert_eq!(state(&typed), state(&replayed));
    }

    #[test]
    fn a_record_replays_to_the_live_game(setup in any_setup(), seed: u64, commands in 0..200_usize) {
        let session = play_at_random(Session::start(setup).unwrap(), seed, commands);
        let text = Record { session: session.clone(), tags: Tags::default() }.to_text();
        prop_assert_eq!(state(&Record::parse(games(), &text, &mut Vec::new()).unwrap().session), state(&session));
    }

    #[test]
    fn hints_are_legal_and_shift_nothing(setup in any_setup(), seed: u64) {
        let (mut advised, mut unadvised) = (Session::start(setup.clone()).unwrap(), Session::start(setup).unwrap());
        let mut dice = Dice::new(seed, Stream::Board);
        for _ in 0..20 {
            let command = random_command(&advised, &mut dice);
            if let Some(advice) = advised.coach().advise() {
                prop_assert_eq!(advised.check(&advice.choice.command), Ok(()));
                prop_assert!(advice.odds.iter().flat_map(|odds| odds.chances.values()).all(|chance| (0.0..=1.0).contains(chance)));
                // A coach that remembers must agree with one that starts afresh.
                prop_assert_eq!(advice.reason, unadvised.clone().coach().advise().unwrap().reason);
            }
            prop_assert_eq!(advised.play(&command), unadvised.play(&command));
        }
        prop_assert_eq!(state(&advised), state(&unadvised));
    }

    #[test]
    fn the_solution_is_given_only_at_the_end_which_is_final(setup in any_setup(), seed: u64, commands in 0..600_usize) {
        let session = play_at_random(Session::start(setup).unwrap(), seed, commands);
        prop_assert_eq!(session.json().contains_key("solution"), session.status().is_over());
        if session.status().is_over() {
            prop_assert_eq!(play_at_random(session.clone(), seed, 50).move_count(), session.move_count());
        }
    }
}

#[test]
fn every_mode_has_its_own_rules_in_the_help() {
    for (game, mode) in all_modes() {
        let others = game.modes.iter().filter(|other| other.name != mode.name);
        assert!(
            others
                .into_iter()
                .all(|other| game.rules_of(other) != game.rules_of(mode)),
            "{}",
            mode.name
        );
    }
}

/// The properties above would hold of commands that were always refused, or never.
#[test]
fn random_commands_end_games_of_every_mode_and_some_are_refused() {
    for (game, mode) in all_modes() {
        let played = Vec::from_iter(
            (0..10).map(|seed| play_at_random(start(game, mode.name, seed), seed, 600)),
        );
        assert!(
            played
                .iter()
                .any(|own| own.status().is_over() && own.score() > 0),
            "{}",
            mode.name
        );

        let (session, mut dice) = (first_board(game, mode), Dice::new(0, Stream::Board));
        let refused =
            (0..200).filter(|_| session.check(&random_command(&session, &mut dice)).is_err());
        let refused = refused.count();
        assert!((10..190).contains(&refused), "{}: {refused}", mode.name);
    }
}

#[test]
fn a_mode_has_the_coach_and_the_widget_that_it_says_it_has() {
    for (game, mode) in all_modes() {
        let mut session = first_board(game, mode);
        let advice = session.coach().advise();
        let has_odds = advice
            .as_ref()
            .and_then(|advice| advice.odds.as_ref())
            .is_some_and(|odds| odds.sought != "piece");
        assert_eq!(
            (advice.is_some(), has_odds),
            (
                mode.has_coach,
                mode.has_coach && session.controls().lists(Control::Odds)
            ),
            "{}",
            mode.name
        );

        let widget = widget_of(&session, None, Bookkeeping::Off);
        assert!(
            session
                .size()
                .cells()
                .any(|cell| widget.tile(cell).role != TileRole::Empty)
        );

        for seed in 0..3 {
            let review = Review::graded_while(&play_at_random(session.clone(), seed, 30), || true);
            for kind in review
                .unwrap()
                .graded()
                .filter_map(|(_, own)| own.mistake_kind)
            {
                assert!(
                    mode.mistake_kinds.contains(&kind),
                    "{} does not list {}",
                    mode.name,
                    kind.key
                );
            }
        }
    }
}
