//! Map files. They are written in one form, and read in any form that people save.

mod tidy;

use std::collections::BTreeSet;

use super::LABELS;
use crate::engine::board::{BoardPlan, Cell, Grid, Size};
use crate::text::{Fault, count, quote};

const TREASURE: [char; 2] = ['X', 'x'];
const BLANK: [char; 4] = ['~', '.', '-', '_'];
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const WRAPPERS: [char; 7] = ['[', ']', '{', '}', '"', '\'', ':'];
const HOW_TO_WRITE: &str = "Write one line a row, with ~ for an empty cell and X for a treasure.";

pub fn write(map: &BoardPlan) -> String {
    let marks = Grid::from_fn(map.size, |cell| {
        if map.pieces.contains_key(&cell) {
            "X"
        } else {
            "~"
        }
    });
    marks.rows().map(|row| row.join(" ") + "\n").collect()
}

pub fn read(text: &str) -> Result<BoardPlan, Fault> {
    let tidied = tidy::tidy(text);
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(&tidied) {
        // A printed array of arrays holds all its rows on one line.
        lines.extend(
            without_comment(line)
                .split("],")
                .filter_map(|row| MapLine::new(number, row)),
        );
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
        let cause = format!(
            "the map has {} and {}",
            count(size.rows, "row"),
            count(width, "column")
        );
        return Err(Fault::new(cause, "Give it 2 to 99 of each.").at(last.number));
    }
    let has_treasure = |cell: &Cell| TREASURE.contains(&rows[cell.row].marks[cell.col]);
    let pieces = size
        .cells()
        .filter(has_treasure)
        .map(|cell| (cell, String::new()))
        .collect();
    let map = BoardPlan { size, pieces };
    if map.pieces.is_empty() {
        return Err(Fault::new(
            "the map has no treasure",
            "Mark at least one cell with X.",
        ));
    }
    Ok(map)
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

/// A line that holds something.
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
        let words: Vec<_> = text
            .split(is_separator)
            .filter(|word| !word.is_empty())
            .collect();
        let marks: Vec<_> = words.iter().flat_map(|word| word.chars()).collect();
        (!marks.is_empty()).then_some(Self {
            number,
            words,
            marks,
        })
    }

    fn cell_count(&self) -> usize {
        self.marks
            .iter()
            .filter(|c| TREASURE.contains(c) || BLANK.contains(c))
            .count()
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
        let is_heading = self
            .words
            .iter()
            .enumerate()
            .all(|(place, word)| is_label(word, place));
        let is_size = self.words.len() <= 3
            && self
                .words
                .iter()
                .filter(|word| word.parse::<u8>().is_ok_and(|side| side > 1))
                .count()
                == 2;
        if is_heading || is_size {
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
        let is_stray = |c: &&char| !TREASURE.contains(c) && !BLANK.contains(c);

        let fault = if let Some(stray) = self.marks.iter().find(is_stray) {
            Fault::new(
                format!("{} is not a cell", quote(&stray.to_string())),
                HOW_TO_WRITE,
            )
        } else if self.marks.len() != width {
            let found = count(self.marks.len(), "cell");
            let cause = format!("this row has {found} where the others have {width}");
            Fault::new(cause, "Make every row the same length.")
        } else {
            return Ok(());
        };
        Err(fault.at(self.number))
    }
}

/// Whether a word names the row or column at this place, by letter or counting from 0 or 1.
fn is_label(word: &str, place: usize) -> bool {
    let word = word.trim_end_matches([')', '.']);
    LABELS.parse_row(word) == Some(place)
        || word
            .parse()
            .is_ok_and(|n: usize| n == place || n == place + 1)
}

/// Drops titles, headings, rulers and row labels. A line that might be a faulty row stays, so
/// that it is reported instead of silently shortening the map.
fn rows_among(mut lines: Vec<MapLine>) -> Vec<MapLine> {
    let used_as_blank = |mark: char| {
        lines.iter().any(|line| {
            line.cell_count() == line.marks.len() && !line.is_ruler() && line.marks.contains(&mark)
        })
    };
    let dashes: Vec<char> = ['-', '_']
        .into_iter()
        .filter(|&mark| used_as_blank(mark))
        .collect();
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
    let mut widths: Vec<usize> = rows.into_iter().map(|row| row.marks.len()).collect();
    widths.sort_unstable();
    widths
        .chunk_by(|a, b| a == b)
        .max_by_key(|run| run.len())
        .map_or(0, |run| run[0])
}
