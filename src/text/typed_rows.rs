//! Splits a grid into lines and words, however it was typed, pasted or exported.

use unicode_normalization::UnicodeNormalization;

use super::{Fault, count};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const WRAPPERS: [char; 12] = [
    '[', ']', '{', '}', '(', ')', '"', '\'', ':', '=', '\u{200b}', '\u{feff}',
];

/// A line that is not blank, a ruler or a comment.
#[derive(Debug, Clone)]
pub struct TypedRow {
    /// Its line in the file, counted from 1.
    pub number: usize,
    /// In lower case. An empty cell of a spreadsheet is an empty word, unless it is only a margin.
    pub words: Vec<String>,
}

pub fn typed_rows(text: &str) -> Vec<TypedRow> {
    let mut rows = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = String::from_iter(line.nfkc().map(plain)).to_lowercase();
        let line = line.split("//").next().unwrap_or("");
        // A printed array of arrays holds all its rows on one line.
        for part in line.split("],").filter(|part| !is_decoration(part)) {
            let words = words_of(part);
            rows.extend((!words.is_empty()).then_some(TypedRow { number, words }));
        }
    }
    rows
}

/// Word processors and other scripts have their own forms of some signs.
fn plain(c: char) -> char {
    match c {
        '〜' | '∼' | '≈' => '~',
        '·' | '・' => '.',
        '–' | '—' | '−' | '─' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '│' => '|',
        _ => c,
    }
}

/// The fence of a pasted block, a line round a table, or a comment in words.
fn is_decoration(line: &str) -> bool {
    let line = line.trim();
    let is_ruler = line.contains("--") && line.chars().all(|c| "-+|: ".contains(c));
    let is_comment =
        line.starts_with('#') && line.contains(|c: char| c.is_alphabetic() && !"ov".contains(c));
    line.starts_with("```") || is_ruler || is_comment
}

fn words_of(line: &str) -> Vec<String> {
    let mut words = Vec::new();
    let line = line.trim_matches(|c| c == ' ' || c == '|' || WRAPPERS.contains(&c));
    for field in line.split(DELIMITERS) {
        let own = field.split(|c: char| c.is_whitespace() || WRAPPERS.contains(&c));
        let before = words.len();
        words.extend(own.filter(|word| !word.is_empty()).map(String::from));
        if words.len() == before {
            words.push(String::new());
        }
    }
    while words.pop_if(|word| word.is_empty()).is_some() {}
    words
}

/// Whether some words count off rows or columns: `0 1 2`, `1 2 3` or `a b c`.
pub fn are_labels<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let words = words.map(|word| word.trim_end_matches('.'));
    let counts_from = |first: usize| {
        words
            .clone()
            .zip(first..)
            .all(|(word, number)| word.parse() == Ok(number))
    };
    counts_from(0)
        || counts_from(1)
        || words
            .clone()
            .zip('a'..)
            .all(|(word, letter)| word.parse() == Ok(letter))
}

/// The commonest of some lengths, and of equally common ones the largest.
pub fn usual_length(lengths: impl IntoIterator<Item = usize>) -> usize {
    let mut lengths = Vec::from_iter(lengths);
    lengths.sort_unstable();
    let longest_run = lengths.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
    longest_run.map_or(0, |run| run[0])
}

/// The fault of a row that has `found` cells, in a grid whose other rows have `usual`.
pub fn uneven_row(found: usize, usual: usize) -> Fault {
    let found = count(found, "cell");
    let cause = format!("this row has {found} where the others have {usual}");
    Fault::new(cause, "Make every row the same length.")
}
