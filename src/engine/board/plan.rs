//! Where a board comes from. Most come from a seed, but some are given cell by cell.

use std::collections::BTreeMap;

use super::grid::{Cell, Size};

/// A board that came from a file or a builder instead of a seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardPlan {
    pub size: Size,
    /// What stands on the board, with its name where it has one.
    pub pieces: BTreeMap<Cell, String>,
}

/// A whole puzzle as lines of text, which only its own mode can read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Drawing {
    pub size: Size,
    pub lines: Vec<String>,
    /// What a dealt board is a picture of: "fish".
    pub figure: Option<String>,
}

impl Drawing {
    pub fn new(size: Size, lines: Vec<String>) -> Self {
        let figure = None;
        Self {
            size,
            lines,
            figure,
        }
    }

    /// Takes a line for each row, with a word for each cell.
    pub fn of_rows(text: &str) -> Self {
        let lines: Vec<String> = text.lines().map(String::from).collect();
        let cols = text.lines().next().unwrap_or("").split_whitespace().count();
        let size = Size::new(lines.len(), cols);
        Self::new(size, lines)
    }
}

/// Where a game's board comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BoardSource {
    Seed,
    /// A puzzle that was made from the seed. Making one is slow, so the result is kept.
    Dealt(Drawing),
    /// A map or a world.
    Placed(BoardPlan),
    /// A puzzle that somebody drew.
    Drawn(Drawing),
}

impl BoardSource {
    pub fn plan(&self) -> Option<&BoardPlan> {
        match self {
            Self::Placed(plan) => Some(plan),
            _ => None,
        }
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        match self {
            Self::Dealt(drawing) | Self::Drawn(drawing) => Some(drawing),
            _ => None,
        }
    }

    pub fn figure(&self) -> Option<&str> {
        self.drawing()?.figure.as_deref()
    }

    pub fn is_drawn(&self) -> bool {
        matches!(self, Self::Drawn(_))
    }
}
