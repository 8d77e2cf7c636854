//! The two errors: a fault in a file, a flag or other input, and the refusal of a move.

use std::fmt;
use std::path::Path;

use super::{capitalise, clean};

/// These leave room for the largest puzzle.
const LONGEST_READING: usize = 20;
const WIDEST_READING: usize = 70;

/// What is wrong with some input, where, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    file: Option<Box<Path>>,
    line: Option<usize>,
    cause: String,
    remedy: String,
    /// What was made of the input, where that may not be what was meant.
    reading: Vec<String>,
    is_damage: bool,
}

impl Fault {
    /// `cause` is a clause without a full stop; `remedy` is a sentence.
    pub fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            file: None,
            line: None,
            cause: cause.into(),
            remedy: remedy.into(),
            reading: Vec::new(),
            is_damage: false,
        }
    }

    /// Marks the fault as damage to a file's contents, so that trying again will not help.
    pub fn of_damage(mut self) -> Self {
        self.is_damage = true;
        self
    }

    pub fn is_damage(&self) -> bool {
        self.is_damage
    }

    /// Adds the line of the file where the fault is, counted from 1.
    pub fn at(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Adds what was read, so that it can be compared with what was meant.
    pub fn showing(mut self, reading: impl IntoIterator<Item = String>) -> Self {
        let short = |line: String| line.chars().take(WIDEST_READING).collect();
        self.reading = reading
            .into_iter()
            .take(LONGEST_READING)
            .map(short)
            .collect();
        self
    }

    /// The sentences that it displays as, and below them what was read.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.to_string()];
        lines.extend(self.reading.first().map(|_| "It was read as:".into()));
        lines.extend(self.reading.iter().map(|line| format!("  {}", clean(line))));
        lines
    }

    pub fn in_file(mut self, path: &Path) -> Self {
        self.file = Some(path.into());
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = &self.cause;
        let start = match (&self.file, self.line) {
            (Some(file), Some(line)) => format!("{}, line {line}: {cause}", file.display()),
            (Some(file), None) => format!("{}: {cause}", file.display()),
            (None, Some(line)) => format!("line {line}: {cause}"),
            (None, None) => capitalise(cause),
        };
        f.write_str(&clean(&format!("{start}. {}", self.remedy)))
    }
}

impl std::error::Error for Fault {}

/// A sentence that says why a command changed nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);

impl From<&str> for Refused {
    fn from(why: &str) -> Self {
        Self(why.to_owned())
    }
}
