use std::collections::BTreeMap;

use proptest::prelude::*;

use super::coach::Gunner;
use super::rules::{Reading, Refusal, Ship, Trend, View};
use super::survey::{Plan, Survey, opening};
use super::*;
use crate::engine::coach::{Coach, Grade};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::review::{Review, Verdict};
use crate::engine::rules::{Rules, Status};
use crate::engine::setup::Request;
use crate::tests::{seeded, start};

fn anchored(row: usize, col: usize) -> Ship {
    Ship {
        cell: Cell::new(row, col),
        heading: None,
    }
}

fn game_on(size: Size, variant: Variant, afloat: Vec<Ship>, limit: Option<usize>) -> Battleship {
    Battleship::new(
        variant,
        Secret {
            numbers: Grid::filled(size, 1),
            afloat,
            wake: Vec::new(),
        },
        limit,
    )
}

fn game(variant: Variant, afloat: &[Ship], limit: Option<usize>) -> Battleship {
    game_on(STANDARD_SIZE, variant, afloat.to_vec(), limit)
}

fn fire(game: &mut Battleship, shots: &[(usize, usize)]) -> Vec<Reading> {
    shots
        .iter()
        .map(|&(row, col)| game.play(&Cell::new(row, col)).unwrap().shot.reading)
        .collect()
}

/// Every way to place the ships of a variant.
fn placements(size: Size, variant: Variant) -> Vec<Vec<Ship>> {
    let cells: Vec<Ship> = size
        .cells()
        .map(|cell| Ship {
            cell,
            heading: None,
        })
        .collect();
    let headed = |ship: &Ship| {
        Direction::ALL.map(|way| {
            vec![Ship {
                heading: Some(way),
                ..*ship
            }]
        })
    };
    let triples =
        (0..cells.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    match variant {
        Variant::Runner => cells.iter().flat_map(headed).collect(),
        Variant::Fleet => triples
            .map(|places| places.map(|place| cells[place]).to_vec())
            .collect(),
        Variant::Classic | Variant::Warmer => cells.iter().map(|&ship| vec![ship]).collect(),
    }
}

mod rules {
    use super::*;

    #[test]
    fn the_board_holds_one_zero_among_numbers_from_1_to_100() {
        let secret = Secret::random(
            Size::new(60, 60),
            Variant::Classic,
            &mut Dice::new(1, Stream::Board),
        );
        let zeros: Vec<Cell> = secret.numbers.cells_where(|&number| number == 0).collect();
        assert_eq!(zeros, [secret.afloat[0].cell]);
        let distinct =
            std::collections::BTreeSet::from_iter(secret.numbers.values().iter().copied());
        assert_eq!(Vec::from_iter(distinct), Vec::from_iter(0..=100));
    }

    #[test]
    fn classic_says_how_far_off_without_direction() {
        let said = |ship, shot| {
            notation::sentence(
                Variant::Classic,
                fire(&mut game(Variant::Classic, &[ship], None), &[shot])[0],
            )
        };
        assert_eq!(
            said(anchored(0, 0), (3, 4)),
            "was off by 3 rows and 4 columns"
        );
        assert_eq!(
            said(anchored(6, 8), (3, 4)),
            "was off by 3 rows and 4 columns"
        );
        assert_eq!(
            said(anchored(0, 0), (1, 1)),
            "was off by 1 row and 1 column"
        );
    }

    #[test]
    fn only_classic_refuses_a_second_shot_at_a_cell() {
        let mut classic = game(Variant::Classic, &[anchored(5, 5)], Some(3));
        fire(&mut classic, &[(0, 0)]);
        assert_eq!(
            classic.play(&Cell::new(0, 0)),
            Err(Refusal::AlreadyShot(Cell::new(0, 0)))
        );
        assert_eq!(
            classic.play(&Cell::new(10, 0)),
            Err(Refusal::OffTheBoard(Cell::new(10, 0)))
        );
        assert_eq!(classic.view().shots_left, Some(2));
        assert_eq!(
            fire(
                &mut game(Variant::Warmer, &[anchored(5, 5)], None),
                &[(0, 0), (0, 0)]
            )
            .len(),
            2
        );
    }

    #[test]
    fn running_out_loses_but_a_hit_with_the_last_shot_wins() {
        for (last, status) in [((5, 5), Status::Won), ((5, 6), Status::Lost)] {
            let mut game = game(Variant::Classic, &[anchored(5, 5)], Some(2));
            fire(&mut game, &[(0, 0), last]);
            assert_eq!(game.status(), status);
            assert_eq!(game.play(&Cell::new(1, 1)), Err(Refusal::GameOver));
        }
    }

    #[test]
    fn warmer_compares_with_the_shot_before() {
        let readings = fire(
            &mut game(Variant::Warmer, &[anchored(5, 5)], None),
            &[(0, 0), (4, 4), (6, 6), (9, 9)],
        );
        let trends = [Trend::Warmer, Trend::Same, Trend::Colder].map(Reading::Trend);
        assert_eq!(readings, [&[Reading::Miss], &trends[..]].concat());
    }

    #[test]
    fn the_runner_is_measured_then_sails_and_turns_at_the_edge() {
        let ship = Ship {
            heading: Some(Direction::Right),
            ..anchored(0, 8)
        };
        let readings = fire(
            &mut game(Variant::Runner, &[ship], None),
            &[(0, 0), (0, 0), (0, 0), (0, 7)],
        );
        assert_eq!(
            readings,
            [
                Reading::Steps(8),
                Reading::Steps(9),
                Reading::Steps(8),
                Reading::Hit
            ]
        );
    }

    #[test]
    fn a_fleet_is_measured_to_its_nearest_ship_afloat() {
        let mut game = game(
            Variant::Fleet,
            &[anchored(0, 1), anchored(0, 5), anchored(9, 9)],
            None,
        );
        let readings = fire(&mut game, &[(0, 0), (0, 1), (0, 1), (0, 5)]);
        assert_eq!(
            readings,
            [
                Reading::Steps(1),
                Reading::Hit,
                Reading::Steps(4),
                Reading::Hit
            ]
        );
        assert_eq!(game.status(), Status::Playing);
    }

    #[test]
    fn the_limits_hold_on_the_standard_board_only() {
        let limits = GAME.modes[..4]
            .iter()
            .map(|mode| start(&GAME, mode.name, 0).json()["shots_left"].as_u64());
        assert_eq!(Vec::from_iter(limits), [None, Some(7), Some(5), Some(11)]);
        let mut request = Request::new(&GAME, GAME.daily);
        request.chosen.insert("rows", 9);
        assert_eq!(request.value(&SHOTS), 0);
    }
}

mod coach {
    use super::*;

    /// Plays all these games at once, by the hints after the given shot. They have had the same
    /// readings so far, so one hint serves them all. Returns the shots that they took in total,
    /// or `None` if any was lost.
    fn total_shots(games: Vec<Battleship>, shot: Option<Cell>) -> Option<usize> {
        let view = games[0].view();
        if view.status().is_over() {
            return (view.status() == Status::Won).then_some(games.len() * view.log.len());
        }
        let shot = shot.unwrap_or_else(|| Gunner.advise(view).unwrap().choice.cell);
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
            let totals =
                shots.filter_map(|shot| Some((total_shots(games.clone(), Some(shot))?, shot)));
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
        let found = Survey::new(fleet.view()).best_by_merit();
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
            let (advice, counted) = (Gunner.advise(game.view()).unwrap(), counted_odds(game.view()));
            prop_assert!(advice.exact);
            prop_assert!(advice.odds.values().iter().zip(counted.values()).all(|(a, b)| (a - b).abs() < 1e-12));
        }
    }

    #[test]
    fn a_loss_is_blamed_on_the_shot_that_gave_up_the_sure_win() {
        let lost = |seed| {
            let mut session = start(&GAME, "warmer", seed);
            (0..7).for_each(|step| drop(session.play(&format!("{step},{step}"))));
            Some(session).filter(|session| session.status() == Status::Lost)
        };
        let losses: Vec<_> = (0..6).filter_map(lost).collect();
        assert!(losses.len() >= 3);
        for review in losses.iter().map(Review::complete) {
            let Some(Verdict::Avoidable(index)) = review.verdict() else {
                panic!("it was avoidable")
            };
            assert!(
                review
                    .judgement(index)
                    .unwrap()
                    .comment
                    .contains("left the game to chance")
            );
        }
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
            Gunner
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
}

mod claims {
    use super::*;
    use crate::games::battleship::reasons::{self, Claim, Virtue};

    /// The games that each reading of a shot would leave.
    fn outcomes(games: &[Battleship], shot: Cell) -> BTreeMap<Reading, Vec<Battleship>> {
        let mut groups: BTreeMap<Reading, Vec<Battleship>> = BTreeMap::new();
        for mut game in games.iter().cloned() {
            groups
                .entry(game.play(&shot).unwrap().shot.reading)
                .or_default()
                .push(game);
        }
        groups
    }

    /// Tries every way to go on.
    fn is_sure(games: &[Battleship], shot: Cell, shots: usize) -> bool {
        outcomes(games, shot)
            .values()
            .all(|group| match group[0].status() {
                Status::Won => true,
                Status::Playing => {
                    shots > 1
                        && group[0]
                            .view()
                            .size
                            .cells()
                            .any(|next| is_sure(group, next, shots - 1))
                }
                _ => false,
            })
    }

    fn hit(games: &[Battleship], shot: Cell) -> f64 {
        let hits = games
            .iter()
            .filter(|game| game.secret().afloat.iter().any(|ship| ship.cell == shot));
        hits.count() as f64 / games.len() as f64
    }

    fn bits(games: &[Battleship], shot: Cell) -> f64 {
        let shares = outcomes(games, shot)
            .into_values()
            .map(|group| group.len() as f64 / games.len() as f64);
        shares.map(|share| -share * share.log2()).sum()
    }

    fn is_near(claimed: [f64; 2], counted: [f64; 2]) -> bool {
        (claimed[0] - counted[0]).abs() < 1e-6 && (claimed[1] - counted[1]).abs() < 1e-6
    }

    /// `games` are all those that fit what the player has seen.
    fn check(games: &[Battleship], played: Cell) {
        let view = games[0].view();
        let (survey, left) = (Survey::new(view), view.shots_left.unwrap());
        let plan = survey.plan().unwrap();
        let (pair, mut cells) = ([played, plan.cell], view.size.cells());
        let is_true = match reasons::virtue(&survey, plan) {
            Virtue::Certain => hit(games, plan.cell) == 1.0,
            Virtue::SureWin { shots } => is_sure(games, plan.cell, shots),
            Virtue::Likeliest => cells.all(|cell| hit(games, cell) <= hit(games, plan.cell)),
            Virtue::TellsTheMost { bits: most } => {
                cells.all(|cell| bits(games, cell) <= most + 1e-6)
            }
            Virtue::BestMix { bits: told } => (told - bits(games, plan.cell)).abs() < 1e-6,
        };
        assert!(is_true, "{plan:?} in {view:?}");

        let claim = reasons::claim(&survey, played, plan).0;
        let is_true = match claim {
            Claim::SameShot | Claim::AsGood | Claim::TooLate => true,
            Claim::KeptSureWin { shots, .. } => is_sure(games, played, shots),
            Claim::SlowerWin { shots } => {
                !is_sure(games, played, shots) && is_sure(games, played, left)
            }
            Claim::GaveUpSureWin { shots } => {
                is_sure(games, plan.cell, shots) && !is_sure(games, played, left)
            }
            Claim::MustHit { hits } | Claim::LessLikely { hits, .. } => {
                is_near(hits, pair.map(|cell| hit(games, cell))) && hits[0] < hits[1]
            }
            Claim::ToldLess { bits: told, .. } => {
                is_near(told, pair.map(|cell| bits(games, cell))) && told[0] < told[1]
            }
        };
        assert!(is_true, "{claim:?} of {played:?} in {view:?}");

        if view.variant.ships() == 1 {
            let had_one = view.size.cells().any(|cell| is_sure(games, cell, left));
            assert_eq!(plan.sure_in.is_some(), had_one, "{view:?}");
            assert_eq!(
                matches!(claim, Claim::GaveUpSureWin { .. }),
                had_one && !is_sure(games, played, left)
            );
        }
    }

    #[test]
    fn every_claim_about_a_random_player_holds_by_brute_force() {
        let size = Size::new(3, 4);
        for (variant, limit) in [
            (Variant::Warmer, 4),
            (Variant::Runner, 3),
            (Variant::Fleet, 6),
        ] {
            for seed in 0..25 {
                let mut dice = Dice::new(seed, Stream::Board);
                let all = placements(size, variant).into_iter();
                let mut games: Vec<_> = all
                    .map(|ships| game_on(size, variant, ships, Some(limit)))
                    .collect();
                let mut real = games[dice.below(games.len())].clone();
                while real.status() == Status::Playing {
                    let shot = dice.choose(size.cells()).unwrap();
                    check(&games, shot);
                    let reading = real.play(&shot).unwrap().shot.reading;
                    games = outcomes(&games, shot).remove(&reading).unwrap();
                }
            }
        }
    }
}
