//! The coach: its odds against brute force, its hints and its grades.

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
        assert!(advice.odds.as_ref().unwrap().exact);
        for cell in view.size().cells() {
            let maps = position["maps_with_treasure_at"][cell.row][cell.col]
                .as_f64()
                .unwrap();
            let expected = maps / position["consistent_maps"].as_f64().unwrap();
            assert!(
                (advice.odds.as_ref().unwrap().chances[cell] - expected).abs() < 1e-12,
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
    for map in (0..1_u32 << size.area()).filter(|map| map.count_ones() as usize == view.treasures) {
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
        let (odds, counted) = (advice(game.view()).odds.unwrap().chances, counted_odds(game.view()));
        prop_assert!(odds.values().iter().zip(counted.values()).all(|(a, b)| (a - b).abs() < 1e-12));
    }

    #[test]
    fn every_claim_about_a_random_player_holds_by_brute_force(seed: u64, digs in 1..5_usize) {
        let Some(game) = random_position(seed, Crew { pirates: 2, ..LOOKOUT }, digs) else { return Err(TestCaseError::reject("over")) };
        let view = game.view();
        let (analysis, clues) = (DigAnalysis::new(view, advice(view).odds.unwrap().risk.unwrap()), counted_clues(view));
        let is_safe_win = |cell: Cell| view.left == 1 && clues[cell][0] == 1.0;
        // The last treasure is won before any pirate moves.
        let risk = |cell: Cell| counted_risk(view, cell) * if view.left == 1 { 1.0 - clues[cell][0] } else { 1.0 };
        let possible_around = |cell| view.size().around(cell).filter(|&near| view.clues[near].is_none() && clues[near][0] > 0.0).count();
        let best = analysis.best().unwrap();
        prop_assert_eq!(is_safe_win(best.cell), view.undug().any(is_safe_win));
        let [treasure, hot, cold] = clues[best.cell];
        let is_true = match hints::promise(&analysis, &best) {
            Promise::LastCell { .. } | Promise::Proved => treasure == 1.0,
            Promise::BesideHot { hot, cells } => treasure > 0.0 && cells == possible_around(hot),
            Promise::Chance { tests } => treasure > 0.0 || tests > 0,
            Promise::Sighting => hot == 1.0,
            Promise::Waiting => view.undug().all(|cell| clues[cell][0] == 0.0 || risk(cell) > risk(best.cell)),
            Promise::Passing => treasure == 0.0,
        };
        prop_assert!(is_true && (cold > 0.0 || best.tested.is_empty()));
        for cell in view.undug() {
            // A sentence quotes no figure but those of the two prospects.
            let played = analysis.prospect(cell);
            let [treasure, hot, cold] = clues[cell];
            let errors = [played.treasure - treasure, played.hot - hot, played.cold - cold, played.risk - risk(cell)];
            prop_assert!(errors.iter().all(|error| error.abs() < 1e-9), "{played:?}");
            prop_assert_eq!(played.tested.len(), if cold > 0.0 { possible_around(cell) } else { 0 });
            let has_edge = |edge, one: Cell, other: Cell| match edge {
                Edge::LikelierTreasure => clues[one][0] > clues[other][0],
                Edge::LessRisk => risk(one) < risk(other),
                Edge::TestsMoreCells => clues[one][2] > 0.0 && (clues[other][2] == 0.0 || possible_around(one) > possible_around(other)),
                Edge::HarderToForesee => clues[one][1].max(clues[one][2]) < clues[other][1].max(clues[other][2]),
                Edge::LikelierSighting => clues[one][1] > clues[other][1],
            };
            let claim = reasons::claim(&analysis, &played, &best);
            let is_true = match claim {
                Claim::SafeAndProved => treasure == 1.0 && risk(cell) < 1e-12,
                Claim::PassedUpAWin { .. } => is_safe_win(best.cell) && !is_safe_win(cell),
                Claim::Risky => risk(cell) > risk(best.cell),
                Claim::Poor { lack } | Claim::Find { lack } => has_edge(lack, best.cell, cell),
                Claim::Sound { lack, strength } => has_edge(lack, best.cell, cell) && strength.is_none_or(|edge| has_edge(edge, cell, best.cell)),
                Claim::SameDig | Claim::AsGood => cell == best.cell || !is_safe_win(best.cell),
            };
            prop_assert!(is_true, "{claim:?} of {played:?}");
        }
    }

    #[test]
    fn risk_equals_brute_force(seed: u64, digs in 1..4_usize, kind in 0..3_usize) {
        let crew = [PIRATE, LOOKOUT, Crew { gait: Gait::Hunt, ..LOOKOUT }][kind];
        let Some(game) = random_position(seed, Crew { pirates: 2, ..crew }, digs) else { return Err(TestCaseError::reject("over")) };
        let risk = advice(game.view()).odds.unwrap().risk.unwrap();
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
    TreasureCoach::default()
        .judge(game.view(), &cell)
        .unwrap()
        .grade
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
