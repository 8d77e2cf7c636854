//! The traits that a game implements: its rules, and how they are put into words.

mod clues;
mod intent;
mod json;
mod logic_puzzle;
mod machine;
mod notation;
mod world;

pub use clues::{Bookkeeping, Clues, Reminder};
pub use intent::{BoardInput, CellReader, Intent, MenuItem, NameReader, Question};
pub use json::Json;
pub(crate) use json::pairs;
pub use logic_puzzle::{ERASE, Edit, FINISH, LogicPuzzle, PuzzleStyle};
pub use machine::{MAX_MOVES, Rules, Status, Visible};
pub use notation::{Notation, Report};
pub use world::{RouteMap, Steering, World};
