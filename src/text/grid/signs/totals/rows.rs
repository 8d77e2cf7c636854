//! The rows of a grid with totals, and the side on which those stand.

use super::row::{Row, Side};
use crate::text::grid::labels::count_off;
use crate::text::grid::signs::Signs;
use crate::text::grid::{TypedLine, usual_length};

pub struct Rows<'a> {
    /// Those that have the usual number of cells. There is at least one.
    pub whole: Vec<Row<'a>>,
    pub side: Side,
    width: usize,
    are_labelled: bool,
    signs: &'a Signs<'a>,
}

impl<'a> Rows<'a> {
    /// `None` if no line is a row.
    pub fn of(lines: &'a [TypedLine], signs: &'a Signs) -> Option<Self> {
        let mut all = Vec::from_iter(lines.iter().filter_map(|line| Row::of(line, signs)));
        all.retain(|row| !row.could_be_decoration());
        if are_padded(&all, signs) {
            all.iter_mut()
                .for_each(|row| row.cells.retain(|cell| !cell.text.is_empty()));
        }
        // Where a total is blank, a row may have one field more than it has cells.
        let usual_width = |is_sure: &dyn Fn(&Row) -> bool| {
            let sure = all.iter().filter(|row| is_sure(row));
            usual_length(sure.map(|row| row.cells.len()))
                .or_else(|| usual_length(all.iter().map(|row| row.cells.len())))
        };
        let likely = usual_width(&|row| row.has_a_number())?;
        let side = side_of(&Vec::from_iter(
            all.iter().filter(|row| row.cells.len() >= likely),
        ));
        let mut width = usual_width(&|row| row.total(side).is_some())?;
        if side == Side::Left {
            let margin = margin_of(&all, width, lines);
            all.iter_mut()
                .for_each(|row| row.cells.truncate(row.cells.len().saturating_sub(margin)));
            width -= margin;
        }
        let are_labelled = 2 * all.iter().filter(|row| row.label.is_some()).count() > all.len();
        let whole = Vec::from_iter(
            all.into_iter()
                .filter_map(|row| row.fitted(side, width, are_labelled, signs)),
        );
        (!whole.is_empty()).then_some(Self {
            whole,
            side,
            width,
            are_labelled,
            signs,
        })
    }

    pub fn has(&self, line: &TypedLine) -> bool {
        self.whole
            .binary_search_by_key(&line.place, |row| row.line.place)
            .is_ok()
    }

    pub fn have_only_numbers_for_labels(&self) -> bool {
        let is_so = |row: &Row| {
            row.total(self.side).is_none()
                && row.label.as_ref().is_some_and(|label| label.is_total())
        };
        self.whole.iter().all(is_so)
    }

    /// What else a line could be, if it could also be a row whose total is at the left or is blank.
    pub fn doubt_about(&self, line: &TypedLine) -> Option<&'static str> {
        let whole = |line| {
            Row::of(line, self.signs)?.fitted(self.side, self.width, self.are_labelled, self.signs)
        };
        let (first, last) = (self.whole.first()?, self.whole.last()?);
        let is_inside = (first.line.place..last.line.place).contains(&line.place);
        let has_no_total = |row: &Row| row.total(self.side).is_none();
        let is_in_the_rows = |sign: &str| {
            self.whole
                .iter()
                .flat_map(|row| &row.cells)
                .any(|cell| cell.text == sign)
        };
        let is_like_them = |row: Row| {
            row.could_be_decoration()
                && row.label.is_some() == first.label.is_some()
                && row.cells[1..].iter().all(|cell| is_in_the_rows(&cell.text))
                && (is_inside || self.whole.iter().any(has_no_total))
        };
        let body = line.is_comment().then(|| line.uncommented());
        let was_a_row = body
            .as_ref()
            .and_then(whole)
            .is_some_and(|row| row.total(Side::Left).is_some());
        let other = if line.is_comment() {
            "a comment"
        } else {
            "a ruler"
        };
        (was_a_row || whole(line).is_some_and(is_like_them)).then_some(other)
    }
}

/// How many of a spreadsheet's last columns are its margin: those beyond a square, if nothing at all
/// is in them. Without totals at the right, nothing else shows where `3,,~,,,` ends.
fn margin_of(rows: &[Row], width: usize, lines: &[TypedLine]) -> usize {
    let height = rows.iter().filter(|row| row.cells.len() >= width).count();
    let row = rows.iter().find(|row| row.total(Side::Left).is_some());
    let Some(beyond) = row
        .and_then(|row| row.cells.get(height))
        .filter(|cell| cell.text.is_empty())
    else {
        return 0;
    };
    let ends_before = |line: &TypedLine| {
        line.starts_with_text() || line.fields.iter().skip(beyond.field).all(String::is_empty)
    };
    if height > 1 && lines.iter().all(ends_before) {
        width.saturating_sub(height)
    } else {
        0
    }
}

/// Whether a spreadsheet's empty fields are no cells: the rows are whole without them.
fn are_padded(rows: &[Row], signs: &Signs) -> bool {
    let filled = |row: &Row| {
        row.cells
            .iter()
            .filter(|cell| !cell.text.is_empty())
            .count()
    };
    let has_a_blank_sign = |row: &Row| row.line.chars().any(|c| signs.is_blank(c));
    let with_numbers = Vec::from_iter(rows.iter().filter(|row| row.has_a_number()));
    with_numbers
        .windows(2)
        .all(|pair| filled(pair[0]) == filled(pair[1]))
        && with_numbers.iter().all(|row| filled(row) > 1)
        && with_numbers.into_iter().any(has_a_blank_sign)
}

fn side_of(rows: &[&Row]) -> Side {
    let with_total = |side| rows.iter().filter(|row| row.total(side).is_some()).count();
    let is_on_both = |row: &&Row| row.total(Side::Left) == row.total(Side::Right);
    let is_left = with_total(Side::Left) > 2 * with_total(Side::Right)
        || (with_total(Side::Left) > 0 && rows.iter().all(is_on_both));
    // A number at the left is a label if those of all the rows count off, and nothing else labels them.
    let numbers = rows
        .iter()
        .map(|row| row.total(Side::Left).filter(|_| row.label.is_none()));
    let are_labels = numbers
        .collect::<Option<Vec<_>>>()
        .is_some_and(|numbers| count_off(&numbers));
    if is_left && !are_labels {
        Side::Left
    } else {
        Side::Right
    }
}
