//! The kinds of line that a record has, and what to say about one that cannot be read.

use std::fmt::Display;

use crate::text::{self, Fault, first_word, quote};

pub const TITLE: &str = "grid-arcade record";
/// Version 2 only adds `board` lines, so a record without any is still written as version 1.
pub const NEWEST_FORMAT: u8 = 2;
pub const RESULT: &str = "result";

/// Something that a game can be replayed without. It is written as a comment, such as
/// `#pencil undo`, so that a reader that does not know it passes over it.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Note {
    /// The player's date when they began a daily. One that was begun early gets another once its
    /// day has come, and the last counts. Without any, the day on which it ended is used.
    Begun,
    /// The date of the daily that this game counts as, although its board was known.
    Counts,
    /// The player's date when they finished it. Without this, it was on time if any time zone
    /// makes it so.
    Ended,
    /// The puzzle that the seed gave, so that it is dealt only once: a checksum, and then any
    /// `figure NAME` and the lines of its drawing, parted by `|`.
    Dealt,
    /// The key of the island that the board is.
    Island,
    /// `flag ROW,COL`, or likewise `cross` or `erase`; or `undo`.
    Pencil,
    /// The seconds spent on a puzzle so far. The last of these counts.
    Time,
}

impl Note {
    pub fn line(self, text: impl Display) -> String {
        format!("#{self} {text}\n")
    }
}

/// The comments with a word right after the `#`: each one's line number, that word, and the rest.
pub fn notes(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    (1..)
        .zip(whole_lines(text).lines())
        .filter_map(|(number, line)| {
            let (word, rest) = first_word(line);
            Some((number, word.strip_prefix('#')?, rest))
        })
}

pub fn damaged(cause: String) -> Fault {
    let remedy = "The file was left as it is: mend it or move it away.";
    Fault::new(cause, remedy).of_damage()
}

pub fn unreadable(line: &str) -> Fault {
    damaged(format!("{} does not belong in a record", text::quote(line)))
}

pub fn parsed<T: std::str::FromStr>(value: &str) -> Result<T, Fault> {
    value.parse().map_err(|_| unreadable(value))
}

pub fn check_version(found: u64, newest: u8) -> Result<u8, Fault> {
    if found <= newest.into() {
        return Ok(found as u8);
    }
    let cause = format!("this record is from a newer grid-arcade (version {found})");
    let remedy = "The file was left as it is: upgrade to open it.";
    Err(Fault::new(cause, remedy))
}

/// The text up to its last line end. What follows that may have been cut off while it was written: "B1" may be half
/// of "B12". So it is never taken for a move.
pub fn whole_lines(text: &str) -> &str {
    &text[..text.rfind('\n').map_or(0, |end| end + 1)]
}

/// A warning about a last line without its line end, if that could have been a move.
pub fn cut_off_line(text: &str) -> Option<Fault> {
    let whole = whole_lines(text);
    let line = text[whole.len()..].trim();
    if !is_content(line) || is_result_line(line) {
        return None;
    }
    let line = quote(line);
    let cause = format!("{line} has no line end, so it may be cut off and was not played");
    let fault = Fault::new(cause, "If it is whole, play it again or add the line end.");
    Some(fault.at(whole.lines().count() + 1))
}

fn is_content(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// The whole lines that are not blank or comments, with their numbers.
pub fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(whole_lines(text).lines().map(str::trim))
        .filter(|(_, line)| is_content(line))
}

fn is_result_line(line: &str) -> bool {
    first_word(line).0.eq_ignore_ascii_case(RESULT)
}

/// Whether a record's text says that its game is over.
pub fn has_result(text: &str) -> bool {
    text.lines().any(is_result_line)
}

/// Refuses text that does not start as a record of a known version.
pub fn check_title(text: &str) -> Result<(), Fault> {
    let (number, line) = content(text).next().unwrap_or((1, ""));
    let words: Vec<&str> = line.split_whitespace().take(4).collect();
    let title = words.join(" ").to_lowercase();
    let not_a_record = format!("this is not a record, which starts \"{TITLE} 1\"");
    let checked = match title.strip_prefix(TITLE).map(|rest| rest.trim().parse()) {
        Some(Ok(version)) => check_version(version, NEWEST_FORMAT).map(drop),
        _ => Err(damaged(not_a_record)),
    };
    checked.map_err(|fault| fault.at(number).of_damage())
}
