//! The player's records, worked out from their finished games. Nothing here reads a file or a clock.

mod dailies;
mod finished;
mod high_scores;
mod history;
pub mod next;
mod score_book;
mod scorecard;
mod sharing;
mod standings;
mod times;
mod voyage;

pub use finished::{Finish, FinishedGame, Stamp};
pub use high_scores::HighScore;
pub use history::{Collectible, History, Rung};
pub use score_book::ScoreBook;
pub use scorecard::{Comparison, Past, ResultLine, Trend, headline, scorecard};
pub use sharing::{daily_standing, parting_lines, shared_lines};
pub use standings::Standing;
pub use times::Times;
pub use voyage::Logbook;
