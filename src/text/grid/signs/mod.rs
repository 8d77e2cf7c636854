//! Reads a grid whose cells are signs from a small set.
//!
//! Nothing says how many rows it should have, so each line near it is judged by its own looks.

mod layout;
mod line_kind;
mod totals;

use super::labels::{Counting, count_off, is_label};
use super::{Format, TypedLine, after_gaps, check_length};
use crate::text::{Fault, count, quote};
use layout::Layout;
use line_kind::{LineKind, kinds};

/// The signs of a format. Letters are given in lower case, and read in either.
pub struct Signs<'a> {
    /// Those that mean the same as a spreadsheet's empty cell.
    pub blanks: &'static str,
    pub others: &'a str,
    pub totals: Totals,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Totals {
    None,
    /// One beside each row and one above or below each column: a number, or `?` or a blank.
    OfLines,
}

pub struct SignGrid {
    /// At least two rows, all of one length. A blank is `None`.
    pub rows: Vec<Vec<Option<char>>>,
    /// Those of the rows and then those of the columns, if the format has any. A `?` is `None`.
    pub totals: Vec<Option<usize>>,
}

impl Signs<'_> {
    /// How many lines are plainly rows of these signs.
    pub fn rows_in(&self, lines: &[TypedLine]) -> usize {
        // Letters alone could be anything.
        let has_a_sign = |line: &&TypedLine| line.chars().any(|c| !c.is_alphanumeric());
        let plain = lines.iter().filter(|line| self.is_plain_row(line));
        plain.filter(has_a_sign).count()
    }

    /// Whether a sign stands in a row, and does not only adorn a title.
    pub fn has_a_row_with(&self, sign: char, lines: &[TypedLine]) -> bool {
        lines
            .iter()
            .any(|line| line.contains(sign) || line.contains(sign.to_ascii_uppercase()))
            && totals::has_a_row_with(sign, lines, self)
    }

    fn is_blank(&self, mark: char) -> bool {
        self.blanks.contains(mark)
    }

    fn has(&self, mark: char) -> bool {
        self.is_blank(mark) || self.others.contains(lower(mark))
    }
}

fn lower(mark: char) -> char {
    let lower = mark.to_lowercase().next();
    lower.expect("a character never vanishes in lower case")
}

impl Format {
    pub fn read_signs(&self, lines: &[TypedLine], signs: &Signs) -> Result<SignGrid, Fault> {
        let lines = &match signs.totals {
            Totals::None => lines.to_vec(),
            Totals::OfLines => self.with_standard_totals(lines, signs)?,
        };
        let layout = Layout::of(lines, signs).ok_or_else(|| self.nothing_here())?;
        let mut judged = Vec::from_iter(lines.iter().zip(kinds(&layout, lines)));
        let totals_line = self.split_off_totals(&mut judged, &layout)?;
        let rows = self.rows_among(&judged, &layout)?;
        let last = rows.last().ok_or_else(|| self.nothing_here())?;

        let counting = layout.counting(&rows);
        let mut grid = SignGrid {
            rows: Vec::new(),
            totals: Vec::new(),
        };
        for (place, row) in rows.iter().enumerate() {
            self.add_row(&mut grid, row, counting.map(|own| (own, place)), &layout)
                .map_err(|fault| fault.at(row.number))?;
        }
        self.check_size(rows.len(), layout.width)
            .map_err(|fault| fault.at(last.number))?;
        if signs.totals == Totals::OfLines {
            let Some(line) = totals_line else {
                let cause = "the totals of the columns are missing";
                let remedy =
                    "Write them below the last row. Above the first, 1 2 3 is read as labels.";
                return Err(Fault::new(cause, remedy).at(last.number));
            };
            let totals = self.column_totals(line, layout.width);
            grid.totals
                .extend(totals.map_err(|fault| fault.at(line.number))?);
        }
        Ok(grid)
    }

    /// Takes away the line with the totals of the columns, and all below it if it ends the grid.
    fn split_off_totals<'a>(
        &self,
        judged: &mut Vec<(&'a TypedLine, LineKind)>,
        layout: &Layout,
    ) -> Result<Option<&'a TypedLine>, Fault> {
        let is_totals =
            |line: &TypedLine| line.place >= layout.first_plain_row && layout.could_be_totals(line);
        let Some(place) = judged.iter().position(|(line, _)| is_totals(line)) else {
            return Ok(totals_above(judged, layout));
        };
        let (totals, below) = (judged[place].0, judged.split_off(place + 1));
        judged.pop();
        let is_plain_row = |line: &&TypedLine| layout.signs.is_plain_row(line);
        let plain = Vec::from_iter(below.iter().map(|&(line, _)| line).filter(is_plain_row));
        if let [first, _, ..] = plain[..] {
            return Err(self.second_grid(first));
        }
        for &(line, kind) in &below {
            let is_more_totals =
                kind == LineKind::Text && is_totals(line) && totals_in(line).len() == layout.width;
            if is_more_totals || matches!(kind, LineKind::Row | LineKind::Doubt(_)) {
                // One of the two is a faulty row, or else the lower one is out of place.
                self.column_totals(totals, layout.width)
                    .map_err(|fault| fault.at(totals.number))?;
                let cause = format!(
                    "this could be a row, but line {} has the totals of the columns",
                    totals.number
                );
                return Err(Fault::new(cause, "Put those below the last row.").at(line.number));
            }
        }
        // Some puzzles show their totals above the columns too.
        judged.retain(|(line, _)| !line.words().eq(totals.words()));
        // Nothing but rows stands just above the totals, so text there is a faulty one.
        let upward = judged.iter_mut().rev().map(|(_, kind)| kind);
        for kind in upward.take_while(|kind| **kind != LineKind::Row) {
            if matches!(kind, LineKind::Text | LineKind::Heading) {
                *kind = LineKind::Row;
            }
        }
        Ok(Some(totals))
    }

    /// The lines from the first row to the last, among which text is a faulty row.
    fn rows_among<'a>(
        &self,
        judged: &[(&'a TypedLine, LineKind)],
        layout: &Layout,
    ) -> Result<Vec<&'a TypedLine>, Fault> {
        let rows = judged.iter().filter(|own| own.1 == LineKind::Row);
        let rows = Vec::from_iter(rows.map(|own| own.0));
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else {
            return Err(self.nothing_here());
        };
        // Labels and totals show where a grid ends. Without them, only a gap does.
        let is_one_grid = layout.signs.totals != Totals::None
            || layout.counting(&rows).is_some_and(|counting| {
                let label = last.words().next();
                label.is_some_and(|label| counting.names(label, rows.len() - 1))
            });
        if !is_one_grid && let Some(second) = start_of_a_second_grid(&rows, layout) {
            return Err(self.second_grid(second));
        }

        let is_inside = |line: &TypedLine| first.place < line.place && line.place < last.place;
        let is_gap =
            |own: &&(&TypedLine, LineKind)| own.1 == LineKind::EmptyRow && is_inside(own.0);
        let is_double_spaced = rows.len() > 2
            && after_gaps(&rows).next().is_none()
            && judged.iter().filter(is_gap).count() + 1 >= rows.len();
        let mut all = Vec::new();
        for &(line, kind) in judged {
            match kind {
                LineKind::Doubt(other) => return Err(self.in_doubt(line, other)),
                LineKind::EmptyRow if is_inside(line) && !is_double_spaced => {
                    return Err(self.in_doubt(line, "a gap"));
                }
                LineKind::Text | LineKind::Heading if is_inside(line) => all.push(line),
                LineKind::Row => all.push(line),
                LineKind::Text | LineKind::Heading | LineKind::EmptyRow | LineKind::Decoration => {}
            }
        }
        Ok(all)
    }

    /// `label` is how the rows are counted off and this one's place, if they are.
    fn add_row(
        &self,
        grid: &mut SignGrid,
        line: &TypedLine,
        label: Option<(Counting, usize)>,
        layout: &Layout,
    ) -> Result<(), Fault> {
        let signs = layout.signs;
        let is_own = |word: &str| label.is_some_and(|(own, place)| own.names(word, place));
        if let (Some((counting, place)), Some(word)) = (label, line.words().next())
            && (is_label(word) && !is_own(word) && !word.chars().all(|c| signs.has(c)))
        {
            let (found, own) = (quote(word), counting.label(place));
            let cause = format!("this row is labelled {found} where {own} comes next");
            return Err(Fault::new(cause, "Check for a missing or extra row."));
        }
        let parts = layout.parts(line, is_own);
        let marks = parts.marks();
        if let Some(stray) = marks.iter().flatten().find(|&&mark| !signs.has(mark)) {
            let cause = format!("{} is not a cell", quote(&stray.to_string()));
            return Err(Fault::new(cause, self.how_to_write));
        }
        if signs.totals == Totals::OfLines {
            let no_total = || Fault::new("this row has no total", self.how_to_write);
            grid.totals
                .push(self.total(parts.total.ok_or_else(no_total)?)?);
        }
        check_length(marks.len(), layout.width)?;
        let cell = |mark: Option<char>| mark.filter(|&mark| !signs.is_blank(mark)).map(lower);
        grid.rows.push(marks.into_iter().map(cell).collect());
        Ok(())
    }

    fn total(&self, word: &str) -> Result<Option<usize>, Fault> {
        match word.parse() {
            Ok(total) if total <= self.largest_side => Ok(Some(total)),
            _ if word == "?" => Ok(None),
            _ => Err(Fault::new(
                format!("{} is not a total", quote(word)),
                "Write a number, or ? where there is none.",
            )),
        }
    }

    fn column_totals(&self, line: &TypedLine, cols: usize) -> Result<Vec<Option<usize>>, Fault> {
        let totals = totals_in(line).into_iter().map(|word| self.total(word));
        let totals = totals.collect::<Result<Vec<_>, _>>()?;
        if totals.len() != cols {
            let (totals, cols) = (count(totals.len(), "total"), count(cols, "column"));
            let cause = format!("there are {totals} for {cols}, and nothing shows whose they are");
            let fault = Fault::new(cause, "Give each column a number, or ? where it has none.");
            return Err(fault.showing([totals_in(line).join(" ")]));
        }
        Ok(totals)
    }
}

/// Takes away the line above the rows that has the totals of the columns, if there is one.
fn totals_above<'a>(
    judged: &mut Vec<(&'a TypedLine, LineKind)>,
    layout: &Layout,
) -> Option<&'a TypedLine> {
    let could_be = |line: &TypedLine| layout.could_be_totals(line) && !count_off(&totals_in(line));
    let misfit = |line: &TypedLine| totals_in(line).len().abs_diff(layout.width);
    let places = (0..judged.len())
        .rev()
        .filter(|&place| could_be(judged[place].0));
    let place = places.min_by_key(|&place| misfit(judged[place].0))?;
    let (totals, _) = judged.remove(place);
    // Nothing but labels stands between them and the rows, so text there is a faulty row.
    for (_, kind) in judged[place..]
        .iter_mut()
        .take_while(|(_, kind)| *kind != LineKind::Row)
    {
        if *kind == LineKind::Text {
            *kind = LineKind::Row;
        }
    }
    Some(totals)
}

/// The row after a gap that has a whole square above it, and at least two rows below. Any other gap
/// is more likely a stray blank line.
fn start_of_a_second_grid<'a>(rows: &[&'a TypedLine], layout: &Layout) -> Option<&'a TypedLine> {
    let parts_two = |&place: &usize| place == layout.width && rows.len() >= place + 2;
    after_gaps(rows).find(parts_two).map(|place| rows[place])
}

/// Totals that are run together have a digit each.
fn totals_in(line: &TypedLine) -> Vec<&str> {
    match Vec::from_iter(line.words()) {
        words if words.len() == 1 => words[0].split_inclusive(|_| true).collect(),
        words => words,
    }
}
