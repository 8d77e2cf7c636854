//! A game as a player has it in hand: with marks, hints and warnings.

mod lesson;
mod lesson_progress;
mod playthrough;
mod request;

#[cfg(test)]
pub use lesson::Goal;
pub use lesson::{Lesson, lessons_of};
pub use lesson_progress::LessonProgress;
pub use playthrough::{Guidance, HintStage, Playthrough};
pub use request::{Reply, Request};
