//! All that a mode is given to make a game from.

use std::collections::BTreeMap;

use super::island::Island;
use super::parameter::{LEVEL, Parameter};
use crate::engine::board::{BoardSource, Size};

/// Values of parameters, by key.
pub type Numbers = BTreeMap<&'static str, usize>;

/// A mode's rules are numbered from 1. Every mode counts on its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RulesVersion(pub u8);

impl RulesVersion {
    pub const FIRST: Self = Self(1);
}

/// The same recipe always gives a mode the same board.
#[derive(Debug, Clone)]
pub struct Recipe {
    /// For the words of an error.
    pub mode_name: &'static str,
    pub rules: RulesVersion,
    pub seed: u64,
    /// How many times this board was played before, by taking its replay.
    pub round: u32,
    pub(super) size: Size,
    pub(super) numbers: Numbers,
    /// Whether its size and counts are those that its mode and level come with.
    pub is_standard: bool,
    pub board: BoardSource,
    /// The island whose board it is, if it is being played as one.
    pub island: Option<&'static Island>,
}

impl Recipe {
    /// The parameter must be one of the mode's.
    pub fn value(&self, parameter: &Parameter) -> usize {
        self.numbers[parameter.key]
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` in a mode without levels, and for a puzzle that somebody drew.
    pub fn level(&self) -> Option<usize> {
        let level = self.numbers.get(LEVEL.key).copied();
        level.filter(|_| !self.board.is_drawn())
    }
}
