//! From the description of a game, through the choice of a mode and a seed, to a game in progress.

pub mod daily;
mod description;
mod session;
mod setup;
mod state;

pub use daily::level_on;
pub use description::{
    BoardFile, COLS, Collection, Game, Kind, Mode, Parameter, ROWS, RulesVersion, Standard,
    find_game,
};
pub use session::{Hindsight, MAX_MOVES, Session, result_in_words};
pub use setup::{Numbers, Setup, SetupDraft};
pub use state::with_coach;
