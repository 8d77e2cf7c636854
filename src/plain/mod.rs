//! The front ends that read and write lines: one for people, and one for programs.

mod coaching;
mod console;
mod day;
mod game;
pub mod json;
mod learn;
mod lesson;
pub mod lines;
mod lists;
mod lobby;
mod marks;
mod pasting;
pub mod records;
pub mod reports;
pub mod review;

pub use console::{Console, Stop};
pub use lobby::Arcade;
