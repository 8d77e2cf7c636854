use std::collections::BTreeMap;

use proptest::prelude::*;

use super::coach::{Guide, Survey};
use super::reasons::{Claim, Measure, Promise};
use super::rules::{Aftermath, Clue, Crew, Gait, Refusal, TreasureHunt, View, Watch};
use super::*;
use crate::engine::coach::{Advice, Coach, Grade, entropy};
use crate::engine::grid::Cell;
use crate::engine::notation::Notation;
use crate::engine::rules::{Rules, Status};
use crate::tests::{fixture, follow_hints, seeded, start};
use crate::text::decode::decode;

const ALONE: Crew = Crew {
    pirates: 0,
    gait: Gait::Wander,
    watch: Watch::None,
};
const PIRATE: Crew = Crew {
    pirates: 1,
    ..ALONE
};
const LOOKOUT: Crew = Crew {
    watch: Watch::Lookout,
    ..PIRATE
};

fn at(name: &str) -> Cell {
    LABELS.parse(name).unwrap()
}

fn hunt(side: usize, treasures: &str, crew: Crew, seed: u64) -> TreasureHunt {
    let treasures = Grid::marking(Size::new(side, side), treasures.split(' ').map(at));
    TreasureHunt::new(
        treasures,
        crew,
        Dice::new(seed, Stream::Motion { round: 0 }),
    )
}

fn dig(game: &mut TreasureHunt, cells: &str) -> Vec<Clue> {
    cells
        .split(' ')
        .map(|cell| game.play(&at(cell)).unwrap().clue)
        .collect()
}

fn advice(view: &View) -> Advice {
    Guide::default().advise(view).unwrap()
}

/// A small game after some random digs, if it is still going.
fn random_position(seed: u64, crew: Crew, digs: usize) -> Option<TreasureHunt> {
    let mut dice = Dice::new(seed, Stream::Board);
    let size = Size::new(3 + dice.below(2), 3 + dice.below(3));
    let count = 1 + dice.below(4);
    let mut game = TreasureHunt::new(
        Grid::marking(size, dice.pick(size.cells(), count)),
        crew,
        dice.clone(),
    );
    dice.pick(size.cells(), digs)
        .iter()
        .try_for_each(|cell| game.play(cell).map(drop))
        .ok()?;
    (game.status() == Status::Playing).then_some(game)
}

mod rules {
    use super::*;

    #[test]
    fn a_dig_shows_x_h_or_c_and_a_found_treasure_still_warms() {
        let mut game = hunt(9, "B2 I9", ALONE, 0);
        let clues = dig(&mut game, "A1 B4 B2 C3");
        assert_eq!(clues, [Clue::Hot, Clue::Cold, Clue::Treasure, Clue::Hot]);
        assert_eq!(game.view().left, 1);
    }

    #[test]
    fn a_revealed_cell_and_the_sea_beyond_the_map_are_refused() {
        let mut game = hunt(9, "B2 I9", PIRATE, 0);
        dig(&mut game, "E5");
        let before = game.clone();
        assert_eq!(game.play(&at("E5")), Err(Refusal::AlreadyDug(at("E5"))));
        assert_eq!(game.play(&at("J1")), Err(Refusal::OffTheMap(at("J1"))));
        assert_eq!(game, before);
    }

    #[test]
    fn the_first_dig_is_always_safe() {
        for seed in 0..300 {
            let mut game = hunt(
                3,
                "A1 A2",
                Crew {
                    pirates: 9,
                    ..PIRATE
                },
                seed,
            );
            dig(&mut game, "B2");
            assert_eq!(game.status(), Status::Playing);
            assert!(
                game.secret()
                    .patrols
                    .iter()
                    .all(|patrol| patrol[0].steps_to(at("B2")) >= 2)
            );
        }
    }

    #[test]
    fn digging_under_a_pirate_captures_unless_it_finds_the_last_treasure() {
        for seed in 0..100 {
            let pirate = hunt(5, "A1", LOOKOUT, seed).view().in_sight()[0];
            let name = LABELS.name(pirate);
            let elsewhere = if name == "A1" { "E5" } else { "A1" };
            let outcome = |treasures: &str| {
                hunt(5, treasures, LOOKOUT, seed)
                    .play(&pirate)
                    .unwrap()
                    .aftermath
            };
            assert_eq!(outcome(&name), Aftermath::Won);
            assert_eq!(outcome(elsewhere), Aftermath::Captured);
            assert_eq!(outcome(&format!("{name} {elsewhere}")), Aftermath::Captured);
        }
    }

    #[test]
    fn the_pirate_steps_once_a_dig_captures_by_stepping_and_shows_only_after_hot() {
        let mut captures_by_stepping = 0;
        for seed in 0..200 {
            let mut game = hunt(5, "C3 E5", PIRATE, seed);
            for cell in Size::new(5, 5).cells() {
                let before = game.secret().pirates().next();
                let Ok(dig) = game.play(&cell) else { break };
                let now = game.secret().pirates().next().unwrap();
                if before.is_some_and(|before| before != cell) && dig.aftermath != Aftermath::Won {
                    assert_eq!(before.unwrap().steps_to(now), 1);
                    assert_eq!(dig.aftermath == Aftermath::Captured, now == cell);
                    captures_by_stepping += usize::from(now == cell);
                }
                let shows = dig.clue == Clue::Hot && game.status() == Status::Playing;
                assert_eq!(game.view().in_sight(), Vec::from_iter(shows.then_some(now)));
            }
        }
        assert!(captures_by_stepping > 20);
    }

    #[test]
    fn lookout_pirates_start_in_sight_on_alternate_colours() {
        for seed in 0..50 {
            let game = hunt(
                9,
                "A1",
                Crew {
                    pirates: 3,
                    ..LOOKOUT
                },
                seed,
            );
            let colours =
                Vec::from_iter(game.view().in_sight().iter().map(|c| (c.row + c.col) % 2));
            assert!(colours == [0, 1, 0] || colours == [1, 0, 1]);
        }
    }

    #[test]
    fn the_lookout_calls_exactly_when_no_cell_is_provably_safe() {
        let mut calls = 0;
        for seed in 0..100 {
            let mut game = hunt(7, "G7", LOOKOUT, seed);
            let size = game.view().size();
            let mut possible = game.view().in_sight().to_vec();
            for cell in size.cells().step_by(3) {
                let Some(dig) = game.play(&cell).ok().filter(|_| !game.status().is_over()) else {
                    break;
                };
                let steps = possible
                    .iter()
                    .filter(|&&c| c != cell)
                    .flat_map(|&c| size.adjacent(c));
                possible = Grid::marking(size, steps.filter(|&c| c != cell))
                    .marked()
                    .collect();
                let is_safe = |c: Cell| possible.iter().all(|pirate| pirate.steps_to(c) > 1);
                let is_needed = !game.view().undug().any(is_safe);
                assert_eq!(
                    !dig.sighting().is_empty(),
                    is_needed || dig.clue == Clue::Hot
                );
                if !dig.sighting().is_empty() {
                    possible = dig.sighting().to_vec();
                }
                calls += usize::from(is_needed);
            }
        }
        assert!(calls > 20);
    }

    #[test]
    fn a_hunter_closes_in_three_times_in_four_on_open_water() {
        let closes_in = |seed: &u64| {
            let mut game = hunt(
                99,
                "CU99",
                Crew {
                    gait: Gait::Hunt,
                    ..LOOKOUT
                },
                *seed,
            );
            dig(&mut game, "A1");
            let patrol = &game.secret().patrols[0];
            patrol.last().unwrap().steps_to(at("A1")) < patrol[0].steps_to(at("A1"))
        };
        assert!((700..800).contains(&(0..1000).filter(closes_in).count()));
    }

    #[test]
    fn easy_marks_the_reach_of_a_hidden_pirate() {
        let marks = |watch| {
            let mut game = hunt(9, "I9", Crew { watch, ..PIRATE }, 3);
            dig(&mut game, "A1");
            assert!(game.view().in_sight().is_empty());
            let letters = TreasureHunt::letters(game.view(), None);
            let risky = advice(game.view())
                .risk
                .unwrap()
                .cells_where(|&risk| risk > 0.0)
                .collect();
            (
                Vec::from_iter(letters.cells_where(|letter| letter == "!")),
                risky,
            )
        };
        let (marked, risky): (_, Vec<Cell>) = marks(Watch::LookoutWithChart);
        assert_eq!(marked, risky);
        assert_eq!(marks(Watch::Lookout).0, []);
    }

    #[test]
    fn a_replay_keeps_the_map_and_changes_the_patrol() {
        let first = follow_hints(start(&GAME, "classic", 1));
        let second = follow_hints(first.replay().unwrap().start());
        let [first, second] = [first, second].map(|game| game.json()["solution"].clone());
        assert_eq!(first["treasures"], second["treasures"]);
        assert_ne!(first["patrols"], second["patrols"]);
    }
}

mod coach {
    use super::*;

    #[test]
    fn odds_equal_the_reference_counts() {
        let reference: serde_json::Value = serde_json::from_slice(&fixture("odds.json")).unwrap();
        let positions = reference["positions"].as_array().unwrap();
        assert!(positions.len() >= 5);
        for position in positions {
            let mut view = hunt(9, "A1 A2 A3 A4 A5", ALONE, 0).view().clone();
            for (cell, letter) in position["clues"].as_object().unwrap() {
                let mut clues = [Clue::Treasure, Clue::Hot, Clue::Cold].into_iter();
                view.clues[at(cell)] = clues.find(|clue| *letter == clue.letter().to_string());
                view.left -= usize::from(letter == "X");
            }
            let advice = advice(&view);
            assert!(advice.exact);
            for cell in view.size().cells() {
                let maps = position["maps_with_treasure_at"][cell.row][cell.col]
                    .as_f64()
                    .unwrap();
                let expected = maps / position["consistent_maps"].as_f64().unwrap();
                assert!(
                    (advice.odds[cell] - expected).abs() < 1e-12,
                    "{}",
                    position["name"]
                );
            }
        }
    }

    /// The chances of X, H and C on each cell, from trying every map.
    fn counted_clues(view: &View) -> Grid<[f64; 3]> {
        let size = view.size();
        let mut counts = Grid::filled(size, [0.0; 3]);
        let mut total = 0.0;
        for map in
            (0..1_u32 << size.area()).filter(|map| map.count_ones() as usize == view.treasures)
        {
            let has = |cell: Cell| map >> size.index(cell) & 1 == 1;
            let clue = |cell: Cell| match (has(cell), size.around(cell).any(has)) {
                (true, _) => (Clue::Treasure, 0),
                (_, true) => (Clue::Hot, 1),
                _ => (Clue::Cold, 2),
            };
            if view.log.iter().all(|dig| clue(dig.cell).0 == dig.clue) {
                total += 1.0;
                for cell in size.cells() {
                    counts[cell][clue(cell).1] += 1.0;
                }
            }
        }
        Grid::from_fn(size, |cell| counts[cell].map(|count| count / total))
    }

    fn counted_odds(view: &View) -> Grid<f64> {
        let clues = counted_clues(view);
        Grid::from_fn(view.size(), |cell| clues[cell][0])
    }

    /// Every way that all the pirates can step together without a capture, with its chance.
    fn joint_step(
        view: &View,
        crews: &BTreeMap<Vec<Cell>, f64>,
        dug: Cell,
    ) -> BTreeMap<Vec<Cell>, f64> {
        let mut next = BTreeMap::new();
        for (crew, &chance) in crews.iter().filter(|(crew, _)| !crew.contains(&dug)) {
            let mut partial = vec![(Vec::new(), chance)];
            for &pirate in crew {
                let all: Vec<Cell> = view.size().adjacent(pirate).collect();
                let closer = all
                    .iter()
                    .copied()
                    .filter(|c| c.steps_to(dug) < pirate.steps_to(dug))
                    .collect();
                let gaits = if view.crew.gait == Gait::Hunt {
                    vec![all, closer]
                } else {
                    vec![all]
                };
                let share = |steps: &Vec<Cell>| 1.0 / (steps.len() * gaits.len()) as f64;
                let steps = Vec::from_iter(
                    gaits
                        .iter()
                        .flat_map(|steps| steps.iter().map(|&c| (c, share(steps)))),
                );
                let extend = |(cells, chance): &(Vec<Cell>, f64)| {
                    Vec::from_iter(
                        steps
                            .iter()
                            .map(|&(cell, share)| ([&cells[..], &[cell]].concat(), chance * share)),
                    )
                };
                partial = partial.iter().flat_map(extend).collect();
            }
            for (crew, chance) in partial.into_iter().filter(|(crew, _)| !crew.contains(&dug)) {
                *next.entry(crew).or_default() += chance;
            }
        }
        next
    }

    fn counted_risk(view: &View, cell: Cell) -> f64 {
        let far = || {
            view.size()
                .cells()
                .filter(|c| c.steps_to(view.log[0].cell) >= 2)
        };
        let mut crews: BTreeMap<Vec<Cell>, f64> = match view.crew.has_lookout() {
            true => [(view.first_sighting.clone(), 1.0)].into(),
            false => far()
                .flat_map(|a| far().map(move |b| (vec![a, b], 1.0)))
                .collect(),
        };
        for dig in &view.log {
            crews = joint_step(view, &crews, dig.cell);
            crews.retain(|crew, _| dig.sighting().is_empty() || crew == dig.sighting());
        }
        1.0 - joint_step(view, &crews, cell).values().sum::<f64>() / crews.values().sum::<f64>()
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn odds_equal_brute_force(seed: u64, digs in 0..7_usize) {
            let Some(game) = random_position(seed, ALONE, digs) else { return Err(TestCaseError::reject("over")) };
            let (odds, counted) = (advice(game.view()).odds, counted_odds(game.view()));
            prop_assert!(odds.values().iter().zip(counted.values()).all(|(a, b)| (a - b).abs() < 1e-12));
        }

        #[test]
        fn every_claim_about_a_random_player_holds_by_brute_force(seed: u64, digs in 1..5_usize) {
            let Some(game) = random_position(seed, Crew { pirates: 2, ..LOOKOUT }, digs) else { return Err(TestCaseError::reject("over")) };
            let view = game.view();
            let (survey, clues) = (Survey::new(view, advice(view).risk.unwrap()), counted_clues(view));
            let best = survey.best().unwrap();
            let is_safe_win = |cell: Cell| view.left == 1 && clues[cell][0] == 1.0;
            // The last treasure is won before any pirate moves.
            let risk = |cell: Cell| counted_risk(view, cell) * if view.left == 1 { 1.0 - clues[cell][0] } else { 1.0 };
            prop_assert_eq!(is_safe_win(best), view.undug().any(is_safe_win));
            let is_true = match reasons::promise(&survey, best) {
                Promise::LastCell { .. } | Promise::Proved => clues[best][0] == 1.0,
                Promise::BesideHot { .. } | Promise::Chance { .. } => clues[best][2] < 1.0,
                Promise::Sighting => clues[best] == [0.0, 1.0, 0.0],
                Promise::Waiting => view.undug().all(|cell| clues[cell][0] == 0.0 || risk(cell) > risk(best)),
                Promise::Passing => clues[best][0] == 0.0,
            };
            prop_assert!(is_true);

            for played in view.undug() {
                let claim = reasons::claim(&survey, played, best);
                let are = |figures: [f64; 2], of: &dyn Fn(Cell) -> f64| (figures[0] - of(played)).abs() + (figures[1] - of(best)).abs() < 1e-9;
                let is_true = match claim {
                    Claim::SameDig | Claim::AsGood | Claim::Worth { lack: None, .. } => true,
                    Claim::SafeAndProved => clues[played][0] == 1.0 && risk(played) < 1e-12,
                    Claim::PassedUpAWin => is_safe_win(best) && !is_safe_win(played),
                    Claim::Risky { risks } | Claim::Worth { lack: Some((Measure::Risk, risks)), .. } => are(risks, &risk) && risks[0] > risks[1],
                    Claim::Worth { lack: Some((Measure::Treasure, own)), .. } => are(own, &|cell| clues[cell][0]) && own[0] < own[1],
                    Claim::Worth { lack: Some((Measure::Sighting, own)), .. } => are(own, &|cell| clues[cell][1]) && own[0] < own[1],
                    Claim::Worth { lack: Some((Measure::Bits, own)), .. } => are(own, &|cell| entropy(clues[cell])) && own[0] < own[1],
                };
                prop_assert!(is_true, "{claim:?} of {played:?}");
            }
        }

        #[test]
        fn risk_equals_brute_force(seed: u64, digs in 1..4_usize, kind in 0..3_usize) {
            let crew = [PIRATE, LOOKOUT, Crew { gait: Gait::Hunt, ..LOOKOUT }][kind];
            let Some(game) = random_position(seed, Crew { pirates: 2, ..crew }, digs) else { return Err(TestCaseError::reject("over")) };
            let risk = advice(game.view()).risk.unwrap();
            for cell in game.view().undug() {
                prop_assert!((risk[cell] - counted_risk(game.view(), cell)).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn hints_win_as_often_and_as_fast_as_promised() {
        let targets = [
            ("classic", 2000, 1930, 22.5),
            ("easy", 300, 300, 14.0),
            ("fair", 300, 300, 23.2),
            ("hard", 200, 200, 32.3),
            ("expert", 200, 200, 46.8),
        ];
        for (mode, games, least_wins, most_digs) in targets {
            let played = (0..games).map(|seed| follow_hints(start(&GAME, mode, seed)));
            let wins: Vec<_> = played
                .filter(|game| game.status() == Status::Won)
                .map(|game| game.score())
                .collect();
            assert!(wins.len() >= least_wins, "{mode}: {} wins", wins.len());
            assert!(
                wins.iter().sum::<usize>() as f64 / wins.len() as f64 <= most_digs,
                "{mode}"
            );
        }
    }

    fn cornered_treasure() -> TreasureHunt {
        let mut game = hunt(9, "B2 I9", ALONE, 0);
        dig(&mut game, "A1 A2 B1");
        game
    }

    #[test]
    fn a_hint_explains_itself_from_the_position() {
        assert_eq!(
            advice(cornered_treasure().view()).reason,
            "B2 is the only cell left beside the hot clue at A1, with no pirate to fear."
        );
    }

    fn grade(game: &TreasureHunt, cell: Cell) -> Grade {
        Guide::default().judge(game.view(), &cell).unwrap().grade
    }

    #[test]
    fn plain_positions_get_the_plain_grades() {
        assert_eq!(grade(&cornered_treasure(), at("B2")), Grade::Best);
        let mut game = hunt(9, "I9", ALONE, 0);
        assert_eq!(
            [at("D4"), at("F6")].map(|cell| grade(&game, cell)),
            [Grade::Best; 2]
        );
        dig(&mut game, "B2");
        assert_eq!(grade(&game, at("A1")), Grade::Wasteful);

        let game = hunt(9, "A1 I9", LOOKOUT, 0);
        let beside_the_pirate = game
            .view()
            .size()
            .adjacent(game.view().in_sight()[0])
            .next()
            .unwrap();
        assert_eq!(grade(&game, beside_the_pirate), Grade::Reckless);
    }
}

mod maps {
    use super::*;

    fn treasures(text: &str) -> Result<String, String> {
        let map = map::read(text).map_err(|fault| fault.to_string())?;
        Ok(format!(
            "{} {}",
            map.size,
            notation::cells(&Vec::from_iter(map.pieces.into_keys()))
        ))
    }

    fn read_fixture(name: &str) -> Result<String, String> {
        treasures(&decode(&fixture(&format!("maps/{name}"))).text())
    }

    #[test]
    fn maps_read_alike_however_they_were_saved() {
        let folder =
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/maps")).unwrap();
        let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let good: Vec<_> = names.filter(|name| !name.starts_with("bad")).collect();
        assert!(good.len() >= 9);
        for name in good {
            assert_eq!(
                read_fixture(&name).as_deref(),
                Ok("9×9 A3, C8, E5, G1 and I9"),
                "{name}"
            );
        }
    }

    #[test]
    fn decorations_are_not_rows() {
        for text in [
            "~\t~\tX\n~\t~\t~\n",
            "--X\n---\n",
            ",,X\n,,\n",
            "My map,,,\n,1,2,3\nA,,,X\nB,,,\n",
            ",~,,X,\n,~,~,~,\n,,,,\n",
            "～ ～ Ｘ\n· · ·\n",
            "~~Х\n~~~",
            "_ _ x\n\n_ _ _",
            "X marks the spot\n---\n~ ~ X\n~ ~ ~\nDrawn on Monday\n",
            "# a comment\n2 3\n  0 1 2\n0 ~ ~ X\n1 ~ ~ ~\n",
            "[[~, ~, X], [~, ~, ~]]",
            "sep=;\n\"~\";\"~\";\"X\";\n\"~\";\"~\";\"~\";\n;;;\n",
            "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| A | ~ | ~ | X |\n| B | ~ | ~ | ~ |\n",
        ] {
            assert_eq!(treasures(text).as_deref(), Ok("2×3 A3"), "{text}");
        }
    }

    #[test]
    fn empty_cells_of_a_spreadsheet_keep_their_places() {
        assert_eq!(
            treasures("X,X,\n,X,X\n").as_deref(),
            Ok("2×3 A1, A2, B2 and B3")
        );
    }

    #[test]
    fn row_x_of_a_labelled_map_is_not_a_treasure() {
        let rows = (0..26).map(|row| {
            format!(
                "{} ~ {}\n",
                LABELS.row(row),
                if row == 0 { 'X' } else { '~' }
            )
        });
        assert_eq!(
            treasures(&String::from_iter(rows)).as_deref(),
            Ok("26×2 A2")
        );
    }

    #[test]
    fn faulty_maps_are_refused_with_the_line_and_cause() {
        let starts = |result: Result<String, String>, start: &str| {
            assert!(
                result.as_ref().is_err_and(|fault| fault.starts_with(start)),
                "{result:?}"
            );
        };
        starts(
            read_fixture("bad-short-row.txt"),
            "line 4: this row has 8 cells where the others have 9",
        );
        starts(
            read_fixture("bad-stray-letter.txt"),
            "line 1: \"Q\" is not a cell",
        );
        starts(
            read_fixture("bad-no-treasure.txt"),
            "The map has no treasure",
        );
        starts(
            treasures("O O X\n~ ~ ~\n~ ~ X\n"),
            "line 1: \"O\" is not a cell",
        );
        starts(treasures("~ X\nnote\n~ ~\n"), "line 2: \"n\" is not a cell");
        starts(
            read_fixture("bad-other-letters-last-row.txt"),
            "line 9: \"O\" is not a cell",
        );
        for odd_row in ["O O O", "0 0 0", "# # X", "OOT", "o,,o"] {
            starts(treasures(&format!("{odd_row}\n~ ~ ~\n~ ~ X\n")), "line 1:");
            starts(treasures(&format!("~ ~ X\n~ ~ ~\n{odd_row}\n")), "line 3:");
        }
        starts(
            treasures("~ X ~\n"),
            "line 1: the map has 1 row and 3 columns",
        );
        starts(treasures(""), "There is no map here");
    }
}
