//! The solver of the logic puzzles: four tiers of human technique, and an exact search.
//!
//! It is given only what a player sees: a [`Puzzle`] and the [`Marks`] so far. The generators keep
//! the boards that it grades well, so all that it deduces, and the order in which it chooses, is
//! part of the rules. Only [`Puzzle::clash`] and [`Puzzle::board_with`] can change without changing what
//! released seeds mean.

mod clue;
mod crowding;
mod design;
mod fleet;
mod fleet_steps;
mod ladder;
mod marks;
mod overlap;
mod puzzle;
mod search;
mod step;
mod walk;
mod what_if;
mod witness;

pub use clue::{Clue, ClueName, ShipPart};
pub use design::{Design, Level, design};
pub use fleet::{Fleet, Hull};
pub use ladder::Ladder;
pub use marks::Marks;
pub use puzzle::{Cause, Conflict, Puzzle, Spacing};
pub use search::{Clash, Solutions};
pub use step::{Chain, Reason, Step, Technique, Tier};
pub use walk::Walk;
