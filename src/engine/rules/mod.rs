//! The traits that a game implements: its rules, and how they are put into words.

mod intent;
mod machine;
mod notation;

pub use intent::{CellReader, Command, Intent, MenuItem, NameReader};
pub use machine::{Rules, Status, Visible};
pub use notation::{Json, Notation, Reminder, Report, RouteMap};
