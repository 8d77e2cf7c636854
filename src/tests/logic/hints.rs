//! What a hint says must be true, and follow from the clues that it names.

use std::collections::BTreeSet;

use serde_json::{Value, from_value, json};

use super::oracle::Oracle;
use super::{MODES, dealt, from_fixture, sample, steps};
use crate::engine::board::{Cell, Dice, Stream};
use crate::engine::coaching::{Grade, Shade, Sketch, SketchCell};
use crate::engine::game::Session;
use crate::engine::logic::teaching::letter;
use crate::text::{Phrase, Tone};

/// Each cell that a hint decides, and whether it is a piece.
fn decided(hint: &Value) -> Vec<(Cell, bool)> {
    let cells = |field: &str| from_value::<Vec<(usize, usize)>>(hint[field].clone()).unwrap();
    let with = |field, is_piece| {
        cells(field)
            .into_iter()
            .map(move |(row, col)| (Cell::new(row, col), is_piece))
    };
    with("pieces", true).chain(with("empties", false)).collect()
}

fn follows_from(position: &Session, uses: &[String], hint: &Value) -> bool {
    let oracle = Oracle::new(position, uses);
    decided(hint)
        .into_iter()
        .all(|(cell, is_piece)| oracle.board[cell].is_none() && !oracle.allows(cell, !is_piece))
}

/// Puzzles of every kind, from the gentlest to some that need long arguments.
fn puzzles() -> Vec<Session> {
    let seeds = [
        (1, 0),
        (2, 1),
        (3, 0),
        (3, 7),
        (4, 0),
        (5, 0),
        (5, 1),
        (5, 3),
    ];
    let of_mode = |mode| seeds.map(|(level, seed)| dealt(mode, level, seed));
    let mut puzzles = Vec::from_iter(MODES.into_iter().flat_map(of_mode));
    puzzles.push(sample("pairs"));
    for (mode, name) in [
        ("pairs", "bands"),
        ("pairs", "what-if"),
        ("solitaire", "cases"),
        ("solitaire", "beside"),
    ] {
        puzzles.push(from_fixture(mode, &format!("puzzles/{mode}-{name}.txt")));
    }
    puzzles
}

#[test]
fn each_hint_follows_from_the_clues_that_it_names_and_no_others() {
    let (mut techniques, mut looks_beside) = (BTreeSet::new(), false);
    for (position, hint) in puzzles().into_iter().flat_map(|own| steps(own, true)) {
        let uses: Vec<String> = from_value(hint["uses"].clone()).unwrap();
        let is_a_band = hint["technique"] == "bands" || hint["technique"] == "counting";
        assert!(
            uses.len() <= 12 || is_a_band || uses.contains(&"fleet".into()),
            "{hint}"
        );
        assert!(
            !decided(&hint).is_empty() && follows_from(&position, &uses, &hint),
            "{hint}"
        );
        techniques.insert(hint["technique"].to_string());
        looks_beside |= hint["reason"]
            .as_str()
            .unwrap()
            .contains("along and beside");
    }
    // Every one but the search.
    assert_eq!(techniques.len(), 14, "{techniques:?}");
    assert!(looks_beside && !techniques.contains("\"search\""));
}

fn hard_hints(session: Session) -> Vec<Value> {
    let hints = steps(session, true).into_iter().map(|(_, hint)| hint);
    hints.filter(|hint| hint["tier"] != 1).collect()
}

#[test]
fn the_longest_ship_comes_before_crowding() {
    let hints = hard_hints(dealt("solitaire", 4, 2));
    assert!(
        hints[0]["reason"]
            .as_str()
            .unwrap()
            .starts_with("The ship of 4 can lie only at")
    );
    assert!(hints.iter().all(|hint| hint["technique"] != "crowding"));
}

#[test]
fn one_short_what_if_decides_every_cell_that_fails_alike() {
    let mut what_ifs = hard_hints(dealt("habitats", 5, 1));
    what_ifs.retain(|hint| hint["tier"] == 4);
    let [only] = &what_ifs[..] else {
        unreachable!("{what_ifs:?}")
    };
    assert_eq!(only["empties"], json!([[3, 6], [6, 7]]));
    assert!(
        !only["reason"].as_str().unwrap().contains("Then "),
        "{only}"
    );
}

#[test]
fn a_comparison_needs_every_clue_that_it_names() {
    for mode in ["survey", "habitats"] {
        for (position, hint) in steps(dealt(mode, 4, 2), true) {
            let uses: Vec<String> = from_value(hint["uses"].clone()).unwrap();
            for left_out in 0..uses.len() {
                let others = [&uses[..left_out], &uses[left_out + 1..]].concat();
                assert!(
                    hint["tier"] == 1 || !follows_from(&position, &others, &hint),
                    "{hint}"
                );
            }
        }
    }
}

/// Whether a sketch has anything in the colour of some words.
fn shows(sketch: &Sketch, tone: Tone) -> bool {
    let has_it = |cell: &SketchCell| match (cell.shade, tone) {
        (Shade::Clues(first, second), Tone::Clue(own)) => {
            own == first || second == Some(own) || cell.label.contains(letter(own))
        }
        (Shade::Area { number, .. }, Tone::Area(own)) => number == own,
        _ => false,
    };
    sketch.cells.iter().any(has_it) || sketch.lines.iter().any(|&(_, own)| own == tone)
}

#[test]
fn whatever_is_coloured_in_a_hints_words_has_that_colour_on_the_board() {
    for (mut position, hint) in puzzles().into_iter().flat_map(|own| steps(own, true)) {
        let advice = position.coach().advise().unwrap();
        let has_areas = position.json().contains_key("habitats");
        for page in &advice.hint.pages {
            for (tone, words) in page.lines.iter().flat_map(Phrase::parts) {
                if matches!(tone, Tone::Clue(_) | Tone::Area(_) | Tone::Line) {
                    assert!(
                        shows(page.sketch.as_ref().unwrap(), tone),
                        "{words} in {hint}"
                    );
                    assert_eq!(matches!(tone, Tone::Clue(_)), !has_areas, "{hint}");
                }
            }
        }
    }
}

#[test]
fn a_survey_tells_a_proof_from_a_guess_exactly() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let (mut survey, mut dice) = (
            dealt("survey", 1 + seed as usize % 2, seed),
            Dice::new(seed, Stream::Board),
        );
        let solved = crate::tests::follow_hints(survey.clone()).json()["board"].clone();
        while !survey.status().is_over() {
            let oracle = Oracle::with_every_clue(&survey);
            let cell = dice
                .choose(oracle.board.cells_where(Option::is_none))
                .unwrap();
            let is_piece = solved[cell.row].as_str().unwrap().as_bytes()[cell.col] == b'X';
            let is_guess = oracle.allows(cell, !is_piece);
            let command = |is_piece| {
                format!(
                    "{} {}",
                    if is_piece { "piece" } else { "empty" },
                    survey.labels().notation(cell)
                )
            };
            let (right, wrong) = (command(is_piece), command(!is_piece));

            let grades =
                [&right, &wrong].map(|command| survey.coach().judge(command).unwrap().grade);
            assert_eq!(
                grades,
                if is_guess {
                    [Grade::Wasteful; 2]
                } else {
                    [Grade::Best, Grade::Reckless]
                }
            );
            if is_guess {
                // The other board that the review shows must fit, and disagree.
                let sketch = survey.coach().sketch(&right).unwrap();
                let mut other = oracle.board.clone();
                for open in oracle.board.cells_where(Option::is_none) {
                    other[open] = Some(
                        sketch
                            .cells
                            .iter()
                            .any(|shown| shown.cell == open && shown.label == "◆"),
                    );
                }
                assert_eq!(
                    (other[cell], oracle.boards(other, 1).len()),
                    (Some(!is_piece), 1)
                );
            }
            let before = survey.guesses();
            survey.play(&right).unwrap();
            assert_eq!(survey.guesses() - before, usize::from(is_guess));
            seen.insert(is_guess);
        }
    }
    assert_eq!(seen.len(), 2);
}
