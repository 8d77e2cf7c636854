//! The numbers that a player can set, such as the rows and the level.

use std::ops::RangeInclusive;

use crate::engine::board::Size;
use crate::text::{Fault, quote};

/// A number that the player can set.
#[derive(Debug, Eq)]
pub struct Parameter {
    /// Its name as a flag, a config key and a line of a record.
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub range: RangeInclusive<usize>,
    /// What 0 means, where it does not mean zero.
    pub zero: Option<&'static str>,
}

pub static ROWS: Parameter = Parameter::side("rows", "Rows", "Rows of the board");

pub static COLS: Parameter = Parameter::side("cols", "Columns", "Columns of the board");

/// A mode may have fewer levels, so its own parameter is the one to ask for the range.
pub static LEVEL: Parameter = Parameter::level(LEVEL_COUNT);

/// The level of a puzzle when nobody sets one.
pub const FIRST_LEVEL: usize = 1;
pub const LEVEL_COUNT: usize = 5;

/// A parameter's value when nobody sets it.
#[derive(Debug, Clone, Copy)]
pub enum Standard {
    Always(usize),
    /// This on the mode's own size, and 0 on any other.
    OnOwnSize(usize),
    /// By the level and the size, so that the player is never told that a number which they did not
    /// ask for does not fit.
    Fitted(fn(usize, Size) -> usize),
}

/// The key tells them apart, so a level is a level however many there are.
impl PartialEq for Parameter {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Parameter {
    pub const fn level(count: usize) -> Self {
        Self {
            key: "level",
            label: "Level",
            help: "How much reasoning a puzzle needs",
            range: FIRST_LEVEL..=count,
            zero: None,
        }
    }

    const fn side(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self {
            key,
            label,
            help,
            range: Size::MIN_SIDE..=Size::MAX_SIDE,
            zero: None,
        }
    }

    pub fn parse(&self, typed: &str) -> Result<usize, Fault> {
        if let Ok(number) = typed.trim().parse()
            && self.range.contains(&number)
        {
            return Ok(number);
        }
        let (min, max) = (self.range.start(), self.range.end());
        let cause = format!("`{}` cannot be {}", self.key, quote(typed));
        let remedy = format!("Use a whole number from {min} to {max}.");
        Err(Fault::new(cause, remedy))
    }

    pub fn show(&self, value: usize) -> String {
        match self.zero {
            Some(meaning) if value == 0 => meaning.to_owned(),
            _ => value.to_string(),
        }
    }
}
