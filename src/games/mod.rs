//! The games. Each folder is complete in itself, and only the catalog names it.

pub mod battleship;
pub mod jungle;
#[cfg(test)]
pub mod skeleton;
pub mod treasure;
