//! A board that is spelled out, where most come from a seed.

use std::collections::BTreeMap;

use super::grid::{Cell, Size};

/// A board that came from a file or a builder instead of a seed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardPlan {
    pub size: Size,
    /// What stands on the board, with its name where it has one.
    pub pieces: BTreeMap<Cell, String>,
}
