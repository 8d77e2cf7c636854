//! From the description of a game, through the choice of a mode and a seed, to a game in progress.

mod board_file;
pub mod board_text;
mod description;
mod draft;
mod island;
mod mode;
mod named_board;
mod parameter;
mod recipe;
mod script;
mod session;
mod setup;
mod state;

pub use board_file::{BoardFile, Likeness, Links, Portable};
pub use description::{Collection, Game, find_game, index_of_name};
pub use draft::{SetupDraft, replay, too_small};
pub use island::Island;
pub use mode::{DailyRank, Grading, Levels, Measure, Mode, ModeGroup, Revision, Start};
pub use named_board::{NamedBoard, Voyage, level_on};
pub use parameter::{COLS, LEVEL, LEVEL_COUNT, Parameter, ROWS, Standard};
pub use recipe::{Numbers, Recipe, RulesVersion};
pub use script::{Goal, ScriptStep};
pub use session::Session;
pub use setup::Setup;
#[cfg(test)]
pub use state::Played;
pub use state::{GameState, Hindsight, with_coach};
