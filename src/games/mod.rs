//! The games. Each is complete in itself, and only the catalog names it.

pub mod battleship;
pub mod jungle;
pub mod skeleton;
pub mod tour;
pub mod treasure;
