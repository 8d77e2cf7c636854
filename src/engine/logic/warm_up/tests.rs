use super::solver::SearchBudget;
use super::*;
use crate::catalog::games;
use crate::engine::board::{Cell, Dice, Stream};
use crate::engine::coaching::{Coach, Grade, Shade, SketchCell};
use crate::engine::formats::Record;
use crate::engine::game::{Game, LEVEL, Played, Session, SetupDraft};
use crate::engine::rules::{Rules, Status};
use crate::tests::{drawn, follow_hints};

fn drafts() -> Vec<SetupDraft> {
    let draft = |&game: &&'static Game| Some(SetupDraft::new(game, game.ladder_modes().next()?));
    let drafts: Vec<_> = games().iter().filter_map(draft).collect();
    assert_eq!(drafts.len(), 3);
    drafts
}

fn puzzle(draft: &SetupDraft, level: usize, seed: u64) -> WarmUp {
    let session = SetupDraft::standard(draft.game, draft.mode, Some(level))
        .start(seed)
        .unwrap();
    let played: &Played<WarmUp> = session.played().downcast_ref().unwrap();
    played.rules.clone()
}

/// Counts the placements that fit, up to two. It knows only how a clue is read, not what it means.
fn solutions(view: &View) -> Vec<Vec<Cell>> {
    let (kind, land) = (view.kind, view.land());
    let clues = Vec::from_iter(
        view.clues
            .values()
            .map(|clue| (clue.at, clue.sign.as_str())),
    );
    let sign_with = |at, piece| (kind.clue_at)(&land, at, &[piece]).sign;
    // A piece can be on a cell if it would be no nearer to any clue than that clue allows.
    let allows =
        |(at, sign): (Cell, &str), piece: Cell| match (sign.parse::<usize>(), sign_with(at, piece))
        {
            (Ok(nearest), alone) => alone.parse::<usize>().unwrap() >= nearest,
            (_, alone) => sign == "H" || alone == "C",
        };
    let unknown = view.cells.cells_where(|&shown| shown == Shown::Unknown);
    let cells: Vec<Cell> = unknown
        .filter(|&cell| clues.iter().all(|&clue| allows(clue, cell)))
        .collect();
    let needs: Vec<Vec<Cell>> = clues
        .iter()
        .filter(|(_, clue)| *clue != "C")
        .map(|&(at, clue)| {
            cells
                .iter()
                .copied()
                .filter(|&cell| sign_with(at, cell) == clue)
                .collect()
        })
        .collect();
    let mut found = Vec::new();
    place(&cells, &needs, view.hidden, &mut Vec::new(), &mut found);
    found
}

fn place(
    cells: &[Cell],
    needs: &[Vec<Cell>],
    count: usize,
    placed: &mut Vec<Cell>,
    found: &mut Vec<Vec<Cell>>,
) {
    let unmet = needs
        .iter()
        .filter(|need| !need.iter().any(|cell| placed.contains(cell)))
        .min_by_key(|need| need.len());
    if placed.len() == count {
        let mut sorted = placed.clone();
        sorted.sort();
        if unmet.is_none() && !found.contains(&sorted) {
            found.push(sorted);
        }
        return;
    }
    for &cell in unmet.map_or(cells, Vec::as_slice) {
        if found.len() < 2 && !placed.contains(&cell) {
            placed.push(cell);
            place(cells, needs, count, placed, found);
            placed.pop();
        }
    }
}

#[test]
fn every_puzzle_has_one_solution_by_brute_force_and_its_stated_level() {
    for draft in drafts() {
        for (level, seed) in (1..=5).flat_map(|level| (0..60).map(move |seed| (level, seed))) {
            let puzzle = puzzle(&draft, level, seed);
            assert_eq!(
                solutions(puzzle.view()),
                [puzzle.secret().clone()],
                "{} {level} {seed}",
                draft.game.key
            );

            let solves = |most| {
                analyse(puzzle.view())
                    .knowledge
                    .solve(most, &mut SearchBudget(usize::MAX))
                    .is_some()
            };
            let needed = (0..=MOST_PIECES).find(|&most| solves(most)).unwrap();
            assert_eq!(
                needed.min(3),
                level.saturating_sub(2),
                "{} {level} {seed}",
                draft.game.key
            );
        }
    }
}

#[test]
fn hints_prove_every_piece_even_after_mistakes_and_wrong_cells_are_blamed_truly() {
    for (draft, level, seed) in drafts()
        .into_iter()
        .flat_map(|draft| (0..40).map(move |seed| (draft.clone(), seed as usize % 5 + 1, seed)))
    {
        let (mut puzzle, mut dice) = (puzzle(&draft, level, seed), Dice::new(seed, Stream::Board));
        while puzzle.status() == Status::Playing {
            let unknown = puzzle
                .view()
                .cells
                .cells_where(|&shown| shown == Shown::Unknown);
            let random = dice.choose(unknown).unwrap();
            let grade = coach::WarmUpCoach
                .judge(puzzle.view(), &random)
                .unwrap()
                .grade;
            assert_eq!(grade.is_mistake(), !puzzle.secret().contains(&random));
            assert_eq!(
                grade == Grade::Reckless,
                !analyse(puzzle.view()).is_open(random)
            );

            let advice = coach::WarmUpCoach.advise(puzzle.view()).unwrap();
            let drawn = &advice.hint.pages[1].sketch.as_ref().unwrap().cells;
            let is_lettered =
                |own: &SketchCell| own.cell == advice.choice.cell && !own.label.is_empty();
            assert!(drawn.iter().any(is_lettered) || advice.reason.contains("Only as many"));
            let errs = puzzle.view().mistakes() < 2 && dice.percent_chance(20);
            let (_, wrong_clue) = puzzle
                .play(if errs { &random } else { &advice.choice.cell })
                .unwrap();
            assert!(errs || wrong_clue.is_none());
        }
        assert_eq!(puzzle.status(), Status::Won);
    }
}

fn overlap() -> Session {
    drawn(games()[0], "? . . .\n. * . .\n. . ? .\n. . . .").unwrap()
}

#[test]
fn counting_is_explained_and_the_third_mistake_loses() {
    let mut game = overlap();
    assert_eq!(
        game.coach().advise().unwrap().reason,
        "One treasure is left, so it is in the group of A1. That leaves one cell in the group of C3. It is B2."
    );
    assert!(game.play("A1").unwrap_err().0.contains("is a clue"));
    let mut after = |cell| game.play(cell).map(|_| game.message().to_string()).unwrap();
    assert!(after("D4").starts_with("Not D4. Counting had ruled it out."));
    assert_eq!(after("D3"), "Not D3. The clue at D4 had cleared it.");
    assert!(after("A4").starts_with("Third mistake"));
    assert_eq!(
        (game.status(), &game.json()["mistakes"]),
        (Status::Lost, &3.into())
    );
}

#[test]
fn groups_that_are_apart_have_colours_of_their_own() {
    let mut counts = 0;
    for seed in 0..10 {
        let mut puzzle = puzzle(&drafts()[2], 5, seed);
        while let Some(advice) = coach::WarmUpCoach.advise(puzzle.view()) {
            if let Some(count) = analyse(puzzle.view()).derivation().unwrap().counts.last() {
                counts += usize::from(count.apart.len() >= 3);
                for own in &advice.hint.pages[1].sketch.as_ref().unwrap().cells {
                    let place = count
                        .apart
                        .iter()
                        .position(|group| group.cells.contains(own.cell));
                    assert!(place.is_none_or(
                        |place| matches!(own.shade, Shade::Clues(first, _) if first == place)
                    ));
                }
            }
            puzzle.play(&advice.choice.cell).unwrap();
        }
    }
    assert!(counts >= 10);
}

#[test]
fn an_unusual_request_gets_its_level_or_a_refusal_that_says_why() {
    for mut draft in drafts() {
        let pieces = draft.mode.counts[1].0.key;
        let mut outcome = |rows, count, level| {
            draft.chosen.extend([
                ("rows", rows),
                ("cols", rows),
                (pieces, count),
                ("level", level),
            ]);
            draft
                .start(1)
                .map(|session| session.json()["hidden"].clone())
                .map_err(|fault| fault.to_string())
        };
        assert_eq!(outcome(12, 6, 4), Ok(6.into()));
        assert!(outcome(15, 3, 1).unwrap_err().contains("at most 14"));
        assert!(outcome(3, 4, 1).unwrap_err().contains("has room for 3"));
        assert!(outcome(9, 2, 5).unwrap_err().contains("needs at least 3"));
        assert!(
            outcome(2, 1, 3)
                .unwrap_err()
                .starts_with("No puzzle of level 3")
        );
    }
}

#[test]
fn the_daily_puzzle_climbs_through_the_week() {
    let (game, monday) = (games()[0], jiff::civil::date(2027, 1, 4));
    let level = |day| {
        let date = monday + jiff::Span::new().days(day);
        crate::engine::game::NamedBoard::Daily(game, game.ladder_modes().next().unwrap(), date)
            .setup()
            .unwrap()
            .value(&LEVEL)
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(level), [1, 2, 3, 3, 4, 5, 5]);
}

#[test]
fn a_game_can_have_two_kinds_of_puzzle() {
    let (own, borrowed) = (
        games()[0].mode("puzzle").unwrap(),
        games()[2].mode("puzzle").unwrap(),
    );
    let second = Mode {
        name: "sonar",
        levels: Some(Levels {
            needs: &[""; 5],
            ..*borrowed.levels.as_ref().unwrap()
        }),
        ..*borrowed
    };
    let first = Mode {
        levels: Some(Levels {
            ..*own.levels.as_ref().unwrap()
        }),
        ..*own
    };
    let game: &Game = Box::leak(Box::new(Game::new(
        "both",
        "Both",
        Box::leak(Box::new([first, second])),
    )));

    let titles = Vec::from_iter(game.ladder_modes().map(|mode| game.ladder_title(mode)));
    assert_eq!(titles, ["Both puzzle", "Both sonar"]);
    let clues = Vec::from_iter(game.daily_modes().map(|mode| {
        let setup =
            crate::engine::game::NamedBoard::Daily(game, mode, jiff::civil::date(2027, 1, 4))
                .setup();
        let won = follow_hints(Session::start(setup.unwrap()).unwrap());
        let text = Record::new(won).to_text();
        let resumed = Record::parse(&[game], &text, &mut Vec::new())
            .unwrap()
            .session;
        assert_eq!(resumed.status(), Status::Won);
        resumed.json()["givens"][0]["clue"].is_number()
    }));
    assert_eq!(clues, [false, true]);
}
