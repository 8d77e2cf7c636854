//! A solitaire as text: the fleet, each row with its total, and the totals of the columns. Or a link.

use super::board::{Chart, SOME_PART, lengths_of};
use super::{fleet_line, link};
use crate::engine::board::Size;
use crate::engine::game::Likeness;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::Puzzle;
use crate::text::Fault;
use crate::text::grid::{self, Format, SignGrid, Signs, Totals, TypedLine};

const FORMAT: Format = Format {
    noun: "puzzle",
    how_to_write: "Write each row with . ~ o # < > ^ v or * for its cells, and then its total or ?.",
    largest_side: CellSet::LARGEST_SIDE,
};
const SIGNS: Signs = Signs {
    blanks: "._-",
    others: "~o#<>^v*w",
    totals: Totals::OfLines,
};
/// Titles have these too, so each is a cell only in a text that has it in a whole row.
const ALSO_IN_TITLES: [char; 2] = [SOME_PART, 'w'];

pub fn write(puzzle: &Puzzle) -> Vec<String> {
    [
        vec![fleet_line::write(lengths_of(puzzle))],
        Chart::of(puzzle).lines(),
    ]
    .concat()
}

pub fn resembles(text: &str) -> Likeness {
    let (fleets, lines) = fleets_and_other_lines(text);
    let has_ships = fleets.iter().any(fleet_line::is_certain);
    if (has_ships && SIGNS.rows_in(&lines) > 1) || read_chart(&lines).is_ok() {
        Likeness::Certain
    } else if has_rows(&lines) {
        Likeness::Faulty
    } else if has_ships {
        Likeness::Heading
    } else {
        Likeness::None
    }
}

/// Two lines of dots could be part of any chat, and rows without a number are a map's.
fn has_rows(lines: &[TypedLine]) -> bool {
    let has_a_number = |line: &TypedLine| {
        line.words()
            .any(|word| word.contains(|c: char| c.is_ascii_digit()))
    };
    SIGNS.rows_in(lines) > 2 && lines.iter().any(has_a_number)
}

pub fn read(text: &str, warnings: &mut Vec<Fault>) -> Result<Puzzle, Fault> {
    let (fleets, lines) = fleets_and_other_lines(text);
    let bent = fleets
        .iter()
        .chain(&lines)
        .find_map(fleet_line::bent_ships_in);
    let grid = match &bent {
        // Otherwise a fleet of shapes would pass for a title, and the standard one be used.
        Some(fault) if fleets.is_empty() => Err(fault.clone()),
        _ => read_chart(&lines)
            .and_then(|chart| fleet_line::add_to(&chart, fleets, &lines, warnings)),
    };
    grid.or_else(|fault| {
        // A link above faulty rows only says where they were copied from.
        let linked = link::FORMAT
            .read(text, link::read)
            .filter(|_| !has_rows(&lines));
        linked.ok_or(bent.unwrap_or(fault))?
    })
}

/// Plain mode prints `=` before each total, and `X` where the player has marked a ship. Those marks are dropped.
fn fleets_and_other_lines(text: &str) -> (Vec<TypedLine>, Vec<TypedLine>) {
    let without_marks = |line: TypedLine| {
        if !line.contains('=') {
            return line;
        }
        line.with_words(|word| if word == "X" { "." } else { word }.into())
    };
    grid::lines(text)
        .into_iter()
        .map(without_marks)
        .partition(fleet_line::is_meant)
}

fn read_chart(lines: &[TypedLine]) -> Result<Chart, Fault> {
    let is_used =
        |&sign: &char| !ALSO_IN_TITLES.contains(&sign) || SIGNS.has_a_row_with(sign, lines);
    let others = &String::from_iter(SIGNS.others.chars().filter(is_used));
    let SignGrid { rows, totals } = FORMAT.read_signs(lines, &Signs { others, ..SIGNS })?;
    let size = Size::new(rows.len(), rows[0].len());
    Ok(Chart {
        size,
        signs: rows.concat(),
        totals,
    })
}
