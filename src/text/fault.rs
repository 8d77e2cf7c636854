//! The one shape that every complaint about input takes.

use std::fmt;
use std::path::{Path, PathBuf};

use super::clean;

/// What is wrong with some input, where, and what to do about it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    file: Option<PathBuf>,
    line: Option<usize>,
    cause: String,
    remedy: String,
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
            is_damage: false,
        }
    }

    /// Marks the fault as one in what a file holds, so that trying again will not help.
    pub fn of_damage(self) -> Self {
        Self {
            is_damage: true,
            ..self
        }
    }

    pub fn is_damage(&self) -> bool {
        self.is_damage
    }

    pub fn at(self, line: usize) -> Self {
        Self {
            line: Some(line),
            ..self
        }
    }

    pub fn in_file(self, path: &Path) -> Self {
        Self {
            file: Some(path.to_owned()),
            ..self
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = self.file.iter().map(|path| path.display().to_string());
        let place: Vec<String> = file.chain(self.line.map(|n| format!("line {n}"))).collect();
        let start = if place.is_empty() {
            super::capitalise(&self.cause)
        } else {
            format!("{}: {}", place.join(", "), self.cause)
        };
        f.write_str(&clean(&format!("{start}. {}", self.remedy)))
    }
}

impl std::error::Error for Fault {}
