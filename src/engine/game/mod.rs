//! From the description of a game, through the choice of a mode and a seed, to a game in progress.

pub mod daily;
mod description;
mod draft;
mod island;
mod mode;

mod named_board;
mod parameter;
mod script;
mod session;
mod setup;
mod state;
mod voyage;

pub use daily::level_on;
pub use description::{Collection, Game, find_game};
pub use draft::{Numbers, SetupDraft};
pub use island::Island;
pub use mode::{
    BoardFile, DailyRank, Grading, Levels, Measure, Mode, ModeGroup, RulesVersion, Start,
};
pub use named_board::NamedBoard;
pub use parameter::{COLS, LEVEL, LEVEL_COUNT, Parameter, ROWS, Standard};
pub use script::{Goal, ScriptStep};
pub use session::{Hindsight, Session, result_in_words};
pub use setup::Setup;
#[cfg(test)]
pub use state::Played;
pub use state::{GameState, with_coach};
pub use voyage::Voyage;
