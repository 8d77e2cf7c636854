//! Judges each line of a file against its plain rows: could it be a row too?

use std::collections::{BTreeMap, BTreeSet};

use super::Totals;
use super::layout::{DASHES, EmptyFields, Layout, Parts, is_in_a_total};
use crate::text::grid::labels::count_off;
use crate::text::grid::{TypedLine, is_repetitive, tally};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Perhaps a faulty one.
    Row,
    /// It could be a row, or else this: "a comment".
    Doubt(&'static str),
    /// A title or a caption.
    Text,
    /// The labels of the columns.
    Heading,
    /// A spreadsheet's row with nothing in it, where the other rows have a sign for a blank.
    EmptyRow,
    /// A comment, a ruler or a margin, which may stand anywhere.
    Decoration,
}

pub fn kinds(layout: &Layout, lines: &[TypedLine]) -> Vec<LineKind> {
    let rulers = lines.iter().filter(|line| line.is_ruler());
    let rulers = tally(rulers.map(|line| line.text.trim()));
    let (mut kinds, mut title) = (Vec::new(), None);
    for line in lines {
        let above = title.filter(|title: &&TypedLine| title.number + 1 == line.number);
        let kind = if layout.signs.is_plain_row(line) {
            above.map_or(LineKind::Row, |_| of_row_under_a_title(layout, line))
        } else if line.words().next().is_none() {
            of_empty_row(layout, line)
        } else if line.is_ruler() {
            of_ruler(layout, line, above, &rulers)
        } else if line.is_comment() {
            of_comment(layout, line)
        } else if is_heading(layout, line) {
            LineKind::Heading
        } else if !gives_the_size(layout, line) && could_be_a_row(layout, line) {
            LineKind::Row
        } else {
            LineKind::Text
        };
        let is_comment = kind == LineKind::Decoration && !line.is_ruler();
        title = (is_comment || matches!(kind, LineKind::Text | LineKind::Heading)).then_some(line);
        kinds.push(kind);
    }
    kinds
}

/// A line of one blank sign may underline the title, if the rows are not typed like it.
fn of_row_under_a_title(layout: &Layout, line: &TypedLine) -> LineKind {
    let marks = Vec::from_iter(BTreeSet::from_iter(line.chars()));
    let [stroke] = marks[..] else {
        return LineKind::Row;
    };
    if !layout.signs.is_blank(stroke) || layout.is_in_sheet(line) {
        return LineKind::Row;
    }
    let is_in_other_rows = layout
        .blanks
        .get(&stroke)
        .is_some_and(|&times| times > line.chars().count());
    let is_like_the_rows =
        is_in_other_rows && (line.words().count() == 1) == layout.is_run_together;
    match (layout.is_labelled, is_like_the_rows) {
        // A row would have its label.
        (true, false) => LineKind::Decoration,
        (false, false) => LineKind::Doubt("a ruler"),
        (_, true) => LineKind::Row,
    }
}

fn of_empty_row(layout: &Layout, line: &TypedLine) -> LineKind {
    // A row would have its label.
    if !layout.is_in_sheet(line) || layout.is_labelled {
        LineKind::Decoration
    } else if layout.signs.totals != Totals::None {
        // Its total may be blank too, but only where the blanks are empty fields.
        match layout.empty_fields {
            EmptyFields::Blanks => LineKind::EmptyRow,
            EmptyFields::Margins { .. } | EmptyFields::Padding => LineKind::Decoration,
        }
    } else if layout.empty_fields == EmptyFields::Blanks {
        LineKind::Row
    } else if layout.is_mostly_empty {
        LineKind::Doubt("a margin")
    } else {
        LineKind::EmptyRow
    }
}

/// `title` is the text just above it, and `rulers` says how often the file has each.
fn of_ruler(
    layout: &Layout,
    line: &TypedLine,
    title: Option<&TypedLine>,
    rulers: &BTreeMap<&str, usize>,
) -> LineKind {
    let body = line.uncommented();
    let is_comment = line.is_comment() && body.words().next().is_some();
    let (length, has_totals) = (line.chars().count(), layout.signs.totals != Totals::None);
    let is_typed_alike = if body.words().count() <= 1 {
        layout.is_run_together
    } else {
        layout.is_in_sheet(&body) && body.words().all(|word| word.len() == 1)
    };
    let are_dashes = body.chars().all(|c| DASHES.contains(&c)) && !line.text.contains(':');
    let are_blanks = are_dashes
        && body.words().next().is_some()
        && body.chars().all(|c| !layout.unused_dashes.contains(&c));
    let underlines = |title: &TypedLine| title.text.trim().chars().count() == length;
    let fits = length == layout.width;

    // A row would have its label. Otherwise the dashes could be blanks, if the rows use them so.
    if layout.is_labelled {
        LineKind::Decoration
    } else if are_blanks && is_comment {
        let fits = fits || (!has_totals && body.chars().count() == layout.width);
        in_doubt_if(fits && is_typed_alike, "a comment")
    } else if are_blanks && has_totals {
        in_doubt_if(
            fits && is_typed_alike && !title.is_some_and(underlines),
            "a ruler",
        )
    } else if are_blanks && fits {
        match title {
            Some(title) if underlines(title) || !is_typed_alike => LineKind::Doubt("a ruler"),
            _ => LineKind::Row,
        }
    } else if are_blanks {
        let is_long = length > layout.width + 1;
        let is_underline = length + 1 < layout.width && title.is_some_and(underlines);
        in_doubt_if(is_typed_alike && !is_long && !is_underline, "a ruler")
    } else {
        let is_a_line = body.words().next().is_some() && body.chars().all(|c| "-_=".contains(c));
        let has_joints =
            line.text.matches(['+', ':']).count() > 1 && line.text.contains(['-', '=']);
        let is_explained = line.chars().all(|c| c == '=')
            || (is_a_line && (title.is_some() || is_comment))
            || (is_comment && line.words().count() > 1)
            || has_joints
            || has_totals
            || rulers[line.text.trim()] > 1;
        in_doubt_if(fits && is_typed_alike && !is_explained, "a ruler")
    }
}

/// A comment may be a row that starts with a stray `#`, or one that was commented out.
fn of_comment(layout: &Layout, line: &TypedLine) -> LineKind {
    let has_the_shape = |line: &TypedLine| {
        let parts = layout.likely_parts(line);
        !is_prose(layout, &parts) && has_the_shape_of_a_row(layout, line, &parts)
    };
    let body = line.uncommented();
    let is_row_shaped = has_the_shape(line) || has_the_shape(&body);
    let names_columns = is_heading(layout, &body) && !layout.signs.is_plain_row(&body);
    in_doubt_if(
        is_row_shaped && !names_columns && !gives_the_size(layout, &body),
        "a comment",
    )
}

/// Whether a comment turns to words too soon to hold a row, or is a year or unreadable throughout.
fn is_prose(layout: &Layout, parts: &Parts) -> bool {
    let is_a_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let is_a_word = |word: &&str| {
        word.chars().count() > 1 && word.chars().any(|c| is_a_letter(c) && !layout.signs.has(c))
    };
    let before = parts.words.iter().take_while(|word| !is_a_word(word));
    let cells_before: usize = before.map(|word| word.chars().count().max(1)).sum();
    // One word alone could be a row that is run together.
    let has_words =
        parts.words.iter().any(is_a_word) && (parts.words.len() > 1 || !layout.is_run_together);

    let marks = Vec::from_iter(parts.chars().filter(|&c| c != '#'));
    let is_a_year = parts.words.last().is_some_and(|word| word.len() == 4)
        && marks.len() == 4
        && marks.iter().all(char::is_ascii_digit);
    let is_unreadable = marks.contains(&char::REPLACEMENT_CHARACTER)
        && parts.total.is_none()
        && !marks.iter().any(|&c| layout.signs.has(c));
    (has_words && cells_before + 1 < layout.width) || is_a_year || is_unreadable
}

fn is_heading(layout: &Layout, line: &TypedLine) -> bool {
    let words = Vec::from_iter(line.words());
    let fields = line.fields.iter().skip_while(|field| field.is_empty());
    let has_holes = fields.take(words.len()).any(String::is_empty);
    let together = Vec::from_iter(line.chars().take(layout.width + 1).map(String::from));
    // The labels and the totals may have a heading of their own.
    let is_named = |word: &&str| !word.chars().all(is_in_a_total);
    let has_totals = layout.signs.totals != Totals::None;
    let end = words.len() - usize::from(has_totals && words.last().is_some_and(is_named));
    let counts_columns = |start| {
        let labels = words.get(start..end);
        labels.is_some_and(|labels| labels.len() == layout.width && count_off(labels))
    };
    (count_off(&words) && !has_holes)
        || (words.len() == 1 && together.len() == layout.width && count_off(&together))
        || counts_columns(0)
        || (layout.is_labelled && counts_columns(1))
}

/// "9 9", "9x9", or "9 9 5" with the number of pieces.
fn gives_the_size(layout: &Layout, line: &TypedLine) -> bool {
    let words = line.words().flat_map(|word| word.split(['x', 'X', '×']));
    let numbers = words
        .filter(|word| !word.is_empty())
        .map(str::parse::<usize>);
    let numbers = numbers.collect::<Result<Vec<_>, _>>();
    let is_size = |sides: &[usize]| sides.contains(&layout.width) && sides[0].min(sides[1]) > 1;
    line.place < layout.first_plain_row
        && numbers.is_ok_and(|own| (2..=3).contains(&own.len()) && is_size(&own[..2]))
}

/// A line that is no comment has less excuse, so it need not have a row's length.
fn could_be_a_row(layout: &Layout, line: &TypedLine) -> bool {
    let parts = layout.likely_parts(line);
    let (length, chars) = (parts.marks().len(), Vec::from_iter(parts.chars()));
    let cells = cells_among(layout, &parts);
    let count = cells.iter().filter(|&&is_cell| is_cell).count();
    // "v2" is neither a cell nor a total.
    let is_a_version = parts.total.is_some() && line.words().count() == 1 && length == 1;
    let is_all_cells = length > 0 && chars.iter().all(|&c| layout.signs.has(c)) && !is_a_version;
    let is_mostly_cells = count > 1 && 2 * count >= length;
    let holds_a_row = longest_run(&cells) >= layout.width;
    // Spaces, or other separators, stand where the cells should be.
    let has_unseen_cells = length == 0
        && parts.total.is_some()
        && line.text.trim_end().len() > layout.width + 1
        && line.delimiter.is_none();

    let has_a_word = parts.words.iter().any(|word| {
        let mut pairs = word.chars().zip(word.chars().skip(1));
        pairs.any(|(a, b)| a != b && a.is_alphanumeric() && b.is_alphanumeric())
    });
    let is_no_prose = chars.contains(&'~')
        || (length > 2 && is_repetitive(&chars) && !is_a_title_in_a_sheet(line))
        || (length == layout.width && count > 0 && !has_a_word);
    is_all_cells
        || is_mostly_cells
        || has_unseen_cells
        || (length == layout.width && layout.is_run_together && is_a_jumble(line))
        || holds_a_row
        || (length.abs_diff(layout.width) <= 1 && is_no_prose)
        || has_the_shape_of_a_row(layout, line, &parts)
}

/// Whether it has about as many cells as a row, whatever is in them.
fn has_the_shape_of_a_row(layout: &Layout, line: &TypedLine, parts: &Parts) -> bool {
    let (width, length) = (layout.width, parts.marks().len());
    let is_near = length.abs_diff(width) <= 1;
    let strays = parts.chars().filter(|&c| !layout.signs.has(c)).count();
    let has_one_stray_at_most = is_near && length > strays && strays <= 1;
    let holds_a_row = (width..=width + 1).contains(&longest_run(&cells_among(layout, parts)));

    // Two characters are too few to go by, unless they are just right.
    let is_foreign_row = (length == width || (is_near && length > 2))
        && !is_a_title_in_a_sheet(line)
        && (parts.words.iter().all(|word| word.chars().count() <= 1)
            || BTreeSet::from_iter(parts.chars()).len() <= 2);

    // Cells that are spelled out, as in `water water gold`.
    let is_cell = |word: &str| match word.chars().count() {
        0 => true,
        1 => word.chars().all(|c| counts_as_a_cell(layout, c)),
        _ => false,
    };
    let words = &parts.words;
    let others = Vec::from_iter(words.iter().filter(|word| !is_cell(word)));
    let is_spelled_out = words.len() == width
        && !is_a_title_in_a_sheet(line)
        && BTreeSet::from_iter(&others).len() <= 2
        && (2 * others.len() <= width || BTreeSet::from_iter(words).len() <= 2.min(width - 1));

    // Where blanks are empty fields, a row need not show a single sign.
    let fills_the_columns = layout.empty_fields == EmptyFields::Blanks
        && layout.is_in_sheet(line)
        && words.len() >= width
        && parts.label.is_some() == layout.is_labelled
        && !line.starts_with_text();

    has_one_stray_at_most || holds_a_row || is_foreign_row || is_spelled_out || fills_the_columns
}

/// For each mark, whether it is a sign that stands as a cell, and not as the x of a word does.
fn cells_among(layout: &Layout, parts: &Parts) -> Vec<bool> {
    let mut cells = Vec::new();
    for word in parts.words.iter().filter(|word| !word.is_empty()) {
        let is_a_word = word
            .chars()
            .any(|c| c.is_alphanumeric() && !layout.signs.has(c));
        let is_cell = |c: char| counts_as_a_cell(layout, c) && !(is_a_word && c.is_alphabetic());
        // Nor are the dots of "Hello..." cells.
        let bare = word.trim_end_matches('.');
        let is_prose = is_a_word && bare.len() > 2 && bare.chars().all(char::is_alphabetic);
        cells.extend(word.chars().map(|c| is_cell(c) && !is_prose));
    }
    cells
}

fn counts_as_a_cell(layout: &Layout, mark: char) -> bool {
    layout.signs.has(mark) && !layout.unused_dashes.contains(&mark)
}

/// Whether it is one word whose small letters and capitals are mixed as in no title.
fn is_a_jumble(line: &TypedLine) -> bool {
    let rest = Vec::from_iter(line.chars().skip(1));
    line.words().count() == 1
        && rest.iter().any(|c| c.is_lowercase())
        && rest.iter().any(|c| c.is_uppercase())
}

/// It has as many fields as a row, but they are empty.
fn is_a_title_in_a_sheet(line: &TypedLine) -> bool {
    line.starts_with_text() && line.fields.iter().any(String::is_empty)
}

fn in_doubt_if(could_be_a_row: bool, other: &'static str) -> LineKind {
    if could_be_a_row {
        LineKind::Doubt(other)
    } else {
        LineKind::Decoration
    }
}

fn longest_run(cells: &[bool]) -> usize {
    let runs = cells.split(|&is_cell| !is_cell);
    runs.map(<[_]>::len).fold(0, usize::max)
}
