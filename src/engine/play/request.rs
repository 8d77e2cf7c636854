//! All that a player can ask of a game in play, and what comes of it.

use crate::engine::board::Cell;
use crate::engine::rules::{BoardInput, Intent, Question};
use crate::text::Refused;

pub enum Request {
    /// A move, typed as its command.
    Command(String),
    Input(BoardInput),
    /// An item of a menu, or what the answer to a question came to.
    Follow(Intent),
    /// Plays the move that was just warned of. Typing the same command again does that too.
    Confirm,
    /// Forgets the move that was just warned of, as every other request also does.
    Cancel,
    /// Asks for a hint, or for the next page of one.
    Hint,
    /// Makes all the marks of a hint that has been told to its end.
    TakeHint,
    Odds,
}

pub enum Reply {
    /// There is nothing to say, though a mark may have changed.
    Done,
    Moved,
    /// The help has been counted. The front end should now fetch the coach's advice, and show it.
    ShowHint,
    ShowOdds,
    /// The move was held back for this reason, and waits for [`Request::Confirm`].
    Warned(String),
    Ask(Question),
    /// The player has been given a cursor to make marks with.
    TookPencil,
    /// So many cells were crossed out.
    CrossedOut(usize),
    /// A sentence that says which marks changed back, and the first of their cells.
    Undone(String, Cell),
    Refused(Refused),
}
