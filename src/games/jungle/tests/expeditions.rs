//! The expedition and its coach.

use super::*;

#[test]
fn water_refuses_a_step_and_calls_go_round_it() {
    let mut jungle = expedition(&["..#A", ".B..", "...C"], 20);
    assert_eq!(jungle.view().calls(), []);
    walk(&mut jungle, &[Right]);
    let heard = |jungle: &Jungle| {
        Vec::from_iter(
            jungle
                .view()
                .calls()
                .iter()
                .map(|c| format!("{}{}", c.name, c.distance)),
        )
    };
    assert_eq!(heard(&jungle), ["B1"]);
    assert_eq!(
        jungle.play(&Move::Walk(Right)),
        Err(Refusal::Water(Cell::new(0, 2)))
    );
    let Ok(Outcome::Walked(arrival)) = jungle.play(&Move::Walk(Down)) else {
        panic!("the step was refused")
    };
    assert_eq!(arrival.encounter, Encounter::New(name("B")));
    assert_eq!(heard(&jungle), ["A3", "C3"]);
    assert_eq!(jungle.view().steps_left(), Some(18));
}

#[test]
fn the_last_step_of_the_budget_can_still_win() {
    for (steps, status) in [([Right, Down], Status::Won), ([Right, Left], Status::Lost)] {
        let mut jungle = expedition(&["..", ".A"], 2);
        walk(&mut jungle, &steps);
        assert_eq!(jungle.status(), status);
    }
}

#[test]
fn worlds_are_connected_and_hold_different_species() {
    assert!(species::species().len() >= 40);
    for (seed, size) in (0..60).zip(
        [Size::new(12, 12), Size::new(2, 99), Size::new(3, 3)]
            .into_iter()
            .cycle(),
    ) {
        let jungle = expedition::generate(size, 6, &mut Dice::new(seed, Stream::Board));
        let (land, animals) = (&jungle.view().land, jungle.secret());
        assert!(land.marked().count() * 144 >= size.area() * 100);
        assert_eq!(outward(land, CAMP).count(), land.marked().count());
        assert!(animals.keys().all(|&cell| land[cell] && cell != CAMP));
        assert_eq!(
            std::collections::BTreeSet::from_iter(animals.values()).len(),
            6
        );
    }
}

#[test]
fn hints_win_every_expedition_in_two_thirds_of_its_budget() {
    for seed in 0..1000 {
        let session = start(&GAME, "expedition", seed);
        let budget = session.json()["steps_left"].as_u64().unwrap() as usize;
        let played = follow_hints(session);
        assert_eq!(
            (played.status(), (played.score() * 3).div_ceil(2)),
            (Status::Won, budget)
        );
    }
}

#[test]
fn odds_equal_brute_force() {
    let rows = ["....#.", ".#A...", "..B...", "......"];
    let steps = [Down, Down, Right, Down];
    for taken in 0..=steps.len() {
        let mut actual = expedition(&rows, 99);
        walk(&mut actual, &steps[..taken]);
        let land = actual.view().land.clone();
        let cells = || land.marked().filter(|&cell| cell != CAMP);
        let mut fitting = Vec::new();
        for (a, b) in cells()
            .flat_map(|a| cells().map(move |b| (a, b)))
            .filter(|(a, b)| a != b)
        {
            let mut other = Jungle::expedition(
                land.clone(),
                [(a, name("A")), (b, name("B"))].into(),
                Some(99),
            );
            steps[..taken]
                .iter()
                .for_each(|&step| drop(other.play(&Move::Walk(step))));
            fitting.extend((other.view() == actual.view()).then_some([a, b]));
        }
        let advice = JungleCoach::default().advise(actual.view()).unwrap();
        assert!(advice.odds.as_ref().unwrap().exact);
        for cell in land.size().cells() {
            let share = fitting.iter().filter(|pair| pair.contains(&cell)).count() as f64
                / fitting.len() as f64;
            assert!(
                (advice.odds.as_ref().unwrap().chances[cell] - share).abs() < 1e-12,
                "{cell:?} after {taken}"
            );
        }
    }
}

/// Where the one animal could be, from trying the walk with it on every cell.
fn possible_places(real: &Jungle, steps: &[Direction]) -> Vec<Cell> {
    let land = &real.view().land;
    let fits = |&cell: &Cell| {
        let mut other = Jungle::expedition(land.clone(), [(cell, name("A"))].into(), Some(99));
        cell != CAMP
            && steps
                .iter()
                .all(|&step| other.play(&Move::Walk(step)).is_ok())
            && other.view() == real.view()
    };
    land.marked().filter(fits).collect()
}

#[test]
fn every_claim_about_a_random_walker_holds_by_brute_force() {
    let mut checked = 0;
    for seed in 0..40 {
        let mut real = expedition(&["....#.", ".#....", "..A.#.", "......"], 99);
        let (mut dice, mut steps) = (Dice::new(seed, Stream::Board), Vec::new());
        while real.status() == Status::Playing && steps.len() < 12 {
            let (view, places) = (real.view().clone(), possible_places(&real, &steps));
            let step = Direction::ALL[dice.below(4)];
            if real.play(&Move::Walk(step)).is_err() {
                continue;
            }
            steps.push(step);
            let mut ranger = Ranger::new(&view);
            ranger.listen(&view);
            let (own, best) = (
                ranger.route(&view, step, real.view().position).unwrap(),
                ranger.best_route(&view).unwrap(),
            );
            let distance = |from| {
                outward(&view.land, from)
                    .find(|(cell, _)| places.contains(cell))
                    .unwrap()
                    .1
            };
            match reasons::claim(&ranger, &view, own, best) {
                Claim::TowardAnother(_) => {
                    assert!(distance(own.next) < distance(view.position))
                }
                Claim::AwayFromAll => assert!(
                    distance(own.next) >= distance(view.position)
                        && distance(best.next) < distance(view.position)
                ),
                Claim::HeardLess { .. } => {
                    assert!(own.worth * best.steps < best.worth * own.steps)
                }
                Claim::OffTheMap => assert_eq!(own.next, CAMP),
                Claim::StoodStill => assert_eq!(real.view().position, view.position),
                Claim::WentInCircles => assert!(view.explored[own.next]),
                Claim::GainedNothing => assert_eq!(possible_places(&real, &steps), places),
                Claim::SameStep | Claim::AsGood => continue,
            }
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn plain_positions_get_the_plain_grades() {
    let mut jungle = expedition(&["......A", "#######"], 99);
    walk(&mut jungle, &[Right; 4]);
    let grade = |chosen| {
        JungleCoach::default()
            .judge(jungle.view(), &chosen)
            .map(|judgement| judgement.grade)
    };
    assert_eq!(grade(Move::Walk(Right)), Some(Grade::Best));
    assert_eq!(grade(Move::Walk(Left)), Some(Grade::Wasteful));
    assert_eq!(grade(Move::Walk(Up)), Some(Grade::Reckless));
    assert_eq!(grade(Move::Sort), None);
}

#[test]
fn the_shortest_walk_beats_nearest_first_and_uses_the_edge() {
    let length = |rows: &[&str]| {
        let jungle = expedition(rows, 99);
        let shortest = shortest_walk::shortest(
            &jungle.view().land,
            &Vec::from_iter(jungle.secret().keys().copied()),
        );
        let mut walker = jungle.clone();
        walk(
            &mut walker,
            &Vec::from_iter(shortest.steps.iter().map(|step| step.1)),
        );
        assert_eq!(walker.status(), Status::Won);
        shortest.steps.len()
    };
    assert_eq!(length(&[".....", ".A.B.", ".....", ".C...", "....."]), 8);
    assert_eq!(length(&["....A", ".####", ".####", "B####"]), 8);
}
