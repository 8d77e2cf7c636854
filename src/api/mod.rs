//! What the library exports. It must work in every later release, so it is kept narrow: fields
//! are private, and no type of the engine or of a dependency shows.

mod game;
mod setup;

pub use game::{Game, Hint, Status, View};
pub use setup::{Mode, Setup, modes};

/// Why a game could not be started or a move was refused, as a sentence for people.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}
