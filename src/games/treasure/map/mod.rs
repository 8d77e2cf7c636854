//! Map files. They are written in one form, and read in any form that people save.

mod tidy;

use std::collections::{BTreeMap, BTreeSet};

use super::LABELS;
use crate::engine::board::{BoardPlan, Cell, Grid, Size};
use crate::text::typed_rows::{uneven_row, usual_length};
use crate::text::{Fault, count, quote};

const TREASURE: [char; 2] = ['X', 'x'];
const BLANK: [char; 4] = ['~', '.', '-', '_'];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const WRAPPERS: [char; 7] = ['[', ']', '{', '}', '"', '\'', ':'];
const HOW_TO_WRITE: &str = "Write one line a row, with ~ for an empty cell and X for a treasure.";

pub fn write(map: &BoardPlan) -> String {
    let mut marks = Grid::filled(map.size, "~");
    for &cell in map.pieces.keys() {
        marks[cell] = "X";
    }
    marks.rows().map(|row| row.join(" ") + "\n").collect()
}

pub fn read(text: &str) -> Result<BoardPlan, Fault> {
    let tidied = tidy::tidy(text);
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(&tidied) {
        // A printed array of arrays holds all its rows on one line.
        for row in without_comment(line).split("],") {
            lines.extend(MapLine::new(number, row));
        }
    }
    let rows = rows_among(lines);
    let width = usual_width(&rows);
    rows.iter().try_for_each(|row| row.check(width))?;

    let size = Size::new(rows.len(), width);
    let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
    let Some(last) = rows.last() else {
        return Err(Fault::new("there is no map here", HOW_TO_WRITE));
    };
    if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        let (height, width) = (count(size.rows, "row"), count(width, "column"));
        let cause = format!("the map has {height} and {width}");
        return Err(Fault::new(cause, "Give it 2 to 99 of each.").at(last.number));
    }
    let has_treasure = |cell: &Cell| TREASURE.contains(&rows[cell.row].marks[cell.col]);
    let treasures = size.cells().filter(has_treasure);
    let pieces = BTreeMap::from_iter(treasures.map(|cell| (cell, String::new())));
    if pieces.is_empty() {
        let remedy = "Mark at least one cell with X.";
        return Err(Fault::new("the map has no treasure", remedy));
    }
    Ok(BoardPlan { size, pieces })
}

fn without_comment(line: &str) -> &str {
    // A map pasted from a chat or a README brings its fence along.
    if line.trim_start().starts_with("```") {
        return "";
    }
    // A lone # among cells is more likely a mistyped cell, which must be reported.
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_spaced_out = words.len() > 2 && words.iter().all(|word| word.chars().count() == 1);
    let is_comment = line.trim_start().starts_with('#') && !line.contains('~') && !is_spaced_out;
    if is_comment {
        ""
    } else {
        line.split("//").next().unwrap_or(line)
    }
}

/// A line of the file that is not blank. It may be a row of the map, or a title or heading.
struct MapLine<'a> {
    number: usize,
    words: Vec<&'a str>,
    /// Its characters, without separators or a row label.
    marks: Vec<char>,
}

impl<'a> MapLine<'a> {
    fn new(number: usize, text: &'a str) -> Option<Self> {
        let is_separator = |c: char| {
            c.is_whitespace() || DELIMITERS.contains(&c) || WRAPPERS.contains(&c) || c == '\u{200b}'
        };
        let mut words: Vec<&str> = text.split(is_separator).collect();
        words.retain(|word| !word.is_empty());
        let marks: Vec<_> = words.iter().flat_map(|word| word.chars()).collect();
        (!marks.is_empty()).then_some(Self {
            number,
            words,
            marks,
        })
    }

    fn cell_count(&self) -> usize {
        self.marks.iter().filter(|&&mark| is_cell(mark)).count()
    }

    fn is_mostly_cells(&self) -> bool {
        self.cell_count() * 2 >= self.marks.len()
    }

    /// A line of dashes under a title or around a table.
    fn is_ruler(&self) -> bool {
        self.marks.iter().all(|c| "-_=+".contains(*c))
            && self.words.iter().all(|word| word.len() > 1)
    }

    /// Whether it is shaped like a row, whatever is in it. Column headings are not, and nor is a
    /// line that gives the size.
    fn could_be_a_row(&self, width: usize) -> bool {
        let is_side = |word: &str| word.parse::<u8>().is_ok_and(|side| side > 1);
        let sides = self.words.iter().filter(|word| is_side(word)).count();
        let is_size = self.words.len() <= 3 && sides == 2;
        if is_heading(&self.words) || is_size {
            return false;
        }
        let has_row_marks = self.marks.iter().any(|&c| c == '~' || c == 'X');
        let is_spaced_out = self.words.len() + 1 >= self.marks.len() && self.words.len() > 1;
        // A map needs only two kinds of mark, where a word of its width has more.
        let is_repetitive = self.marks.len() > 2 && BTreeSet::from_iter(&self.marks).len() <= 2;
        let has_the_width = (width..=width + 1).contains(&self.marks.len());
        (has_the_width && (has_row_marks || is_spaced_out))
            || (is_repetitive && self.marks.len().abs_diff(width) <= 1)
    }

    fn check(&self, width: usize) -> Result<(), Fault> {
        let fault = if let Some(stray) = self.marks.iter().find(|&&mark| !is_cell(mark)) {
            let cause = format!("{} is not a cell", quote(&stray.to_string()));
            Fault::new(cause, HOW_TO_WRITE)
        } else if self.marks.len() != width {
            uneven_row(self.marks.len(), width)
        } else {
            return Ok(());
        };
        Err(fault.at(self.number))
    }
}

fn is_cell(mark: char) -> bool {
    TREASURE.contains(&mark) || BLANK.contains(&mark)
}

/// Whether the words name the columns in order.
fn is_heading(words: &[&str]) -> bool {
    (0..words.len()).all(|place| is_label(words[place], place))
}

/// Whether a word names the row or column at this place, by letter or counting from 0 or 1.
fn is_label(word: &str, place: usize) -> bool {
    let word = word.trim_end_matches([')', '.']);
    let is_its_number = |number: usize| number == place || number == place + 1;
    LABELS.parse_row(word) == Some(place) || word.parse().is_ok_and(is_its_number)
}

/// Drops titles, headings, rulers and row labels. A line that might be a faulty row stays, so
/// that it is reported instead of silently shortening the map.
fn rows_among(mut lines: Vec<MapLine>) -> Vec<MapLine> {
    let used_as_blank = |mark: char| {
        lines.iter().any(|line| {
            line.cell_count() == line.marks.len() && !line.is_ruler() && line.marks.contains(&mark)
        })
    };
    // A line of dashes is a row after all, if the other rows use that dash for an empty cell.
    let mut dashes = vec!['-', '_'];
    dashes.retain(|&mark| used_as_blank(mark));
    lines.retain(|line| !line.is_ruler() || line.marks.iter().all(|mark| dashes.contains(mark)));

    let width = usual_width(lines.iter().filter(|line| line.is_mostly_cells()));
    let is_row = |line: &MapLine| line.is_mostly_cells() || line.could_be_a_row(width);
    lines.truncate(lines.iter().rposition(is_row).map_or(0, |last| last + 1));
    lines.drain(..lines.iter().position(is_row).unwrap_or(0));

    let has_label =
        |(place, line): &(usize, &MapLine)| line.words.len() > 1 && is_label(line.words[0], *place);
    if lines.iter().enumerate().filter(has_label).count() * 2 > lines.len() {
        for (place, line) in lines.iter_mut().enumerate() {
            if is_label(line.words[0], place) {
                line.marks.drain(..line.words[0].chars().count());
            }
        }
    }
    lines
}

/// The commonest number of marks, and of equally common ones the largest.
fn usual_width<'a>(rows: impl IntoIterator<Item = &'a MapLine<'a>>) -> usize {
    usual_length(rows.into_iter().map(|row| row.marks.len()))
}
