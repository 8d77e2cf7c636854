//! Takes apart a grid whose rows were joined into one line, perhaps in the middle of a sentence.

use super::name::is_name;
use super::{TypedLine, usual_length};

/// The first is a line break as a program's string spells it.
const JOINERS: [&str; 4] = ["\\n", "/", "|", ";"];
/// Fewer rows than this, or shorter ones, could be a date or a few words.
const FEWEST: usize = 3;

/// The same lines, but if none of them stand like rows, with the one that holds a grid in its parts.
pub fn split(mut lines: Vec<TypedLine>) -> Vec<TypedLine> {
    if has_a_stack(&lines) {
        return lines;
    }
    let places = (0..lines.len()).filter(|&place| !lines[place].is_comment());
    let mut joined =
        Vec::from_iter(places.filter_map(|place| Some((place, parts_of(&lines[place])?))));
    joined.sort_by_key(|&(place, _)| lines[place].length());
    // Two such lines of one length are two rows, whose cells stand in groups.
    if let Some((place, parts)) = joined.pop()
        && joined
            .last()
            .is_none_or(|&(next, _)| lines[next].length() != lines[place].length())
    {
        lines.splice(place..=place, parts);
    }
    lines
}

/// In a chat, words may share a line with the first row or the last: `Sam: AABB`. This puts them on
/// lines of their own, if the rows are run together. `None` if there are no such words.
pub fn apart_from_prose(lines: &[TypedLine]) -> Option<Vec<TypedLine>> {
    let is_one_word = |line: &&TypedLine| line.words().count() == 1 && !line.is_comment();
    let width = usual_length(lines.iter().filter(is_one_word).map(TypedLine::length))?;
    let is_a_row = |line: Option<&TypedLine>| {
        line.filter(is_one_word)
            .is_some_and(|own| own.length() == width)
    };
    let mut apart = Vec::new();
    for (place, line) in lines.iter().enumerate() {
        let words = Vec::from_iter(line.words());
        let (above, below) = (lines[..place].last(), lines.get(place + 1));
        let cut = match words[..] {
            _ if line.is_comment() => None,
            [_, .., last] if is_a_row(below) && last.chars().count() == width => {
                Some(words.len() - 1)
            }
            [first, _, ..] if is_a_row(above) && first.chars().count() == width => Some(1),
            _ => None,
        };
        match cut {
            Some(cut) => apart.extend([&words[..cut], &words[cut..]].map(|own| TypedLine {
                place: line.place,
                ..TypedLine::new(line.number, &own.join(" "))
            })),
            None => apart.push(line.clone()),
        }
    }
    (apart.len() > lines.len()).then_some(apart)
}

/// Whether some lines stand above each other as the rows of a grid do.
pub fn has_a_stack(lines: &[TypedLine]) -> bool {
    let bodies = lines.iter().filter(|line| !line.is_comment());
    let lengths = Vec::from_iter(bodies.map(TypedLine::length));
    let is_near = |stack: &[usize]| stack.iter().all(|own| own.abs_diff(stack[0]) <= 1);
    lengths
        .windows(FEWEST)
        .any(|stack| stack[0] > 1 && is_near(stack))
}

fn parts_of(line: &TypedLine) -> Option<Vec<TypedLine>> {
    let typed = |parts: Vec<String>| {
        let lines = parts
            .into_iter()
            .map(|part| TypedLine::new(line.number, &part));
        Vec::from_iter(lines.filter(|line| !line.is_blank()))
    };
    let by_joiner = JOINERS
        .into_iter()
        .map(|joiner| typed(between(&line.text, joiner)));
    by_joiner
        .into_iter()
        .find(|parts| are_mostly_rows(parts))
        .or_else(|| words_as_rows(line).map(typed))
}

fn are_mostly_rows(parts: &[TypedLine]) -> bool {
    let lengths = || {
        parts
            .iter()
            .map(TypedLine::length)
            .filter(|&length| length >= FEWEST)
    };
    let usual = usual_length(lengths());
    let rows = lengths()
        .filter(|&own| usual.is_some_and(|usual| own.abs_diff(usual) <= 1))
        .count();
    rows >= FEWEST && 2 * rows > parts.len()
}

/// The parts between the joiners. Words before the first row of names, or after the last, are parts
/// too: `try AAB/ABB/CCC now` has five.
fn between(text: &str, joiner: &str) -> Vec<String> {
    let parts = Vec::from_iter(text.split(joiner));
    let [first, ref middle @ .., last] = parts[..] else {
        return Vec::new();
    };
    let Some(usual) = middle.last().filter(|row| has_only_names(row)) else {
        return parts.into_iter().map(String::from).collect();
    };
    let in_a_row = usual.split_whitespace().count();
    let [first, last] = [first, last].map(|part| Vec::from_iter(part.split_whitespace()));
    // Beside spaced cells, a name is one cell too many, and must not be dropped.
    let is_prose = |word: Option<&&str>| {
        in_a_row == 1 || word.is_some_and(|word| !is_name(word.trim_end_matches(',')))
    };
    let mut start = first.len().saturating_sub(in_a_row);
    if !is_prose(first[..start].last()) {
        start = 0;
    }
    let end = if is_prose(last.get(in_a_row)) {
        in_a_row.min(last.len())
    } else {
        last.len()
    };
    let mut all = vec![first[..start].join(" "), first[start..].join(" ")];
    all.extend(middle.iter().map(|&row| row.to_owned()));
    let row = last[..end].join(" ");
    all.push(as_long_as(usual.trim(), &row).to_owned());
    all.push(last[end..].join(" "));
    all
}

/// The longest run of words of one length, each as a part, between the words before and after it.
fn words_as_rows(line: &TypedLine) -> Option<Vec<String>> {
    let words = Vec::from_iter(line.words());
    let length = |word: &str| word.chars().count();
    let is_same = |a: &&str, b: &&str| {
        length(a) == length(b) || (has_only_names(a) && length(a) == length(without_a_stop(b)))
    };
    let runs = Vec::from_iter(words.chunk_by(is_same));
    let is_grid =
        |run: &[&str]| run.len() >= FEWEST && length(run[0]) >= FEWEST && !is_name(run[0]);
    let places = (0..runs.len()).filter(|&place| is_grid(runs[place]));
    let place = places.max_by_key(|&place| runs[place].len() * length(runs[place][0]))?;
    let mut parts = vec![runs[..place].concat().join(" ")];
    parts.extend(
        runs[place]
            .iter()
            .map(|row| as_long_as(runs[place][0], row).to_owned()),
    );
    parts.push(runs[place + 1..].concat().join(" "));
    Some(parts)
}

fn has_only_names(row: &str) -> bool {
    !row.contains(|c: char| c.is_ascii_punctuation() && c != ',')
}

/// A last row without the end of its sentence, if that is all that makes it longer than another.
fn as_long_as<'a>(other: &str, row: &'a str) -> &'a str {
    let bare = without_a_stop(row);
    if bare.chars().count() >= other.chars().count() {
        bare
    } else {
        row
    }
}

pub fn without_a_stop(text: &str) -> &str {
    text.trim_end_matches(['.', '!', '?', ','])
}
