//! How a file's rows are typed, going by those that are plainly rows.

use std::collections::{BTreeMap, BTreeSet};

use super::{Signs, Totals};
use crate::text::grid::labels::{Counting, is_label};
use crate::text::grid::{TypedLine, tally, usual_length};

/// The blanks of which rulers are made too.
pub const DASHES: [char; 2] = ['-', '_'];

pub struct Layout<'a> {
    pub signs: &'a Signs<'a>,
    pub width: usize,
    /// The place of its line.
    pub first_plain_row: usize,
    pub is_labelled: bool,
    pub is_run_together: bool,
    /// The delimiter, if the file is a spreadsheet.
    sheet: Option<char>,
    pub empty_fields: EmptyFields,
    /// Whether more of the blanks are empty fields than are signs.
    pub is_mostly_empty: bool,
    /// How often the plain rows have each sign for a blank.
    pub blanks: BTreeMap<char, usize>,
    /// Those that the rows do not use as blanks.
    pub unused_dashes: Vec<char>,
}

/// What the empty fields in a spreadsheet's rows are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmptyFields {
    Blanks,
    /// The rows have a sign for a blank, so up to this many on each side are margins.
    Margins {
        left: usize,
        right: usize,
    },
    /// The rows are whole without them, as the totals of the columns will confirm.
    Padding,
}

/// A line, taken as a row.
pub struct Parts<'a> {
    pub label: Option<&'a str>,
    /// An empty one is an empty cell.
    pub words: Vec<&'a str>,
    pub total: Option<&'a str>,
}

impl<'a> Parts<'a> {
    fn new(
        mut words: Vec<&'a str>,
        totals: Totals,
        is_its_label: impl FnOnce(&str) -> bool,
    ) -> Self {
        let (mut label, mut total) = (None, None);
        if totals == Totals::OfLines {
            while words.pop_if(|word| word.is_empty()).is_some() {}
            if let Some(last) = words.pop() {
                let (cells, own) = last.split_at(last.trim_end_matches(is_in_a_total).len());
                words.extend(Some(cells).filter(|cells| !cells.is_empty()));
                total = Some(own).filter(|own| !own.is_empty());
            }
        }
        if let Some(first) = words.iter().position(|word| !word.is_empty())
            && first + 1 < words.len()
            && is_its_label(words[first])
        {
            label = words.drain(..=first).next_back();
        }
        Self {
            label,
            words,
            total,
        }
    }

    /// One for each cell. An empty cell is `None`.
    pub fn marks(&self) -> Vec<Option<char>> {
        let mut marks = Vec::new();
        for word in &self.words {
            marks.extend(word.is_empty().then_some(None));
            marks.extend(word.chars().map(Some));
        }
        marks
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        self.words.iter().flat_map(|word| word.chars())
    }

    pub fn empties(&self) -> usize {
        self.words.iter().filter(|word| word.is_empty()).count()
    }
}

pub fn is_in_a_total(c: char) -> bool {
    c.is_ascii_digit() || c == '?'
}

impl Signs<'_> {
    /// A line's parts, before anything is known about the lines around it.
    fn parts_alone<'a>(&self, line: &'a TypedLine) -> Parts<'a> {
        let fields = line.fields.iter().map(String::as_str);
        let words = fields.filter(|field| line.is_sheet_row || !field.is_empty());
        Parts::new(words.collect(), self.totals, |word| {
            is_label(word) && !word.chars().all(|c| self.has(c))
        })
    }

    /// Whether a line is nothing but cells, with any label and total.
    pub(super) fn is_plain_row(&self, line: &TypedLine) -> bool {
        let parts = self.parts_alone(line);
        line.words().next().is_some()
            && parts.marks().len() > 1
            && parts.chars().all(|c| self.has(c))
            && (parts.total.is_some() || !(line.is_comment() || line.is_ruler()))
    }

    fn is_mostly_cells(&self, line: &TypedLine) -> bool {
        let cells = line.chars().filter(|&c| self.has(c)).count();
        cells > 1 && 2 * cells >= line.chars().count() && !line.is_comment() && !line.is_ruler()
    }
}

impl<'a> Layout<'a> {
    /// `None` if no line is much like a row.
    pub fn of(lines: &[TypedLine], signs: &'a Signs) -> Option<Self> {
        let mut rows = Vec::from_iter(lines.iter().filter(|line| signs.is_plain_row(line)));
        if rows.is_empty() {
            rows.extend(lines.iter().filter(|line| signs.is_mostly_cells(line)));
        }
        let parts = Vec::from_iter(rows.iter().map(|row| signs.parts_alone(row)));
        let are_most = |some: usize| 2 * some > rows.len();
        let how_many = |test: fn(&Parts) -> bool| parts.iter().filter(|own| test(own)).count();
        let sheet_rows = Vec::from_iter(rows.iter().filter(|row| row.is_sheet_row));
        let blanks = parts.iter().flat_map(Parts::chars);
        let blanks = tally(blanks.filter(|&c| signs.is_blank(c)));
        let is_labelled = are_most(how_many(|own| own.label.is_some()));
        let has_empties = how_many(|own| own.empties() > 0) > 0;
        // Where every other cell is filled, a line of dashes has the only blanks.
        let is_unused =
            |dash: &char| !blanks.contains_key(dash) && (!blanks.is_empty() || has_empties);
        let mut layout = Self {
            signs,
            width: 0,
            first_plain_row: rows.first()?.place,
            is_labelled,
            is_run_together: are_most(how_many(|own| own.words.len() == 1)),
            sheet: sheet_rows
                .first()
                .filter(|_| are_most(sheet_rows.len()))
                .and_then(|row| row.delimiter),
            empty_fields: match signs.totals {
                _ if blanks.is_empty() => EmptyFields::Blanks,
                Totals::None => margins(&parts, &rows, is_labelled),
                Totals::OfLines => padding(&parts, signs),
            },
            is_mostly_empty: false,
            unused_dashes: DASHES.into_iter().filter(is_unused).collect(),
            blanks,
        };
        let parts = Vec::from_iter(rows.iter().map(|row| layout.likely_parts(row)));
        layout.width = usual_length(parts.iter().map(|own| own.marks().len()))?;
        layout.is_mostly_empty =
            parts.iter().map(Parts::empties).sum::<usize>() > layout.blanks.values().sum();
        Some(layout)
    }

    pub fn parts<'b>(
        &self,
        line: &'b TypedLine,
        is_its_label: impl FnOnce(&str) -> bool,
    ) -> Parts<'b> {
        let is_in_sheet = self.empty_fields == EmptyFields::Blanks && self.is_in_sheet(line);
        let fields = line.fields.iter().map(String::as_str);
        let words = fields.filter(|field| line.is_sheet_row || is_in_sheet || !field.is_empty());
        let mut parts = Parts::new(words.collect(), self.signs.totals, is_its_label);
        let words = &mut parts.words;
        match self.empty_fields {
            EmptyFields::Margins { left, right } => {
                let is_empty = |word: &&&str| word.is_empty();
                let after = words.iter().rev().take(right).take_while(is_empty).count();
                words.truncate(words.len() - after);
                words.drain(..words.iter().take(left).take_while(is_empty).count());
            }
            EmptyFields::Padding if words.iter().any(|word| !word.is_empty()) => {
                words.retain(|word| !word.is_empty());
            }
            EmptyFields::Padding | EmptyFields::Blanks => {}
        }
        parts
    }

    /// Its parts before its place is known, when any label could be its own.
    pub fn likely_parts<'b>(&self, line: &'b TypedLine) -> Parts<'b> {
        self.parts(line, |word| self.is_labelled && is_label(word))
    }

    pub fn is_in_sheet(&self, line: &TypedLine) -> bool {
        self.sheet.is_some() && line.delimiter == self.sheet
    }

    /// How most of these rows are counted off, if they are.
    pub fn counting(&self, rows: &[&TypedLine]) -> Option<Counting> {
        if !self.is_labelled {
            return None;
        }
        let fits = |counting: &Counting| {
            let labels = rows.iter().map(|row| row.words().next()).enumerate();
            labels
                .filter(|&(place, word)| word.is_some_and(|word| counting.names(word, place)))
                .count()
        };
        let best = Counting::ALL.into_iter().max_by_key(fits);
        best.filter(|best| 2 * fits(best) >= rows.len())
    }

    pub fn could_be_totals(&self, line: &TypedLine) -> bool {
        let is_total = |word: &&str| word.chars().all(is_in_a_total);
        let totals = line.words().filter(is_total).count();
        self.signs.totals != Totals::None
            && 3 * totals > 2 * line.words().count()
            && line.chars().count() > 1
            && !line.is_comment()
            && !self.signs.is_plain_row(line)
    }
}

/// The empty columns on either side of a spreadsheet's rows.
fn margins(parts: &[Parts], rows: &[&TypedLine], is_labelled: bool) -> EmptyFields {
    let in_sheet = parts.iter().zip(rows).filter(|(_, row)| row.is_sheet_row);
    let (mut left, mut right, mut lengths) = (usize::MAX, usize::MAX, BTreeSet::new());
    for (Parts { words, .. }, _) in in_sheet {
        let is_empty = |word: &&&str| word.is_empty();
        left = left.min(words.iter().take_while(is_empty).count());
        right = right.min(words.iter().rev().take_while(is_empty).count());
        lengths.insert(words.len());
    }
    EmptyFields::Margins {
        left: if is_labelled { 0 } else { left },
        // Where the rows end unevenly, an empty field could hide that one lacks a cell.
        right: if lengths.len() == 1 {
            right
        } else {
            usize::MAX
        },
    }
}

/// Empty fields are padding if the rows with a sign for a blank usually have some.
fn padding(parts: &[Parts], signs: &Signs) -> EmptyFields {
    let with_blanks = || {
        parts
            .iter()
            .filter(|own| own.chars().any(|c| signs.is_blank(c)))
    };
    let usual = usual_length(with_blanks().map(|own| own.chars().count()));
    if with_blanks().any(|own| own.empties() > 0 && Some(own.chars().count()) == usual) {
        EmptyFields::Padding
    } else {
        EmptyFields::Blanks
    }
}
