//! Rewrites the text of a map with a plain mark for every cell, line for line.

use unicode_normalization::UnicodeNormalization;

use super::{BLANK, DELIMITERS, is_heading};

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
    let delimiter = DELIMITERS.into_iter().find(|&mark| line.contains(mark))?;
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
    let cells = &fields[usize::from(is_label_sized)..];
    let are_short = cells.iter().all(|field| field.chars().count() <= 1);
    let mut filled: Vec<&str> = fields.iter().map(String::as_str).collect();
    filled.retain(|field| !field.is_empty());
    let names_columns = filled.len() > 1 && is_heading(&filled);
    (are_short && !names_columns).then_some(fields)
}

/// An empty cell of a spreadsheet is a blank. But in a sheet that has a mark for blanks, the empty
/// rows, and the empty columns on either side, are only margins.
fn fill_empty_cells(lines: &mut [String]) {
    let rows: Vec<Option<Vec<String>>> = lines.iter().map(|line| fields_of(line)).collect();
    let sheet = || rows.iter().flatten();
    let has_blank_marks = sheet().flatten().any(|field| field.contains(BLANK));
    let is_filled = |field: &String| !field.is_empty();
    let starts = sheet().filter_map(|row| row.iter().position(is_filled));
    let ends = sheet().filter_map(|row| row.iter().rposition(is_filled));
    let (Some(left), Some(right)) = (starts.min(), ends.max()) else {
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
        for field in row.iter_mut().filter(|field| field.is_empty()) {
            field.push('~');
        }
        *line = row.join(" ");
    }
}
