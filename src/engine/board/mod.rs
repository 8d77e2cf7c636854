//! Cells and grids, their names, and what can stand or be noted on them.

mod dice;
mod grid;
mod labels;
mod pencil;
mod plan;

pub use dice::{Dice, Stream, stable_hash};
pub use grid::{Cell, Content, Direction, Grid, Line, Size};
pub use labels::Labels;
#[cfg(test)]
pub use pencil::MAX_MARKS;
pub use pencil::{Mark, Pencil, Stroke};
pub use plan::{BoardPlan, BoardSource, Drawing};
