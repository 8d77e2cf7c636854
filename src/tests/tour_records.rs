//! What is kept of a tour: its saves, its marks, its high score and its reviews.

use super::home::{Home, moves, play_well};
use super::{follow_hints, follow_hints_until, tour};
use crate::catalog::{games, stops_of};
use crate::engine::board::Mark;
use crate::engine::formats::{Record, Shared, share};
use crate::engine::play::{Reply, Request};
use crate::engine::review::{Review, Timeline};
use crate::engine::rules::{BoardInput, Status};
use crate::stats::{Standing, scorecard, shared_lines};
use crate::store::AutosavedGame;

fn begin(home: &Home, seed: u64) -> AutosavedGame {
    home.store.begin(Record::new(tour(seed)))
}

#[test]
fn the_ten_best_are_kept_without_hinted_tours_or_second_attempts() {
    let home = Home::new();
    let mut scores =
        Vec::from_iter((0..12).map(|seed| play_well(begin(&home, seed), 999).session().score()));
    let best_seed = (0..)
        .zip(&scores)
        .max_by_key(|(_, score)| **score)
        .unwrap()
        .0;
    let again = play_well(begin(&home, best_seed), 999);
    let mut hinted = begin(&home, 20);
    assert!(matches!(hinted.apply(Request::Hint), Reply::ShowHint));
    let hinted = play_well(hinted, 999);

    let (history, faults) = home.history();
    let [standing] = &Standing::all(&history)[..] else {
        panic!("a tour is one game")
    };
    scores.sort_by(|a, b| b.cmp(a));
    assert_eq!(
        Vec::from_iter(standing.high_scores.iter().map(|entry| entry.points)),
        scores[..10]
    );
    assert_eq!(
        (standing.played, standing.best, faults),
        (14, Some(scores[0]), 0)
    );
    for (game, why) in [(again, "second attempt"), (hinted, "hints")] {
        assert!(
            scorecard(standing.mode)
                .result_in_words(game.record(), &history)
                .contains(why)
        );
    }
}

#[test]
fn a_tour_that_ends_early_has_a_high_score_and_its_species_are_in_the_field_guide() {
    let home = Home::new();
    let mut game = begin(&home, 1);
    while game.session().discoveries().is_empty() {
        game = play_well(game, 1);
    }
    while !game.session().status().is_over() {
        for command in ["leave", "go 1", "go 2"] {
            game.apply(Request::Command(command.into()));
        }
    }
    let (session, (history, _)) = (game.session(), home.history());
    let entry = Standing::all(&history)[0].high_scores[0];
    assert_eq!(
        (entry.points, entry.status),
        (session.score(), Status::Lost)
    );
    assert_eq!(session.json()["stop"], entry.stop);
    assert_eq!(
        history.discovered(games()[1])[0].name,
        session.discoveries()[0]
    );
    assert!(
        history
            .news_of_firsts(session)
            .unwrap()
            .contains("field guide")
    );

    let shared = shared_lines(game.record(), &history, &Review::complete(session));
    assert!(shared[0].starts_with("Grand Tour: ended with"));
    assert!((1..3).all(|lines| share::is_unfinished(games(), &shared[..lines].join("\n"))));
    assert!(
        matches!(share::read(games(), &shared.join("\n"), &mut Vec::new()), Ok(Shared::Code(setup)) if setup.seed == 1)
    );
}

#[test]
fn marks_stay_with_their_stop_also_in_a_tour_that_is_resumed() {
    let home = Home::new();
    let mut game = play_well(begin(&home, 1), 1);
    for _ in 0..4 {
        assert_eq!(game.cells_marked(Mark::Flag), []);
        let cell = game
            .session()
            .size()
            .cells()
            .filter(|&cell| game.session().can_mark(cell))
            .last()
            .unwrap();
        game.apply(Request::Input(BoardInput::Mark(Mark::Flag, cell)));
        let played = moves(game.session());
        drop(game);

        game = home
            .store
            .resume(
                &home
                    .files("playing")
                    .into_iter()
                    .find(|path| path.extension().unwrap() == "txt")
                    .unwrap(),
            )
            .unwrap();
        assert_eq!(
            (game.cells_marked(Mark::Flag), moves(game.session())),
            (vec![cell], played)
        );
        assert!(game.take_complaints().is_empty());
        let stop = game.session().frame().number;
        while game.session().frame().number == stop {
            game = play_well(game, 1);
        }
    }
}

#[test]
fn each_stop_is_reviewed_as_its_own_game_and_knows_its_place_in_the_tour() {
    let mut session = follow_hints_until(tour(1), |own| own.frame().number == 2);
    session.play("leave").unwrap();
    let session = follow_hints(session);
    let (stops, mut timeline) = (stops_of(&session), Timeline::new(session.clone()));
    assert!(stops.len() > 5 && stops[1].result == "left, 0 points");
    for stop in stops {
        assert_eq!(
            timeline.after(stop.first_move).letters(),
            stop.game.restarted().letters()
        );
        let review = Review::complete(&stop.game);
        assert_eq!(review.graded().count(), stop.game.move_count());
        assert_eq!(
            review.par(),
            (stop.game.status() == Status::Won).then(|| stop.game.score())
        );
    }
    let whole = Review::complete(&session);
    assert_eq!(
        (whole.scores().unwrap().skill, whole.par(), whole.verdict()),
        (Some(100), None, None)
    );
}
