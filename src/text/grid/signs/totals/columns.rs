//! Reads the totals of the columns where some are blank: a sign for a blank, or just a gap.

use super::row::{NOT_GIVEN, Row, Side, Slot, characters, slots};
use crate::text::grid::TypedLine;
use crate::text::grid::labels::count_off;
use crate::text::grid::signs::Signs;

/// Each of these lines that could be the totals, with a word for every column. There is none if
/// one of them gives all the totals as they are. `row` is one of the grid's.
pub fn with_blanks<'a>(
    lines: &[&'a TypedLine],
    row: &Row,
    signs: &Signs,
) -> Vec<(&'a TypedLine, Vec<String>)> {
    let (mut found, width) = (Vec::new(), row.cells.len());
    for &line in lines.iter().filter(|line| !line.is_comment()) {
        let mut totals = totals_of(line, row);
        // Where the totals of the rows and of the columns meet, there may be a sign such as `+`.
        let has_a_corner =
            row.total(Side::Left).is_some() && totals.len() == width + 1 && !totals[0].is_total();
        totals.drain(..usize::from(has_a_corner));
        let is_fit = |slot: &Slot| slot.is_total() || slot.is_blank(signs);
        let words = Vec::from_iter(totals.iter().map(word_of));
        let is_a_heading = line.place < row.line.place && count_off(&words);
        if is_a_heading || !totals.iter().all(is_fit) || !totals.iter().any(Slot::is_total) {
            continue;
        }
        if totals.len() != width {
            found.extend(by_position(line, &totals, row).map(|words| (line, words)));
        } else if totals.iter().all(Slot::is_total) {
            return Vec::from_iter(has_a_corner.then_some((line, words)));
        } else {
            found.push((line, words));
        }
    }
    found
}

/// Totals that are run together have a digit each. They may have gaps only if the cells are too.
fn totals_of(line: &TypedLine, row: &Row) -> Vec<Slot> {
    let filled =
        |slots: Vec<Slot>| Vec::from_iter(slots.into_iter().filter(|slot| !slot.text.is_empty()));
    let numbers = filled(slots(line));
    let is_run_together = row.cells[0].field == row.cells[1].field || line.words().count() == 1;
    if is_run_together && numbers.len() != row.cells.len() {
        return filled(characters(line));
    }
    numbers
}

fn word_of(slot: &Slot) -> String {
    if slot.is_total() {
        slot.text.clone()
    } else {
        NOT_GIVEN.into()
    }
}

/// Gives each total to the cell that it lines up with. `None` if one does not line up, or if
/// nothing shows that a gap was meant.
fn by_position(line: &TypedLine, totals: &[Slot], row: &Row) -> Option<Vec<String>> {
    let is_sheet = line.is_sheet_row && row.line.is_sheet_row;
    let position = |slot: &Slot| if is_sheet { slot.field } else { slot.column };
    let mut words = vec![NOT_GIVEN.to_owned(); row.cells.len()];
    let mut places = Vec::new();
    for total in totals {
        let place = row
            .cells
            .iter()
            .position(|cell| position(cell) == position(total))?;
        words[place] = word_of(total);
        places.push(place);
    }
    let end = if is_sheet {
        line.fields.len()
    } else {
        line.text.chars().count()
    };
    let reaches_the_last = end > position(row.cells.last()?);
    let has_a_gap = *places.last()? >= places.len();
    (has_a_gap || reaches_the_last).then_some(words)
}
