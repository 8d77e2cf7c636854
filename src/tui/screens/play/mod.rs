//! The screens on which a board is played: a game, its result, and a lesson.

mod coaching;
mod dialogs;
mod game;

mod interlude;
mod lesson;
mod pane;
mod playing;
mod reminders;
mod result;

pub use game::open_game;
pub use lesson::LessonScreen;
