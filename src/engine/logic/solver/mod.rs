//! The solver of the logic puzzles: ladders of human technique, and an exact search.
//!
//! It is given only what a player sees: a [`Puzzle`] and the [`Marks`] so far. The generators keep
//! the boards that it grades well, so all that [`Ladder::FIRST`] and [`Ladder::SECOND`] deduce, and
//! the order in which they choose, is part of the rules. So is the search for pieces that do not touch.

mod bands;
mod brief;
mod clue;
mod crowding;
mod design;
mod dullness;
mod few_places;
mod fleet;
mod fleet_steps;
mod ladder;
mod level;
mod marks;
mod one_clue;
mod overlap;
mod placements;
mod plainness;
mod puzzle;
mod room;
mod rung;
mod search;
mod ships_left;
mod step;
mod supposing;
mod two_lines;
mod walk;
mod witness;

pub use brief::{Brief, Need};
pub use clue::{Clue, ClueName, Family, ShipPart};
pub use design::{Design, design};
pub use fleet::{Fleet, Hull};
pub use ladder::Ladder;
pub use level::Level;
pub use marks::Marks;
pub use puzzle::{Cause, Conflict, Puzzle, Spacing};
pub use room::ways;
pub use rung::Rung;
pub use search::{Clash, Solutions};
pub use ships_left::Scrutiny;
pub use step::{Band, Bound, Chain, DeadEnd, Reason, Step, Strip, Technique, Tier, Whereabouts};
pub use supposing::Reach;
pub use walk::Walk;
