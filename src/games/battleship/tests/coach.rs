//! The coach: its odds against brute force, its hints and its grades.

use super::*;

/// Plays all these games at once, by the hints after the given shot. They have had the same
/// readings so far, so one hint serves them all. Returns the shots that they took in total,
/// or `None` if any was lost.
fn total_shots(games: Vec<Battleship>, shot: Option<Cell>) -> Option<usize> {
    let view = games[0].view();
    if view.status().is_over() {
        return (view.status() == Status::Won).then_some(games.len() * view.log.len());
    }
    let shot = shot.unwrap_or_else(|| BattleshipCoach.advise(view).unwrap().choice.cell);
    let mut groups: BTreeMap<Reading, Vec<Battleship>> = BTreeMap::new();
    for mut game in games {
        groups
            .entry(game.play(&shot).unwrap().shot.reading)
            .or_default()
            .push(game);
    }
    groups
        .into_values()
        .map(|group| total_shots(group, None))
        .sum()
}

fn all_games(variant: Variant, limit: usize) -> Vec<Battleship> {
    let new = |ships| game_on(STANDARD_SIZE, variant, ships, Some(limit));
    placements(STANDARD_SIZE, variant)
        .into_iter()
        .map(new)
        .collect()
}

fn mean_shots(variant: Variant, limit: usize) -> String {
    let games = all_games(variant, limit);
    let count = games.len();
    format!(
        "{:.2} over {count}",
        total_shots(games, None).unwrap() as f64 / count as f64
    )
}

#[test]
fn hints_meet_the_limit_on_every_placement_of_one_ship() {
    assert_eq!(mean_shots(Variant::Classic, 2), "1.99 over 100");
    assert_eq!(mean_shots(Variant::Warmer, 7), "5.82 over 100");
    assert_eq!(mean_shots(Variant::Runner, 5), "3.71 over 400");
}

#[test]
fn hints_meet_the_limit_on_every_placement_of_a_fleet() {
    assert_eq!(mean_shots(Variant::Fleet, 11), "7.99 over 161700");
}

#[test]
fn the_openings_are_what_the_coach_would_work_out() {
    for (variant, limit) in [
        (Variant::Classic, 2),
        (Variant::Warmer, 7),
        (Variant::Runner, 5),
    ] {
        // Every other first shot is a reflection of one of these.
        let shots = Size::new(5, 5).cells().filter(|cell| cell.row <= cell.col);
        let games = all_games(variant, limit);
        let totals = shots.filter_map(|shot| Some((total_shots(games.clone(), Some(shot))?, shot)));
        let best = totals.min().map(|(_, cell)| Plan {
            cell,
            sure_in: Some(limit),
            is_doubtful: false,
        });
        assert_eq!(opening(games[0].view()), best, "{variant:?}");
    }
    let fleet = game(
        Variant::Fleet,
        &[anchored(1, 1), anchored(2, 2), anchored(3, 3)],
        None,
    );
    let found = ShotAnalysis::new(fleet.view()).best_by_merit();
    assert_eq!(found, opening(fleet.view()).map(|plan| plan.cell));
}

/// Replays the shots against every placement.
fn counted_odds(view: &View) -> Grid<f64> {
    let mut counts = Grid::filled(view.size, 0.0);
    let mut total = 0.0;
    for ships in placements(view.size, view.variant) {
        let mut game = game_on(view.size, view.variant, ships, None);
        if view.log.iter().all(|shot| {
            game.play(&shot.cell)
                .is_ok_and(|outcome| outcome.shot == *shot)
        }) {
            total += 1.0;
            game.secret()
                .afloat
                .iter()
                .for_each(|ship| counts[ship.cell] += 1.0);
        }
    }
    Grid::from_fn(view.size, |cell| counts[cell] / total)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn odds_equal_brute_force(seed: u64, shots in 0..8_usize, variant in 0..6_usize) {
        let variant = *[Variant::Classic, Variant::Warmer, Variant::Runner].get(variant).unwrap_or(&Variant::Fleet);
        let (size, mut dice) = (Size::new(4, 5), Dice::new(seed, Stream::Board));
        let mut game = Battleship::new(variant, Secret::random(size, variant, &mut dice), None);
        for _ in 0..shots {
            let _ = game.play(&dice.choose(size.cells()).unwrap());
        }
        prop_assume!(game.status() == Status::Playing);
        let (advice, counted) = (BattleshipCoach.advise(game.view()).unwrap(), counted_odds(game.view()));
        prop_assert!(advice.odds.as_ref().unwrap().exact);
        prop_assert!(advice.odds.as_ref().unwrap().chances.values().iter().zip(counted.values()).all(|(a, b)| (a - b).abs() < 1e-12));
    }
}

#[test]
fn a_loss_is_blamed_on_the_shot_that_gave_up_the_sure_win() {
    let mut session = start(&GAME, "warmer", 0);
    (0..7).for_each(|step| drop(session.play(&format!("{step},{step}"))));
    let review = Review::complete(&session);
    assert_eq!(review.verdict(), Some(Verdict::Avoidable(5)));
    assert_eq!(
        review.judgement(5).unwrap().comment,
        "(5,5) gave up a sure win. (0,3) would have won within 2 shots, whatever the clues."
    );
}

#[test]
fn a_loss_is_not_blamed_on_a_shot_fired_when_it_was_already_certain() {
    let mut session = start(&GAME, "fleet", 3);
    for shot in "0,0 0,1 0,2 0,3 1,3 2,3 3,3 4,3 4,4 4,5 4,6".split(' ') {
        session.play(shot).unwrap();
    }
    assert_eq!(
        Review::complete(&session).verdict(),
        Some(Verdict::Avoidable(8))
    );
}

#[test]
fn plain_positions_get_the_plain_grades() {
    let grade = |game: &Battleship, row, col| {
        BattleshipCoach
            .judge(game.view(), &Cell::new(row, col))
            .unwrap()
            .grade
    };
    let mut unlimited = game(Variant::Classic, &[anchored(5, 5)], None);
    assert_eq!(grade(&unlimited, 9, 9), Grade::Best);
    assert_eq!(grade(&unlimited, 4, 4), Grade::Wasteful);
    fire(&mut unlimited, &[(0, 0)]);
    assert_eq!(
        [grade(&unlimited, 5, 5), grade(&unlimited, 1, 1)],
        [Grade::Best, Grade::Wasteful]
    );
    assert_eq!(
        grade(&game(Variant::Classic, &[anchored(5, 5)], Some(2)), 4, 4),
        Grade::Reckless
    );
}
