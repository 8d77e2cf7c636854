//! Puzzles that are solved by reasoning alone.

mod cells;
pub mod warm_up;

#[cfg(test)]
pub use warm_up::from_chart;
pub use warm_up::{
    Clue, LEVEL, MISTAKES_TO_LOSE, MOST_PIECES, Meaning, Shown, View, WarmUp, WarmUpKind, all_land,
};
