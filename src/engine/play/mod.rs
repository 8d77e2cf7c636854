//! A game as a player has it in hand: with marks, hints, warnings and perhaps a guide.

mod guide;
mod lesson;
mod playthrough;
mod request;

pub use guide::Instruction;
pub use lesson::{Lesson, lessons_of};
pub use playthrough::{LONGEST_SILENCE, Playthrough, Timing};
pub use request::{Reply, Request};
