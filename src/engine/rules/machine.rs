//! The rules of a game: a pure state machine.
//!
//! Only [`Rules`] can reach a game's state. Everything else is handed the player's view.

use serde::{Deserialize, Serialize};

/// The most moves that a game, and so a record, may have.
pub const MAX_MOVES: usize = 1_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
    /// Over, in a game that has no winner.
    Finished,
}

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// A pure state machine: the same start and the same moves always give the same game.
pub trait Rules: Clone + Send + Sync + 'static {
    type Move;
    /// What an accepted move did.
    type Outcome: Clone + Send + Sync;
    /// Why a move was not accepted.
    type Refusal;
    /// Everything that the player knows.
    type View;
    /// Everything that the player is trying to find out.
    type Secret;

    /// Plays a move. A refused move changes nothing.
    fn play(&mut self, chosen: &Self::Move) -> Result<Self::Outcome, Self::Refusal>;
    fn status(&self) -> Status;
    /// The digs, shots or steps used so far or, in a game that is played for points, the points.
    fn score(&self) -> usize;
    fn view(&self) -> &Self::View;
    fn secret(&self) -> &Self::Secret;

    /// The wrong moves so far. `None` in a game that does not count them.
    fn mistakes(&self) -> Option<usize> {
        None
    }

    /// The right moves that nothing on the board had proved, in a game that counts them.
    fn guesses(&self) -> usize {
        0
    }

    /// Whether a move has asked the rules themselves for help, such as a check of the marks.
    fn was_helped(&self) -> bool {
        false
    }
}

/// All that a widget may know of a game.
pub struct Visible<'a, R: Rules> {
    pub view: &'a R::View,
    /// Given only once the game is over.
    pub secret: Option<&'a R::Secret>,
    /// What the last move did.
    pub last: Option<&'a R::Outcome>,
}
