//! Reads a grid, however it was typed, pasted or exported.
//!
//! A line that could be a row is a row or an error. Only what cannot be one is skipped, since a row
//! that is dropped in silence gives another board, which nobody would notice.
//!
//! [`lines`] undoes the ways of typing a line. [`Format::read_signs`] and [`Format::read_names`] then
//! find the rows among the titles, comments and labels.

mod arrays;
mod joined;
mod labels;
mod line;
mod name;
mod names;
mod signs;

use std::collections::BTreeMap;

use super::{Fault, count};

pub use line::TypedLine;
pub use names::{has_names_on_one_line, has_rows_of_names};
pub use signs::{SignGrid, Signs, Totals};

/// What a kind of file is called, and how large it can be.
pub struct Format {
    /// "map", "puzzle".
    pub noun: &'static str,
    /// A sentence that says how to write its rows.
    pub how_to_write: &'static str,
    pub largest_side: usize,
}

pub const SMALLEST_SIDE: usize = 2;

/// The lines of a text that are not blank, with each row on one of its own.
pub fn lines(text: &str) -> Vec<TypedLine> {
    let mut plain = Vec::from_iter(text.lines().map(line::with_plain_signs));
    line::unquote(&mut plain);
    let typed = arrays::unwrapped(&plain).flat_map(|(number, text)| line::lines_in(number, &text));
    let mut lines = joined::split(typed.collect());
    for (place, line) in lines.iter_mut().enumerate() {
        line.place = place;
    }
    lines
}

/// Whether a line looks like one row of some grid, or like a bracket or a fence around one.
pub fn is_like_a_row(text: &str) -> bool {
    /// The cells of a puzzle, with a label and a total.
    const LONGEST: usize = 20;
    let line = match &lines(text)[..] {
        [] => return text.contains(['[', ']', '{', '}', '`']),
        [line] if line.length() <= LONGEST => line.clone(),
        _ => return false,
    };
    let signs = line.chars().filter(char::is_ascii_punctuation).count();
    let has_a_word = line
        .words()
        .any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2);
    names::is_a_row(&line) || (!has_a_word && (signs > 2 || line.fields.len() > 3))
}

impl Format {
    pub fn nothing_here(&self) -> Fault {
        Fault::new(format!("there is no {} here", self.noun), self.how_to_write)
    }

    fn second_grid(&self, first_row: &TypedLine) -> Fault {
        let noun = self.noun;
        Fault::new(
            format!("a second {noun} seems to begin here"),
            format!("Give each {noun} its own file, or close the gap if they are one."),
        )
        .at(first_row.number)
    }

    /// `other` is what else the line could be: "a comment".
    fn in_doubt(&self, line: &TypedLine, other: &str) -> Fault {
        Fault::new(
            format!("this could be a row or {other}"),
            format!("Delete it if it is no row. {}", self.how_to_write),
        )
        .at(line.number)
    }

    fn wrong_size(&self, rows: usize, cols: usize, remedy: &str) -> Fault {
        let (rows, cols) = (count(rows, "row"), count(cols, "column"));
        Fault::new(format!("the {} has {rows} and {cols}", self.noun), remedy)
    }

    fn check_size(&self, rows: usize, cols: usize) -> Result<(), Fault> {
        let sides = SMALLEST_SIDE..=self.largest_side;
        if sides.contains(&rows) && sides.contains(&cols) {
            return Ok(());
        }
        let remedy = format!("Give it {} to {} of each.", sides.start(), sides.end());
        Err(self.wrong_size(rows, cols, &remedy))
    }
}

fn check_length(found: usize, usual: usize) -> Result<(), Fault> {
    if found == usual {
        return Ok(());
    }
    let found = count(found, "cell");
    let cause = format!("this row has {found} where the others have {usual}");
    Err(Fault::new(cause, "Make every row the same length."))
}

/// The commonest of some lengths, and of equally common ones the largest.
fn usual_length(lengths: impl IntoIterator<Item = usize>) -> Option<usize> {
    let commonest = tally(lengths).into_iter().max_by_key(|&(_, times)| times);
    commonest.map(|(length, _)| length)
}

fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut times = BTreeMap::new();
    for item in items {
        *times.entry(item).or_default() += 1;
    }
    times
}

/// Whether some characters repeat as the cells of a row do, and as the letters of a word do not.
fn is_repetitive(marks: &[char]) -> bool {
    let times = tally(marks.iter().copied());
    // A date can be mostly one digit, and a title mostly stars.
    let is_most = |(mark, times): (&char, &usize)| mark.is_alphabetic() && 2 * times > marks.len();
    times.len() <= 2 || times.iter().any(is_most)
}

/// The places of the rows that stand further below the one before than others do. So double spacing
/// makes no gap.
fn after_gaps(rows: &[&TypedLine]) -> impl Iterator<Item = usize> {
    let distance = |place: usize| rows[place].number - rows[place - 1].number;
    let smallest = (1..rows.len()).map(distance).min();
    (1..rows.len()).filter(move |&place| Some(distance(place)) != smallest)
}
