//! A game that was played as a part of another.

use crate::engine::game::Session;

pub struct PlayedStop {
    pub title: String,
    /// What came of it in the larger game, in a few words.
    pub result: String,
    pub game: Session,
    /// How many moves the larger game had when this one began.
    pub first_move: usize,
}
