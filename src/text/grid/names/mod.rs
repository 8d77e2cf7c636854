//! Reads a square grid whose cells are names: it has as many different ones as it has rows.
//!
//! Any word could be a row of names. So this looks for the lines that make such a square, and takes
//! them only if no other line could be one of its rows.

mod one_line;

use std::collections::BTreeSet;

use super::joined::apart_from_prose;
use super::labels::{count_off, is_label};
use super::name::{is_name, repeats, upper};
use super::{Format, TypedLine, after_gaps, check_length, is_repetitive, tally, usual_length};
use crate::text::{Fault, quote};

/// How many lines above a grid are passed over, at most, if they are made of names.
const MOST_TITLES: usize = 30;
/// Fewer lines of one length than this could be titles, where more are a grid.
const FEWEST_IN_A_GRID: usize = 4;
const MUST_BE_SQUARE: &str = "It must be a square: check for a missing or extra line.";

/// A line, taken as a row.
struct Row<'a> {
    line: &'a TypedLine,
    /// In upper case, with any label.
    cells: Vec<String>,
    is_run_together: bool,
    starts_with_a_label: bool,
}

/// Some lines that could be the grid.
struct Square<'a> {
    rows: &'a [Row<'a>],
    /// How many of each row's cells are its label: 0 or 1.
    labels: usize,
    names: BTreeSet<&'a String>,
}

impl Format {
    /// The names in upper case, row by row. `named` is what they name: "habitat".
    pub fn read_names(&self, lines: &[TypedLine], named: &str) -> Result<Vec<Vec<String>>, Fault> {
        if let Some(rows) = self.read_one_line(lines, named)? {
            return Ok(rows);
        }
        self.read_rows(lines, named).or_else(|fault| {
            let apart = apart_from_prose(lines).ok_or_else(|| fault.clone())?;
            self.read_rows(&apart, named).map_err(|_| fault)
        })
    }

    fn read_rows(&self, lines: &[TypedLine], named: &str) -> Result<Vec<Vec<String>>, Fault> {
        let is_decoration = |line: &&TypedLine| line.is_comment() || line.is_ruler();
        let filled = lines.iter().filter(|line| line.words().next().is_some());
        let (decorations, body): (Vec<_>, Vec<_>) = filled.partition(is_decoration);
        let rows = Vec::from_iter(body.into_iter().map(Row::new));
        if let Some(second) = second_grid(&rows) {
            return Err(self.second_grid(second));
        }

        let starts = (0..rows.len()).filter(|&start| rows[start].is_mostly_names());
        let (mut sure, mut doubt) = (Vec::new(), None);
        for start in starts.take(MOST_TITLES + 1) {
            for square in (0..=1).filter_map(|labels| self.square_at(&rows[start..], labels)) {
                let others = rows[..start]
                    .iter()
                    .chain(&rows[start + square.rows.len()..]);
                match self.doubt_about(&square, others, &decorations) {
                    None => sure.push(square),
                    fault => doubt = fault,
                }
            }
        }
        if let [square] = &sure[..] {
            let cells = |row: &Row| row.cells[square.labels..].to_vec();
            return Ok(square.rows.iter().map(cells).collect());
        }
        self.check_likely_rows(&rows, &decorations, named)?;
        Err(match (sure.first(), doubt) {
            (Some(first), _) => self.in_doubt(first.rows[0].line, "a title"),
            (None, Some(doubt)) => doubt,
            (None, None) => self.nothing_here(),
        })
    }

    /// The square that starts at the first of these rows, if each has so many labels.
    fn square_at<'a>(&self, rows: &'a [Row], labels: usize) -> Option<Square<'a>> {
        let length = rows.first()?.cells.len();
        let rows = rows.get(..length - labels)?;
        self.check_size(rows.len(), rows.len()).ok()?;
        if rows.iter().any(|row| row.cells.len() != length) {
            return None;
        }
        let names = BTreeSet::from_iter(rows.iter().flat_map(|row| &row.cells[labels..]));
        let firsts = Vec::from_iter(rows.iter().map(|row| &row.cells[0]));
        let has_labels = || count_off(&firsts) && rows.iter().all(|row| row.starts_with_a_label);
        let is_whole = names.len() == rows.len() && names.iter().all(|name| is_name(name));
        (is_whole && (labels == 0 || has_labels())).then_some(Square {
            rows,
            labels,
            names,
        })
    }

    /// Why a square may not be the grid, given the other lines of the file.
    fn doubt_about<'a>(
        &self,
        square: &Square,
        others: impl Iterator<Item = &'a Row<'a>> + Clone,
        decorations: &[&TypedLine],
    ) -> Option<Fault> {
        let top = &square.rows[0];
        if let Some(extra) = others.clone().find(|row| square.could_have(row)) {
            let (side, noun) = (square.rows.len(), self.noun);
            let cause = format!("this could be a row, but the {noun} has its {side} without it");
            return Some(Fault::new(cause, MUST_BE_SQUARE).at(extra.line.number));
        }
        // If it is a heading, then something below stands for the last row, however little like one.
        let is_heading_above =
            |row: &Row| row.line.place < top.line.place && square.is_heading(row);
        if square.labels == 0 && count_off(&top.cells) && !others.clone().any(is_heading_above) {
            let is_no_ruler = |line: &&TypedLine| {
                !line.is_ruler() || line.chars().count().abs_diff(top.cells.len()) <= 1
            };
            let decorations = decorations.iter().copied().filter(is_no_ruler);
            let mut lines = others.map(|row| row.line).chain(decorations);
            if let Some(below) = lines.find(|line| line.place > top.line.place) {
                let heading = top.line.number;
                let other = format!("a caption, since line {heading} could be a heading");
                return Some(self.in_doubt(below, &other));
            }
        }
        let is_row = |line: &&&TypedLine| {
            let body = line.uncommented();
            let row = Row::new(&body);
            row.cells.len() == top.cells.len() && square.could_have(&row)
        };
        let comment = decorations.iter().find(is_row)?;
        Some(self.in_doubt(comment, "a comment"))
    }

    /// Finds what is wrong with a file that does not have just one sure square.
    fn check_likely_rows(
        &self,
        all: &[Row],
        decorations: &[&TypedLine],
        named: &str,
    ) -> Result<(), Fault> {
        let lengths = all.iter().filter(|row| row.is_mostly_names());
        let length = usual_length(lengths.map(|row| row.cells.len()));
        let length = length.ok_or_else(|| self.nothing_here())?;
        let rows = likely_rows(all, length);
        let last = rows.last().ok_or_else(|| self.nothing_here())?.line.number;
        let firsts = Vec::from_iter(rows.iter().map(|row| &row.cells[0]).take(3));
        let has_labels = rows.len() < length && rows[0].starts_with_a_label && count_off(&firsts);
        let labels = usize::from(has_labels);
        let side = length - labels;
        for row in rows {
            let cells = &row.cells[labels..];
            if let Some(stray) = cells.iter().find(|cell| !is_name(cell)) {
                let cause = format!("{} is not the name of a {named}", quote(stray));
                return Err(Fault::new(cause, self.how_to_write).at(row.line.number));
            }
            check_length(cells.len(), side).map_err(|fault| fault.at(row.line.number))?;
        }
        let is_row = |line: &&&TypedLine| {
            let cells = Row::new(&line.uncommented()).cells.len();
            !line.is_ruler() && (length - 1..=length).contains(&cells)
        };
        if rows.len() < side
            && let Some(comment) = decorations.iter().find(is_row)
        {
            return Err(self.in_doubt(comment, "a comment"));
        }
        if rows.len() != side {
            return Err(self.wrong_size(rows.len(), side, MUST_BE_SQUARE).at(last));
        }
        self.check_size(side, side)
            .map_err(|fault| fault.at(last))?;
        self.check_names(
            &Vec::from_iter(rows.iter().map(|row| &row.cells[labels..])),
            named,
        )
    }

    /// Refuses a square that does not have a name for each row.
    fn check_names(&self, rows: &[&[String]], named: &str) -> Result<(), Fault> {
        let (side, names) = (
            rows.len(),
            BTreeSet::from_iter(rows.iter().copied().flatten()),
        );
        if names.len() == side {
            return Ok(());
        }
        let all = Vec::from_iter(names.iter().map(|name| name.as_str())).join(" ");
        let (noun, found, all) = (self.noun, names.len(), quote(&all));
        let cause =
            format!("a {noun} of {side}×{side} needs {side} {named}s, and this has {found}: {all}");
        let fault = Fault::new(cause, "Check for a mistyped name.");
        Err(fault.showing(rows.iter().map(|row| row.join(" "))))
    }
}

/// Whether some lines are plainly the rows of a grid of names, even a faulty one.
pub fn has_rows_of_names(lines: &[TypedLine]) -> bool {
    lines.iter().filter(|line| is_a_row(line)).nth(2).is_some()
}

pub fn has_names_on_one_line(lines: &[TypedLine]) -> bool {
    !one_line::grids_in(lines).is_empty()
}

/// Whether a line is names that repeat as those of a row do, or count off columns.
pub fn is_a_row(line: &TypedLine) -> bool {
    let row = Row::new(line);
    let are_names =
        row.cells.len() >= FEWEST_IN_A_GRID && row.cells.iter().all(|cell| is_name(cell));
    are_names && (!row.is_run_together || repeats(&row.cells))
}

impl<'a> Row<'a> {
    fn new(line: &'a TypedLine) -> Self {
        let mut words = Vec::from_iter(line.words());
        let starts_with_a_label = words.len() > 1 && is_label(words[0]);
        let is_run_together = match words[..] {
            [_] => true,
            // A shorter second word could be a name.
            [_, cells] => starts_with_a_label && cells.chars().count() > 3,
            _ => false,
        };
        if is_run_together && let Some(cells) = words.pop() {
            words.extend(cells.split_inclusive(|_| true));
        }
        if starts_with_a_label {
            words[0] = words[0].trim_end_matches('.');
        }
        Self {
            line,
            cells: words.into_iter().map(upper).collect(),
            is_run_together,
            starts_with_a_label,
        }
    }

    fn is_mostly_names(&self) -> bool {
        let names = self.cells.iter().filter(|cell| is_name(cell)).count();
        self.cells.len() > 1 && 2 * names > self.cells.len()
    }

    /// Whether it is typed as no word would be, whatever its names are.
    fn is_no_word(&self) -> bool {
        let marks = self
            .cells
            .iter()
            .skip(usize::from(self.starts_with_a_label));
        let marks = Vec::from_iter(marks.flat_map(|cell| cell.chars()));
        !self.is_run_together || is_repetitive(&marks)
    }
}

impl Square<'_> {
    /// Above labels, a heading may start with a word for their column.
    fn is_heading(&self, row: &Row) -> bool {
        let counts_columns =
            |labels: &[String]| labels.len() == self.rows.len() && count_off(labels);
        let has_a_corner = self.labels > 0 && !self.names.contains(&row.cells[0]);
        counts_columns(&row.cells) || (has_a_corner && counts_columns(&row.cells[1..]))
    }

    /// Whether another line could be one of its rows.
    fn could_have(&self, row: &Row) -> bool {
        if row.cells.len() <= 2 || self.is_heading(row) {
            return false;
        }
        // The labels could be the first column of a larger square, which this row would complete.
        let is_short = |cell: &String| is_name(cell) || cell.chars().count() == 1;
        let start = row.cells.get(..self.rows.len());
        if self.labels > 0
            && !row.is_run_together
            && start.is_some_and(|own| own.iter().all(is_short))
        {
            return true;
        }
        let label = self.labels.min(usize::from(row.starts_with_a_label));
        let cells = &row.cells[label..];
        let are_its_names = cells.iter().all(|cell| self.names.contains(cell));
        row.is_mostly_names()
            && (are_its_names || (cells.len() == self.rows.len() && row.is_no_word()))
    }
}

/// Where the second of two stacks of rows begins, if each is tall enough to be a grid of its own.
fn second_grid<'a>(rows: &[Row<'a>]) -> Option<&'a TypedLine> {
    let mut grids = Vec::new();
    for stack in rows.chunk_by(|above, below| above.cells.len() == below.cells.len()) {
        let length = stack[0].cells.len();
        let lines = stack.iter().filter(|row| row.is_mostly_names());
        let lines = Vec::from_iter(lines.map(|row| row.line));
        let fewest = FEWEST_IN_A_GRID.max(length - 1);
        if length >= FEWEST_IN_A_GRID && lines.len() >= fewest {
            let parts_two = |place: &usize| (fewest..=lines.len() - fewest).contains(place);
            grids.push(lines[0]);
            grids.extend(after_gaps(&lines).find(parts_two).map(|place| lines[place]));
        }
    }
    grids.get(1).copied()
}

/// Drops what look like titles, captions and a heading, so that the fault is sought in the grid.
fn likely_rows<'a>(all: &'a [Row<'a>], length: usize) -> &'a [Row<'a>] {
    let usual = all.iter().filter(|row| row.cells.len() == length);
    let times = tally(usual.flat_map(|row| BTreeSet::from_iter(&row.cells)));
    let is_row = |row: &Row| {
        let is_shared = |cell: &&String| times.get(cell).is_some_and(|&times| times > 1);
        let shared = row.cells.iter().filter(is_shared).count();
        let is_near = row.cells.len().abs_diff(length) <= 1;
        (row.is_mostly_names() && 2 * shared > row.cells.len())
            || (is_near
                && row.is_no_word()
                && row.cells.iter().all(|cell| cell.chars().count() == 1))
    };
    let (Some(first), Some(last)) = (all.iter().position(is_row), all.iter().rposition(is_row))
    else {
        return &[];
    };
    let rows = &all[first..=last];
    let is_heading =
        count_off(&rows[0].cells) && (rows.len() == length + 1 || rows[0].cells.len() < length);
    &rows[usize::from(is_heading)..]
}
