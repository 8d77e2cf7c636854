use super::view;
use crate::engine::game::Session;
use crate::engine::rules::Status;
use crate::games::tour::pursuit::Pursuit;
use crate::games::tour::visit::End;
use crate::games::tour::words;
use crate::tests::{follow_hints, follow_hints_until, play_at_random, tour};

/// A tour that has just landed at a first stop of this game.
fn landed(pursuit: Pursuit) -> impl Iterator<Item = Session> {
    (0..).filter_map(move |seed| {
        let mut session = tour(seed);
        session.play("go 1").unwrap();
        (view(&session).at()?.stop.pursuit == pursuit).then_some(session)
    })
}

fn opposite(step: &str) -> &'static str {
    ["s", "d", "w", "a"]["wasd".find(step).unwrap()]
}

fn at_stop(seed: u64, number: usize) -> Session {
    follow_hints_until(tour(seed), |own| view(own).visits.len() == number)
}

/// Keeps its own account of each first stop, at which there is no gear.
#[test]
fn moves_cost_and_finds_pay_and_score_by_their_row() {
    for (pursuit, cost, reach) in [
        (Pursuit::Treasure, 2, 1),
        (Pursuit::Jungle, 1, 4),
        (Pursuit::Battleship, 4, 1),
    ] {
        let mut longest_row = 0;
        for mut session in landed(pursuit).take(40) {
            let pays = view(&session).visits[0].stop.pays;
            let (mut supplies, mut points, mut row, mut since, mut found) = (40, 0, 0, 0, 0);
            while view(&session).at().is_some() {
                let command = session.coach().advise().unwrap().choice.command;
                session.play(&command).unwrap();
                (supplies, since) = (supplies - cost, since + 1);
                if view(&session).visits[0].found > found {
                    row = if since <= reach { row + 1 } else { 1 };
                    (supplies, points, since, found) =
                        (supplies + pays, points + 100 * row, 0, found + 1);
                    longest_row = longest_row.max(row);
                }
                assert_eq!(
                    (view(&session).supplies, session.score()),
                    (supplies, points)
                );
            }
            assert_eq!(
                (found, view(&session).multiplier),
                (view(&session).visits[0].stop.finds, 2)
            );
        }
        assert!(longest_row >= 2, "{pursuit:?}");
    }
}

#[test]
fn a_find_cannot_be_made_twice_and_a_list_is_free() {
    let is_found = |own: &Session| own.score() > 0;
    let mut session = follow_hints_until(landed(Pursuit::Jungle).next().unwrap(), is_found);
    let (supplies, step) = (
        view(&session).supplies,
        session.moves().last().unwrap().to_owned(),
    );
    for command in ["i", opposite(&step), "n", &step] {
        session.play(command).unwrap();
    }
    assert_eq!(
        (session.score(), view(&session).supplies),
        (100, supplies - 2)
    );
}

#[test]
fn a_fourth_piece_replaces_the_oldest_and_the_last_stop_gives_its_own_at_once() {
    let session = at_stop(1, 9);
    let prizes = Vec::from_iter(view(&session).visits.iter().map(|visit| visit.prize));
    assert_eq!(view(&session).gear, prizes[6..]);
    assert_eq!(view(&at_stop(1, 5)).gear, prizes[1..4]);
    assert_eq!(view(&session).multiplier, 9);
}

#[test]
fn leaving_costs_more_in_each_leg_and_wins_nothing() {
    for (number, setback) in [(2, 10), (4, 15), (7, 20)] {
        let before = at_stop(1, number);
        let mut after = before.clone();
        assert_eq!(after.play("LEAVE"), Ok("leave".into()));
        assert_eq!(view(&after).supplies, view(&before).supplies - setback);
        assert_eq!(
            (view(&after).multiplier, &view(&after).gear),
            (1, &view(&before).gear)
        );
        assert_eq!(
            (after.score(), view(&after).stop_number()),
            (before.score(), number + 1)
        );
    }
    let mut explorer = landed(Pursuit::Jungle).next().unwrap();
    assert_eq!(explorer.play("e"), Ok("leave".into()));
}

#[test]
fn a_capture_costs_what_leaving_does() {
    let mut session = landed(Pursuit::Treasure).next().unwrap();
    let pirate = session.json()["at"]["pirates"][0]
        .as_str()
        .unwrap()
        .to_owned();
    session.play(&pirate).unwrap();
    let visit = &view(&session).visits[0];
    assert_eq!(
        (visit.end, session.status()),
        (Some(End::Captured), Status::Playing)
    );
    assert_eq!(view(&session).supplies, 40 - 2 - 10 + visit.earned);
    assert!(!session.message().to_string().contains("lose"));
}

#[test]
fn only_clearing_the_ninth_stop_wins_and_scores_the_supplies() {
    let home = follow_hints(tour(1));
    let of_stops: usize = view(&home).visits.iter().map(|visit| visit.points).sum();
    assert_eq!(
        (home.status(), home.score()),
        (Status::Won, of_stops + 50 * view(&home).supplies)
    );

    let mut left = at_stop(1, 9);
    let points = left.score();
    left.play("leave").unwrap();
    assert_eq!(
        (left.status(), left.score(), view(&left).stop_number()),
        (Status::Lost, points, 9)
    );
    assert!(left.play("go 1").is_err());
}

#[test]
fn a_tour_goes_on_exactly_while_a_move_can_be_paid_for() {
    let mut ends = Vec::new();
    for seed in 0..60 {
        let mut session = tour(seed);
        for round in 0..2000 {
            session = play_at_random(session, seed * 2000 + round, 1);
            let view = view(&session);
            let can_go = view.offers.iter().any(|&offer| view.can_pay_for(offer));
            let can_move = view.turn().is_some_and(|turn| turn.fare() <= view.supplies);
            assert_eq!(can_go || can_move, view.status == Status::Playing);
            if let Some(visit) = view.at() {
                let (question, mut left) = (words::leaving(view, visit), session.clone());
                left.play("leave").unwrap();
                let is_over = left.status().is_over();
                assert!(
                    question.contains("may end") || question.contains("end the tour") == is_over,
                    "{question}"
                );
            }
            if view.status.is_over() {
                assert_eq!(
                    session.reports()[0].title == "Home!",
                    view.status == Status::Won
                );
                ends.extend(view.visits.last().unwrap().end);
                break;
            }
        }
    }
    assert!(ends.contains(&End::Stranded) && ends.contains(&End::Captured));
}

#[test]
fn each_command_has_its_time() {
    let mut session = tour(0);
    for (command, refusal) in [
        ("leave", "between stops"),
        ("B2", "not a choice"),
        ("go 3", "not a choice"),
    ] {
        assert!(session.play(command).unwrap_err().0.contains(refusal));
    }
    assert_eq!(session.play(" Go  2 "), Ok("go 2".into()));
    assert!(session.play("go 1").unwrap_err().0.contains("at a stop"));
}

#[test]
fn pacing_for_nothing_earns_no_free_move() {
    let has_both = |own: &Session| {
        let carries = |name| view(own).gear.iter().any(|gear| gear.name == name);
        let has_set_out = view(own)
            .at()
            .is_some_and(|at| at.stop.pursuit == Pursuit::Jungle && at.game.score() == 1);
        has_set_out && carries("Old boots") && carries("Ship's bell")
    };
    let mut session = (0..)
        .map(|seed| follow_hints_until(tour(seed), has_both))
        .find(has_both)
        .unwrap();
    let (supplies, step) = (
        view(&session).supplies,
        session.moves().last().unwrap().to_owned(),
    );
    let number = view(&session).turn().unwrap().number;
    for command in [opposite(&step), &step].repeat(7) {
        session.play(command).unwrap();
        assert_eq!(
            (
                view(&session).supplies,
                view(&session).turn().unwrap().number
            ),
            (supplies, number)
        );
    }
}
