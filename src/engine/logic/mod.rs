//! Puzzles that are solved by reasoning alone.

mod cells;
pub mod modes;
pub mod paper;
pub mod sheet;
pub mod solver;
pub mod teaching;
pub mod warm_up;

pub use cells::CellSet;
pub use warm_up::{MISTAKES_TO_LOSE, MOST_PIECES, PuzzleClue, Shown, View, WarmUp, WarmUpKind};
