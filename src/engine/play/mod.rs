//! A game as a player has it in hand: with marks, hints and warnings.

mod lesson;

pub use lesson::{Goal, Lesson, Step, lessons_of};
