//! Rewrites the lines of a grid whose totals are at the left, or are left blank. After that each
//! row ends in its total, and a total that is not given is a `?`.

mod columns;
mod row;
mod rows;

use super::Signs;
use super::layout::is_in_a_total;
use crate::text::Fault;
use crate::text::grid::{Format, TypedLine};
use row::{Row, Side, Slot, slots};
use rows::Rows;

/// Each other line is compared with every cell, so a grid with more rows or columns is refused first.
const FAR_TOO_MANY: usize = 100;

impl Format {
    pub(super) fn with_standard_totals(
        &self,
        lines: &[TypedLine],
        signs: &Signs,
    ) -> Result<Vec<TypedLine>, Fault> {
        let mut standard = lines.to_vec();
        let Some(rows) = Rows::of(lines, signs) else {
            return Ok(standard);
        };
        if rows.whole.len().max(rows.whole[0].cells.len()) > FAR_TOO_MANY {
            self.check_size(rows.whole.len(), rows.whole[0].cells.len())?;
        }
        if rows.have_only_numbers_for_labels() {
            let cause = "the numbers at the left count off, so they could be labels or totals";
            let fault = Fault::new(cause, "Write each row's total, or ?, at its right.");
            return Err(fault.showing(rows.whole.iter().map(|row| row.line.text.clone())));
        }
        let index_of = |line: &TypedLine| lines.partition_point(|own| own.place < line.place);
        let (top, others) = (
            &rows.whole[0],
            Vec::from_iter(lines.iter().filter(|line| !rows.has(line))),
        );
        for &line in &others {
            if let Some(other) = rows.doubt_about(line) {
                return Err(self.in_doubt(line, other));
            }
            // A faulty row must look like the others, or it would pass for a caption.
            if rows.side == Side::Left
                && let Some(fields) = with_its_total_last(line, top, signs)
            {
                standard[index_of(line)].fields = fields;
            }
        }
        for (line, totals) in columns::with_blanks(&others, top, signs) {
            standard[index_of(line)].fields = totals;
        }
        for row in rows
            .whole
            .iter()
            .filter(|row| rows.side == Side::Left || row.right.is_none())
        {
            let index = index_of(row.line);
            let is_a_title =
                |line: &&TypedLine| !rows.has(line) && line.chars().any(char::is_alphabetic);
            if !lines[..index]
                .last()
                .filter(is_a_title)
                .is_some_and(|title| row.could_underline(title))
            {
                standard[index].fields = row.standard_fields(rows.side);
            }
        }
        Ok(standard)
    }
}

/// The fields of a line that starts as a row with its total at the left does, and is not all totals.
fn with_its_total_last(line: &TypedLine, top: &Row, signs: &Signs) -> Option<Vec<String>> {
    let mut fields = line.fields.clone();
    let place = usize::from(top.label.is_some());
    let rest = fields
        .get(place)?
        .trim_start_matches(is_in_a_total)
        .to_owned();
    let total = fields[place]
        .strip_suffix(&rest)
        .filter(|total| !total.is_empty())?
        .to_owned();
    fields.splice(place..=place, Some(rest).filter(|rest| !rest.is_empty()));
    fields.push(total);
    let has_cells = line
        .chars()
        .any(|c| !is_in_a_total(c) && !signs.is_blank(c));
    let is_a_short_row = Row::of(line, signs).is_some_and(|row| row.right.is_none());
    let is_as_long = slots(line)
        .iter()
        .filter(|slot| !slot.text.is_empty())
        .count()
        > place + top.cells.len();
    (has_cells || is_a_short_row || is_as_long).then_some(fields)
}

/// Whether a sign stands in a row of about the usual length, as it would not if it only adorned a title.
pub fn has_a_row_with(sign: char, lines: &[TypedLine], signs: &Signs) -> bool {
    let is_sign = |slot: &Slot| slot.text.chars().any(|own| own.eq_ignore_ascii_case(&sign));
    let has_it = |row: &Row| {
        row.cells.iter().any(is_sign) && (row.has_a_number() || !row.cells.iter().all(is_sign))
    };
    Rows::of(lines, signs).is_some_and(|rows| {
        let is_near = |row: &Row| {
            row.has_a_number() && row.cells.len().abs_diff(rows.whole[0].cells.len()) == 1
        };
        let mut faulty = lines
            .iter()
            .filter_map(|line| Row::of(line, signs))
            .filter(is_near);
        rows.whole.iter().any(has_it) || faulty.any(|row| has_it(&row))
    })
}
