//! The front ends that read and write lines: one for people, and one for programs.

mod arcade;
mod coaching;
mod console;

mod game;
pub mod json;
mod learn;
mod lesson;
pub mod lines;

mod lobby;
mod marks;
mod menu;
mod pasting;
pub mod records;
pub mod reports;
pub mod review;

pub use arcade::Arcade;
pub use console::{Console, Stop};
