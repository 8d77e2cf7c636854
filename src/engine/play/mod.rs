//! A game as a player has it in hand: with marks, hints and warnings.

mod island_guide;
mod lesson;
mod lesson_progress;
mod playthrough;
mod request;

pub use island_guide::GuidedStep;
pub use lesson::{Goal, Lesson, lessons_of};
pub use lesson_progress::LessonProgress;
pub use playthrough::{Guidance, Playthrough};
pub use request::{Reply, Request};
