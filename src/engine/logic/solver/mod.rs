//! The solver of the logic puzzles: four tiers of human technique, and an exact search.
//!
//! It is given only what a player sees: a [`Puzzle`] and the [`Marks`] so far. The generators keep
//! the boards that it grades well, so all that it deduces, and the order in which it chooses, is
//! part of the rules. Only `clash` and `witness` can change without changing what released seeds mean.

mod clash;
mod clue;
mod conflict;
mod crowding;
mod design;
mod fleet;
mod fleet_steps;
mod level;
mod marks;
mod one_clue;
mod overlap;
mod puzzle;
mod search;
mod step;
mod walk;
mod what_if;
mod witness;

pub use clash::Clash;
pub use clue::{Clue, ClueName, ShipPart};
pub use conflict::Conflict;
pub use design::{Design, design};
pub use fleet::{Fleet, Hull};
pub use level::Level;
pub use marks::Marks;
pub use one_clue::Cause;
pub use puzzle::{Puzzle, Spacing};
pub use search::Solutions;
pub use step::{Reason, Step, Technique, Tier};
pub use walk::Walk;
pub use what_if::Chain;
