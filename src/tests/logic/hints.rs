//! What a hint says must be true, and follow from the clues that it names.

use std::collections::BTreeSet;

use serde_json::{Value, from_value};

use super::oracle::Oracle;
use super::{MODES, dealt, steps};
use crate::engine::board::{Cell, Dice, Stream};
use crate::engine::coaching::Grade;
use crate::engine::game::Session;
use crate::text::Tone;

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

#[test]
fn each_hint_follows_from_the_clues_that_it_names_and_no_others() {
    let mut techniques = BTreeSet::new();
    for mode in MODES {
        for (level, seed) in [
            (1, 0),
            (3, 0),
            (4, 0),
            (5, 0),
            (5, 1),
            (5, 3),
            (2, 1),
            (3, 7),
        ] {
            for (position, hint) in steps(dealt(mode, level, seed), true) {
                let uses: Vec<String> = from_value(hint["uses"].clone()).unwrap();
                assert!(uses.len() <= 8 || uses.contains(&"fleet".into()), "{hint}");
                assert!(
                    !decided(&hint).is_empty() && follows_from(&position, &uses, &hint),
                    "{mode} {level}: {hint}"
                );
                techniques.insert(hint["technique"].to_string());
            }
        }
    }
    // Every one but the search.
    assert_eq!(techniques.len(), 10, "{techniques:?}");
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

#[test]
fn each_clue_in_a_hints_words_has_its_own_letter_which_the_board_shows() {
    for mode in MODES {
        for (mut position, hint) in steps(dealt(mode, 5, 2), true) {
            let advice = position.coach().advise().unwrap();
            let mut letters = BTreeSet::new();
            for page in &advice.deduction.as_ref().unwrap().argument {
                for (tone, letter) in page.words.parts() {
                    let Tone::Letter(number) = tone else { continue };
                    let is_on_a_cell = page
                        .sketch
                        .cells
                        .iter()
                        .any(|cell| cell.label.contains(letter));
                    assert!(
                        is_on_a_cell
                            || page
                                .sketch
                                .lines
                                .iter()
                                .any(|&(_, own)| own == Tone::Clue(number)),
                        "{hint}"
                    );
                    letters.insert(letter);
                }
            }
            let counted = hint["uses"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|name| *name != "fleet")
                .count();
            assert!(
                letters.len() >= counted || hint["technique"] == "few places",
                "{hint}"
            );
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
