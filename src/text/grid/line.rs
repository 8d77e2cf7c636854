//! Splits typed text into lines and words, whatever stands between and around them.

use unicode_normalization::UnicodeNormalization;

use super::labels::is_label;
use super::name::is_name;

/// The first of these that a line has parts its fields. Any other is like a space.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
const WRAPPERS: [char; 10] = ['[', ']', '{', '}', '(', ')', '"', '\'', '`', ':'];
/// What rulers are drawn with.
const STROKES: &str = "-_=+*#/";
const INVISIBLE: [char; 3] = ['\u{200b}', '\u{feff}', '\u{fe0f}'];

/// A line that is not blank, or one of several rows that were typed on one line.
#[derive(Debug, Clone)]
pub struct TypedLine {
    /// Counted from 1.
    pub number: usize,
    /// Its place among the others. Several may have one `number`.
    pub(super) place: usize,
    pub(super) text: String,
    /// An empty field is an empty word.
    pub(super) fields: Vec<String>,
    pub(super) delimiter: Option<char>,
    /// Whether no field holds more than a cell, a label or a total, as in a spreadsheet's row.
    pub(super) is_sheet_row: bool,
}

/// What one line of the text holds. Its signs must be plain.
pub(super) fn lines_in(number: usize, line: &str) -> Vec<TypedLine> {
    let rows = if is_comment(line) {
        vec![line]
    } else if is_fence(line) {
        Vec::new()
    } else {
        let line = line.split_once("//").map_or(line, |(before, _)| before);
        rows_in(without_bullet(line))
    };
    let lines = rows.into_iter().map(|row| TypedLine::new(number, row));
    lines.filter(|line| !line.is_blank()).collect()
}

impl TypedLine {
    pub(super) fn new(number: usize, text: &str) -> Self {
        let inner = without_borders(text);
        let delimiter = DELIMITERS.into_iter().find(|&own| inner.contains(own));
        // Outside a ruler, `=` parts words, as in `fleet=3`.
        let is_drawn = inner
            .chars()
            .all(|c| STROKES.contains(c) || is_separator(c));
        let parts_words = |c| is_separator(c) || (c == '=' && !is_drawn);
        let (mut fields, mut is_sheet_row) = (Vec::new(), delimiter.is_some());
        for field in inner.split(|c| Some(c) == delimiter) {
            let words = field.split(parts_words).filter(|word| !word.is_empty());
            let words = Vec::from_iter(words.map(without_a_point));
            is_sheet_row &= match words[..] {
                [] => true,
                [word] => word.chars().count() == 1 || is_label(word),
                _ => false,
            };
            fields.extend(words.is_empty().then(String::new));
            fields.extend(words.into_iter().map(String::from));
        }
        Self {
            number,
            place: 0,
            text: text.to_owned(),
            fields,
            delimiter,
            is_sheet_row,
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        let fields = self.fields.iter().map(String::as_str);
        fields.filter(|field| !field.is_empty())
    }

    /// The same line with each word rewritten.
    pub fn with_words(mut self, rewritten: impl Fn(&str) -> String) -> Self {
        for field in &mut self.fields {
            *field = rewritten(field);
        }
        self
    }

    pub fn contains(&self, sign: char) -> bool {
        self.text.contains(sign)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.delimiter.is_none() && self.words().next().is_none()
    }

    /// About how many cells it would have as a row.
    pub(super) fn length(&self) -> usize {
        let are_labels =
            self.words().all(|word| is_label(word) || is_name(word)) && self.words().count() > 2;
        match (self.is_sheet_row, are_labels) {
            (true, _) => self.fields.len(),
            (false, true) => self.words().count(),
            (false, false) => self.chars().count(),
        }
    }

    /// Whether it starts as a comment does. It may still be a row.
    pub(super) fn is_comment(&self) -> bool {
        let follows_empty_cells = self.is_sheet_row && self.fields[0].is_empty();
        is_comment(&self.text) && !follows_empty_cells
    }

    /// The line as it was before someone made a comment of it.
    pub(super) fn uncommented(&self) -> Self {
        let text = self.text.trim_start().trim_start_matches(['#', '/']);
        Self::new(self.number, text)
    }

    /// Whether it is drawn like a line under a title or round a table.
    pub(super) fn is_ruler(&self) -> bool {
        if !self.chars().all(|c| STROKES.contains(c)) {
            return false;
        }
        if !self.is_comment() {
            return self.has_long_strokes();
        }
        let body = self.uncommented();
        let is_banner = body.words().next().is_none() && body.delimiter.is_none();
        is_banner || body.has_long_strokes()
    }

    /// Single dashes are cells, except that Markdown needs no more between two bars.
    fn has_long_strokes(&self) -> bool {
        let has_bars = self.text.contains('|');
        let is_long = |word: &str| word.len() > 1 || (has_bars && word == "-");
        self.words().any(is_long) && self.words().all(|word| is_long(word) || word == "+")
    }

    /// Whether its first field holds more than a cell or a label, as that of a title does.
    pub(super) fn starts_with_text(&self) -> bool {
        let first = without_borders(&self.text)
            .split(|c| Some(c) == self.delimiter)
            .next();
        let first = first.map(|field| field.trim_matches(is_separator));
        first.is_some_and(|field| field.chars().count() > 1 && !is_label(field))
    }

    pub(super) fn chars(&self) -> impl Iterator<Item = char> {
        self.words().flat_map(str::chars)
    }
}

/// Programs export a whole number as `3.0`.
pub(super) fn without_a_point(word: &str) -> &str {
    let is_a_number = |whole: &&str| whole.parse::<u8>().is_ok();
    word.strip_suffix(".0").filter(is_a_number).unwrap_or(word)
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c) || WRAPPERS.contains(&c)
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('#') || line.starts_with("//")
}

/// A grid that is pasted from a chat or a README brings its fence along.
fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```");
    language.is_some_and(|language| language.trim().chars().all(char::is_alphanumeric))
}

/// Input methods and word processors have their own forms of some signs.
pub(super) fn with_plain_signs(line: &str) -> String {
    let plain = |c| match c {
        '〜' | '∼' | '˜' | '⁓' | '≈' => '~',
        '·' | '•' | '・' => '.',
        '–' | '—' | '−' | '─' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '│' | '┃' | '║' | '¦' => '|',
        '━' | '═' => '=',
        // The corners and crossings of a frame.
        '┌'..='╋' | '╒'..='╰' => '+',
        _ => c,
    };
    // Normalising would take some of those apart, and it makes others.
    let visible = line.chars().filter(|c| !INVISIBLE.contains(c));
    visible.map(plain).nfkc().map(plain).collect()
}

/// A reply in a chat or a mail has `>` before each line that it quotes.
pub(super) fn unquote(lines: &mut [String]) {
    let how_many = |test: fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
    let quoted = how_many(|line| line.starts_with("> "));
    if quoted > 2 && 2 * quoted > how_many(|line| !line.trim().is_empty()) {
        for line in lines.iter_mut().filter(|line| line.starts_with('>')) {
            line.remove(0);
        }
    }
}

/// In a Markdown list of rows that are run together, the dash before each is no cell.
fn without_bullet(line: &str) -> &str {
    let item = line.trim().strip_prefix("- ");
    item.filter(|item| item.chars().count() > 1 && !item.contains(is_separator))
        .unwrap_or(line)
}

/// A printed array of arrays holds all its rows on one line. What stands before it is its name.
fn rows_in(line: &str) -> Vec<&str> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for (at, sign) in line.match_indices([',', '[']) {
        let (before, after) = (&line[..at], line[at + 1..].trim_start_matches(' '));
        let parts = |close, open| before.ends_with(close) && after.starts_with(open);
        let is_a_break = match sign {
            "[" => after.starts_with('['),
            _ => before.ends_with(']') || parts(')', '(') || parts('}', '{'),
        };
        if is_a_break {
            rows.push(&line[start..at]);
            start = at + 1;
        }
    }
    rows.push(&line[start..]);
    rows
}

/// There are no empty cells beyond the bars on both sides of a row, or the comma after its bracket.
fn without_borders(line: &str) -> &str {
    let in_bars = line
        .trim()
        .strip_prefix('|')
        .and_then(|rest| rest.strip_suffix('|'));
    let in_a_list = line
        .trim_end()
        .strip_suffix(',')
        .filter(|rest| rest.ends_with([']', ')', '}']));
    in_bars.or(in_a_list).unwrap_or(line)
}
