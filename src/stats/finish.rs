//! How well a puzzle was finished.

use crate::engine::formats::Record;
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finish {
    Lost,
    /// Won with a hint or a check, or on a board that was known.
    Assisted,
    /// Won with a mistake or a guess.
    Flawed,
    Clean,
}

impl Finish {
    pub(super) fn new(status: Status, is_assisted: bool, is_faultless: bool) -> Self {
        match status {
            Status::Won if is_assisted => Self::Assisted,
            Status::Won if is_faultless => Self::Clean,
            Status::Won => Self::Flawed,
            _ => Self::Lost,
        }
    }

    pub fn of(Record { session, tags }: &Record) -> Self {
        Self::new(session.status(), tags.is_assisted(), session.is_faultless())
    }

    pub fn sign(self) -> char {
        match self {
            Self::Lost => '×',
            Self::Assisted | Self::Flawed => '✓',
            Self::Clean => '★',
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Lost => "lost",
            Self::Assisted => "assisted",
            Self::Flawed => "with a slip",
            Self::Clean => "clean",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Lost => Tone::Danger,
            Self::Assisted | Self::Flawed => Tone::Good,
            Self::Clean => Tone::Accent,
        }
    }

    /// "★ clean".
    pub fn phrase(self) -> Phrase {
        Phrase::new(self.tone(), format!("{} {}", self.sign(), self.words()))
    }
}
