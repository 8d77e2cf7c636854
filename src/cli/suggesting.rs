//! An argument that takes any word, and tells shells which ones to complete.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};

use crate::catalog::games;
use crate::engine::game::Mode;

/// The words that a shell offers. Any other word is accepted too, and is checked later, where a
/// better message can be given.
#[derive(Clone)]
pub struct Suggesting(Vec<&'static str>);

impl Suggesting {
    pub fn games() -> Self {
        Self(games().iter().map(|game| game.key).collect())
    }

    pub fn modes() -> Self {
        Self::names_of(games().iter().flat_map(|game| game.modes))
    }

    pub fn daily_modes() -> Self {
        Self::names_of(games().iter().flat_map(|game| game.daily_modes()))
    }

    fn names_of(modes: impl Iterator<Item = &'static Mode>) -> Self {
        let mut names: Vec<_> = modes.map(|mode| mode.name).collect();
        names.sort_unstable();
        names.dedup();
        Self(names)
    }
}

impl TypedValueParser for Suggesting {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
