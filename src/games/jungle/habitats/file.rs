//! A puzzle of habitats as a file: a line for each row, with the name of each cell's habitat.

use std::collections::{BTreeMap, BTreeSet};

use super::{bare_board, with_habitats};
use crate::engine::board::{Cell, Grid};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{ClueName, Puzzle};
use crate::text::typed_rows::{TypedRow, are_labels, typed_rows, uneven_row, usual_length};
use crate::text::{Fault, count, quote};

/// How many lines above a puzzle are passed over, at most, if they look like its rows.
const MOST_TITLES: usize = 20;
const HOW_TO_WRITE: &str =
    "Write one line a row, with a letter or a number for each cell's habitat.";

pub fn write(puzzle: &Puzzle) -> Vec<String> {
    let mut letters = Grid::filled(puzzle.size, '?');
    for clue in puzzle.clues() {
        if let ClueName::Area(letter) = clue.name {
            clue.cells
                .cells()
                .into_iter()
                .for_each(|cell| letters[cell] = letter);
        }
    }
    letters.to_lines(|cell| letters[cell])
}

pub fn read(text: &str) -> Result<Puzzle, Fault> {
    let rows = rows_among(
        typed_rows(text)
            .into_iter()
            .map(with_a_word_a_cell)
            .collect(),
    );
    let side = usual_length(rows.iter().map(|row| row.words.len()));
    rows.iter().try_for_each(|row| check(row, side))?;
    let Some(last) = rows.last() else {
        return Err(Fault::new("there is no puzzle here", HOW_TO_WRITE));
    };
    let shape = format!(
        "the puzzle has {} and {}",
        count(rows.len(), "row"),
        count(side, "column")
    );
    if side.max(rows.len()) > CellSet::LARGEST_SIDE {
        return Err(Fault::new(
            shape,
            format!("The largest is {0}×{0}.", CellSet::LARGEST_SIDE),
        ));
    }
    if side != rows.len() || side < 2 {
        return Err(Fault::new(
            shape,
            "It must be a square: check for a missing or extra line.",
        )
        .at(last.number));
    }
    let mut habitats: BTreeMap<(usize, String), CellSet> = BTreeMap::new();
    for (row, typed) in rows.iter().enumerate() {
        for (col, name) in typed.words.iter().enumerate() {
            // Going by length first puts 10 after 9.
            let cells = habitats
                .entry((name.len(), name.to_uppercase()))
                .or_default();
            *cells = cells.or(CellSet::only(Cell::new(row, col)));
        }
    }
    let names = Vec::from_iter(habitats.keys().map(|(_, name)| name.as_str()));
    if names.len() != side {
        let some = quote(&names.join(" "));
        let cause = format!(
            "a puzzle of {side}×{side} needs {side} habitats, and this has {}: {some}",
            names.len()
        );
        return Err(Fault::new(cause, "Check for a mistyped name."));
    }
    let letters = letters_for(&names);
    Ok(with_habitats(
        bare_board(side),
        letters.into_iter().zip(habitats.values().copied()),
    ))
}

/// Habitats keep their own letters if they can. Otherwise they are lettered in order.
fn letters_for(names: &[&str]) -> Vec<char> {
    let own = names
        .iter()
        .map(|name| name.parse().ok().filter(char::is_ascii_uppercase));
    own.collect::<Option<_>>()
        .unwrap_or_else(|| ('A'..).take(names.len()).collect())
}

/// Splits a row that was typed without spaces, perhaps after its label.
fn with_a_word_a_cell(mut row: TypedRow) -> TypedRow {
    row.words.retain(|word| !word.is_empty());
    let is_run_together = match &row.words[..] {
        [_] => true,
        [label, cells] => is_name(label.trim_end_matches('.')) && cells.chars().count() > 3,
        _ => false,
    };
    if is_run_together && let Some(cells) = row.words.pop() {
        row.words.extend(cells.chars().map(String::from));
    }
    row
}

fn is_name(word: &str) -> bool {
    let is_number = (1..=3).contains(&word.len()) && word.chars().all(|c| c.is_ascii_digit());
    is_number || word.parse().is_ok_and(char::is_alphanumeric)
}

fn check(row: &TypedRow, side: usize) -> Result<(), Fault> {
    let fault = if let Some(stray) = row.words.iter().find(|word| !is_name(word)) {
        Fault::new(
            format!("{} is not the name of a habitat", quote(stray)),
            HOW_TO_WRITE,
        )
    } else if row.words.len() != side {
        uneven_row(row.words.len(), side)
    } else {
        return Ok(());
    };
    Err(fault.at(row.number))
}

/// Drops titles, captions and labels. If that leaves no whole puzzle, every line that might be a
/// faulty row stays, to be reported.
fn rows_among(mut lines: Vec<TypedRow>) -> Vec<TypedRow> {
    let is_row = |line: &TypedRow| {
        2 * line.words.iter().filter(|word| is_name(word)).count() > line.words.len()
    };
    lines.truncate(lines.iter().rposition(is_row).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().position(is_row).unwrap_or(0));
    for start in 0..lines.len().min(MOST_TITLES) {
        for rows in [
            square_from(&lines[start..], 0),
            square_from(&lines[start..], 1),
        ]
        .into_iter()
        .flatten()
        {
            let names = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.words));
            // A title of one word looks like a row, but some of its letters are those of no habitat.
            let is_title = |line: &TypedRow| {
                let is_just_above = start > 0 && line.number == lines[start - 1].number;
                let is_heading = is_just_above && are_labels(line.words.iter().map(String::as_str));
                is_heading
                    || line.words.len() <= 2
                    || line.words.iter().any(|word| !names.contains(word))
            };
            let mut others = lines[..start].iter().chain(&lines[start + rows.len()..]);
            if names.len() == rows.len() && others.all(is_title) {
                return rows;
            }
        }
    }
    lines
}

/// The square that starts at the first line, if each of its rows has so many labels before it.
fn square_from(lines: &[TypedRow], labels: usize) -> Option<Vec<TypedRow>> {
    let width = lines.first()?.words.len();
    let side = width.checked_sub(labels).filter(|&side| side > 3)?;
    let mut rows = lines.get(..side)?.to_vec();
    if rows.iter().any(|row| row.words.len() != width) {
        return None;
    }
    let taken = Vec::from_iter(rows.iter_mut().flat_map(|row| row.words.drain(..labels)));
    are_labels(taken.iter().map(String::as_str)).then_some(rows)
}
