//! The player's records, worked out from their finished games. Nothing here reads a file or a clock.

mod day;
mod finish;
mod finished;
mod firsts;
mod history;
mod ladder;
mod next_board;
mod score_book;
mod sharing;
mod standings;
mod streak;
mod times;
mod voyage;

pub use finish::Finish;
pub use finished::{FinishedGame, Stamp};
pub use history::{Collectible, History};
pub use ladder::Rung;
pub use score_book::ScoreBook;
pub use sharing::{daily_standing, parting_lines, shared_lines};
pub use standings::{Headline, Standing};
pub use times::{PuzzleStanding, Times};
pub use voyage::Logbook;
