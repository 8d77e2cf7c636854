//! What `arcade play` and `arcade solve` are pointed at: a file, a code, a link or a grid.

use std::io;
use std::path::{Path, PathBuf};

use crate::catalog::games;
use crate::engine::formats::{code, share, typed_puzzle};
use crate::engine::game::{Likeness, Setup, board_text};
use crate::store::files;
use crate::text::{Fault, MAX_LINE};

pub enum Target {
    Code(Box<Setup>),
    Board(BoardText),
}

/// A map, a world or a puzzle that has yet to be read.
pub struct BoardText {
    text: String,
    /// `None` if the argument itself is the text.
    file: Option<PathBuf>,
}

impl Target {
    /// `None` for a word that names no file, and is like nothing else.
    pub fn of(argument: &Path, limit_mib: u64) -> Result<Option<Self>, Fault> {
        // A folder may have any name, such as that of a game with a typo.
        let is_a_file =
            argument.exists() && (!argument.is_dir() || argument.components().count() > 1);
        let Some(text) = argument.to_str().filter(|_| !is_a_file) else {
            return Self::file(argument, limit_mib).map(Some);
        };
        let code = share::find_code(games(), text);
        let is_a_puzzle = matches!(
            typed_puzzle::likeness(games(), text),
            Likeness::Certain | Likeness::Linked
        );
        if is_named_like_a_file(text) && code.is_err() && !is_a_puzzle {
            Err(files::unreadable(&io::ErrorKind::NotFound.into()).in_file(argument))
        } else if share::is_a_typed_puzzle(games(), text) {
            Ok(Some(Self::Board(BoardText {
                text: text.into(),
                file: None,
            })))
        } else if code::resembles(text) {
            Ok(Some(Self::Code(Box::new(code?))))
        } else {
            Ok(None)
        }
    }

    pub fn file(path: &Path, limit_mib: u64) -> Result<Self, Fault> {
        Ok(Self::in_file(files::read(path, limit_mib)?, path))
    }

    pub fn on_standard_input(limit_mib: u64) -> Result<Self, Fault> {
        let name = Path::new("standard input");
        Ok(Self::in_file(
            files::read_from(io::stdin(), name, limit_mib)?,
            name,
        ))
    }

    /// A file may hold a message with a code in it. Beside a board, a code is only a comment.
    fn in_file(text: String, path: &Path) -> Self {
        if text.len() <= MAX_LINE
            && board_text::likeness(&board_text::readers(games()), &text) < Likeness::Linked
            && let Ok(setup) = share::find_code(games(), &text)
        {
            return Self::Code(Box::new(setup));
        }
        Self::Board(BoardText {
            text,
            file: Some(path.into()),
        })
    }
}

impl BoardText {
    /// Runs a parser of the text, and names any file in its fault and its warnings.
    pub fn parse<T>(
        &self,
        warnings: &mut Vec<Fault>,
        parser: impl FnOnce(&str, &mut Vec<Fault>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        match &self.file {
            Some(path) => files::naming(path, &self.text, warnings, |own| parser(&self.text, own)),
            None => parser(&self.text, warnings),
        }
    }
}

fn is_named_like_a_file(text: &str) -> bool {
    let ending = Path::new(text)
        .extension()
        .and_then(|ending| ending.to_str());
    let is_an_ending =
        |ending: &str| (2..=4).contains(&ending.len()) && ending.chars().all(char::is_alphabetic);
    ending.is_some_and(is_an_ending) && !text.contains("://")
}
