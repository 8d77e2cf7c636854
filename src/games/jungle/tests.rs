use super::coach::Tracker;
use super::land::{CAMP, outward};
use super::name::BadName;
use super::ranger::Ranger;
use super::reasons::Claim;
use super::rules::{Animals, Encounter, Move, Outcome, Refusal};
use super::*;
use crate::engine::coach::{Coach, Grade};
use crate::engine::grid::Direction::{Down, Left, Right, Up};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::rules::{Rules, Status};
use crate::tests::{follow_hints, start};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn sandbox(commands: &[&str]) -> Session {
    let mut session = start(&GAME, "sandbox", 0);
    for command in commands {
        session.play(command).unwrap();
    }
    session
}

/// From rows of `.` for land, `#` for water and a letter for an animal.
fn expedition(rows: &[&str], budget: usize) -> Jungle {
    let size = Size::new(rows.len(), rows[0].len());
    let mark = |cell: Cell| &rows[cell.row][cell.col..=cell.col];
    let animals = size
        .cells()
        .filter(|&cell| !".#".contains(mark(cell)))
        .map(|cell| (cell, name(mark(cell))));
    Jungle::expedition(
        Grid::from_fn(size, |cell| mark(cell) != "#"),
        animals.collect(),
        budget,
    )
}

fn walk(jungle: &mut Jungle, steps: &[Direction]) {
    steps
        .iter()
        .for_each(|&step| drop(jungle.play(&Move::Walk(step)).unwrap()));
}

mod sandbox {
    use super::*;

    #[test]
    fn building_refuses_what_the_rules_refuse() {
        let mut jungle = Jungle::sandbox(Size::new(3, 3), Animals::new());
        let (here, outside) = (Cell::new(1, 2), Cell::new(3, 0));
        assert_eq!(jungle.play(&Move::Remove(here)), Err(Refusal::NoAnimals));
        assert_eq!(
            jungle.play(&Move::Insert(outside, name("a"))),
            Err(Refusal::OutsideTheWorld(outside))
        );
        jungle.play(&Move::Insert(here, name("Tiger"))).unwrap();
        assert_eq!(
            jungle.play(&Move::Insert(here, name("b"))),
            Err(Refusal::Occupied(here, name("Tiger")))
        );
        assert_eq!(jungle.play(&Move::Remove(CAMP)), Err(Refusal::Vacant(CAMP)));
        assert_eq!(
            jungle.play(&Move::Remove(outside)),
            Err(Refusal::OutsideTheWorld(outside))
        );
        assert_eq!(jungle.play(&Move::Walk(Down)), Err(Refusal::StillBuilding));
        assert_eq!(
            jungle.play(&Move::Remove(here)),
            Ok(Outcome::Removed(here, name("Tiger")))
        );
        jungle.play(&Move::Explore).unwrap();
        assert_eq!(
            jungle.play(&Move::Remove(here)),
            Err(Refusal::AlreadyExploring)
        );
    }

    #[test]
    fn names_take_any_script_within_forty_characters() {
        assert_eq!(Name::new(" \t\u{200b}"), Err(BadName::Empty));
        assert_eq!(Name::new(&"虎".repeat(41)), Err(BadName::TooLong));
        assert!(Name::new(&"e\u{301}".repeat(40)).is_ok());
        assert_eq!(name("a\x1b[2Jb").as_str(), "a?[2Jb");
        assert_eq!(
            sandbox(&["INSERT (3, 4)  Snow  leopard 2"]).moves().next(),
            Some("insert 3 4 Snow  leopard 2")
        );
    }

    #[test]
    fn each_placed_animal_is_listed_once_in_the_order_seen() {
        let session = sandbox(&[
            "insert 0 0 Owl",
            "insert 0 1 Tiger",
            "insert 1 1 Tiger",
            "explore",
            "d",
            "s",
            "w",
            "a",
        ]);
        assert_eq!(
            session.json()["observed"],
            serde_json::json!(["Owl", "Tiger", "Tiger"])
        );
        assert_eq!(session.json()["board"][0], "@O******");
    }

    #[test]
    fn an_empty_cell_and_the_edge_have_their_words() {
        assert_eq!(
            sandbox(&["explore", "s"]).message().to_string(),
            "You did not encounter anything :("
        );
        let session = sandbox(&["explore", "s", "s", "a"]);
        assert!(
            session
                .message()
                .to_string()
                .starts_with("You went out of bounds!")
        );
        assert_eq!(
            (session.json()["position"].to_string(), session.score()),
            ("[0,0]".into(), 3)
        );
    }

    #[test]
    fn the_sort_ignores_case_and_accents_and_keeps_ties_in_order() {
        let names = ["zebra", "Élan", "tiger", "Ørn", "Tiger", "ape", "emu"];
        let inserts = Vec::from_iter(
            (0..)
                .zip(names)
                .map(|(col, name)| format!("insert 0 {col} {name}")),
        );
        let moves = inserts
            .iter()
            .map(String::as_str)
            .chain(["explore"])
            .chain(["d"; 6])
            .chain(["n"]);
        let sorted = sandbox(&Vec::from_iter(moves)).message().to_string();
        assert_eq!(
            sorted,
            "Sorted. Observed: ape, Élan, emu, Ørn, tiger, Tiger, zebra."
        );
    }

    #[test]
    fn exit_finishes_and_the_same_world_can_be_built_on() {
        let session = sandbox(&["insert 5 5 Tiger", "explore", "e"]);
        assert_eq!(session.status(), Status::Finished);
        let mut again = session.replay().unwrap().start();
        assert_eq!(again.play("remove 5 5").as_deref(), Ok("remove 5 5"));
    }

    #[test]
    fn a_world_survives_being_written_and_read() {
        let world = sandbox(&["insert 1 2 \"Tiger\" \\ 'the' #1", "insert 7 7 虎"])
            .built()
            .unwrap();
        assert_eq!(
            world::read(&world::write(&world), &mut Vec::new()),
            Ok(world)
        );
        let sample = world::read(
            include_str!("../../../assets/samples/world.toml"),
            &mut Vec::new(),
        );
        assert_eq!(sample.unwrap().pieces.len(), 4);
    }

    #[test]
    fn faulty_worlds_are_refused_with_the_line_and_cause() {
        let fault = |animals: &str| {
            world::read(&format!("rows = 3\ncols = 3\n{animals}"), &mut Vec::new())
                .unwrap_err()
                .to_string()
        };
        let tiger = "[[animal]]\nname = 'Tiger'\nrow = 1\ncol = 1\n";
        assert!(fault(&tiger.repeat(2)).starts_with("line 7: (1,1) already holds \"Tiger\""));
        assert!(
            fault(&tiger.replace("row = 1", "row = 3"))
                .starts_with("line 5: `row` cannot be \"3\"")
        );
        assert!(
            fault(&tiger.replace("Tiger", " "))
                .starts_with("line 4: an animal's name cannot be empty")
        );
        assert!(fault(&tiger.replace("col = 1", "")).starts_with("line 3: `col` is missing"));
    }
}

mod expeditions {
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
        assert!(expedition::species().len() >= 40);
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
                let mut other =
                    Jungle::expedition(land.clone(), [(a, name("A")), (b, name("B"))].into(), 99);
                steps[..taken]
                    .iter()
                    .for_each(|&step| drop(other.play(&Move::Walk(step))));
                fitting.extend((other.view() == actual.view()).then_some([a, b]));
            }
            let advice = Tracker::default().advise(actual.view()).unwrap();
            assert!(advice.exact);
            for cell in land.size().cells() {
                let share = fitting.iter().filter(|pair| pair.contains(&cell)).count() as f64
                    / fitting.len() as f64;
                assert!(
                    (advice.odds[cell] - share).abs() < 1e-12,
                    "{cell:?} after {taken}"
                );
            }
        }
    }

    /// Where the one animal could be, from trying the walk with it on every cell.
    fn possible_places(real: &Jungle, steps: &[Direction]) -> Vec<Cell> {
        let land = &real.view().land;
        let fits = |&cell: &Cell| {
            let mut other = Jungle::expedition(land.clone(), [(cell, name("A"))].into(), 99);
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
            Tracker::default()
                .judge(jungle.view(), &chosen)
                .map(|judgement| judgement.grade)
        };
        assert_eq!(grade(Move::Walk(Right)), Some(Grade::Best));
        assert_eq!(grade(Move::Walk(Left)), Some(Grade::Wasteful));
        assert_eq!(grade(Move::Walk(Up)), Some(Grade::Reckless));
        assert_eq!(grade(Move::Sort), None);
    }

    #[test]
    fn the_shortest_tour_beats_nearest_first_and_uses_the_edge() {
        let length = |rows: &[&str]| {
            let jungle = expedition(rows, 99);
            let tour = tour::shortest(
                &jungle.view().land,
                &Vec::from_iter(jungle.secret().keys().copied()),
            );
            let mut walker = jungle.clone();
            walk(
                &mut walker,
                &Vec::from_iter(tour.steps.iter().map(|step| step.1)),
            );
            assert_eq!(walker.status(), Status::Won);
            tour.steps.len()
        };
        assert_eq!(length(&[".....", ".A.B.", ".....", ".C...", "....."]), 8);
        assert_eq!(length(&["....A", ".####", ".####", "B####"]), 8);
    }
}
