//! Rewrites the text of a map with a plain mark for every cell, line for line.

use unicode_normalization::UnicodeNormalization;

use super::{BLANK, is_label};

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

pub fn tidy(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = text.lines().map(with_plain_marks).collect();
    fill_empty_cells(&mut lines);
    lines
}

/// Input methods, word processors and other alphabets have their own forms of our marks.
fn with_plain_marks(line: &str) -> String {
    let plain = line.chars().map(|c| match c {
        '×' | '✕' | '✖' | '✗' | '✘' | 'Х' | 'х' | 'Χ' | 'χ' => 'X',
        '〜' | '∼' | '˜' | '⁓' => '~',
        '·' | '•' | '・' => '.',
        '–' | '—' | '−' => '-',
        _ => c,
    });
    plain.nfkc().collect()
}

/// The fields of a line that could be a spreadsheet's row of cells, perhaps after a label.
fn fields_of(line: &str) -> Option<Vec<String>> {
    let delimiter = DELIMITERS
        .into_iter()
        .find(|&delimiter| line.contains(delimiter))?;
    // Bars may stand on both sides of a row.
    let line = if delimiter == '|' {
        line.trim().strip_prefix('|')?.strip_suffix('|')?
    } else {
        line
    };
    let fields: Vec<String> = line
        .split(delimiter)
        .map(|field| field.trim().trim_matches('"').trim().to_owned())
        .collect();

    let is_label_sized = fields[0].len() <= 2 && fields[0].chars().all(char::is_alphanumeric);
    let are_short = fields
        .iter()
        .skip(usize::from(is_label_sized))
        .all(|field| field.chars().count() <= 1);
    let filled: Vec<&String> = fields.iter().filter(|field| !field.is_empty()).collect();
    let is_heading = filled.len() > 1
        && filled
            .iter()
            .enumerate()
            .all(|(place, field)| is_label(field, place));
    (are_short && !is_heading).then_some(fields)
}

/// An empty cell of a spreadsheet is a blank. But in a sheet that has a mark for blanks, the empty
/// rows, and the empty columns on either side, are only margins.
fn fill_empty_cells(lines: &mut [String]) {
    let rows: Vec<Option<Vec<String>>> = lines.iter().map(|line| fields_of(line)).collect();
    let has_blank_marks = rows
        .iter()
        .flatten()
        .flatten()
        .any(|field| field.contains(BLANK));
    let is_filled = |field: &String| !field.is_empty();
    let left = rows
        .iter()
        .flatten()
        .filter_map(|row| row.iter().position(is_filled))
        .min();
    let right = rows
        .iter()
        .flatten()
        .filter_map(|row| row.iter().rposition(is_filled))
        .max();
    let (Some(left), Some(right)) = (left, right) else {
        return;
    };

    for (line, row) in lines.iter_mut().zip(rows) {
        let Some(mut row) = row else { continue };
        if has_blank_marks {
            if !row.iter().any(is_filled) {
                continue;
            }
            row.truncate(right + 1);
            row.drain(..left);
        }
        let marks: Vec<&str> = row
            .iter()
            .map(|field| if field.is_empty() { "~" } else { field })
            .collect();
        *line = marks.join(" ");
    }
}
