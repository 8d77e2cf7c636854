//! Everything that touches the disk, the clock or the system's randomness.

mod autosave;
pub mod boards;
mod cache;
mod config_file;
pub mod files;
mod folders;
mod game_store;
mod habits;
mod history;
mod index;
mod lock;
mod progress;
mod reading;
mod record_file;
pub mod stats;
mod unsaved;

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::game::Setup;
pub use autosave::AutosavedGame;
pub use config_file::ConfigFile;
pub use game_store::{GameStore, SavedGame};
pub use history::History;
pub use index::FinishedGame;
pub use progress::ScoreBook;
pub use reading::read_record;
pub use stats::{Headline, Rung, Standing};
pub use unsaved::UnsavedGames;

pub fn fresh_seed() -> u64 {
    let seed = SysRng
        .try_next_u64()
        .unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64);
    seed % Setup::SHORT_SEEDS as u64
}

/// Whether the locale names an encoding other than UTF-8, in which our signs would be garbled.
pub fn locale_needs_ascii() -> bool {
    let values = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    let locale = values
        .into_iter()
        .find(|value| !value.is_empty())
        .unwrap_or_default();
    let Some((_, encoding)) = locale.split_once('.') else {
        return false;
    };
    !encoding.to_lowercase().replace('-', "").starts_with("utf8")
}

/// The date where the player is.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// How long it is until the date changes.
pub fn time_until_midnight() -> std::time::Duration {
    let seconds = ZonedDateTime::now()
        .time()
        .duration_until(jiff::civil::Time::MAX);
    seconds.unsigned_abs() + std::time::Duration::from_secs(1)
}

pub fn local_date(moment: Timestamp) -> Date {
    moment
        .to_zoned_datetime(jiff::tz::TimeZone::system())
        .date()
}

/// A moment as the player's clock showed it.
pub fn local_time(moment: Timestamp) -> String {
    moment
        .to_zoned_datetime(jiff::tz::TimeZone::system())
        .strftime("%Y-%m-%d %H:%M")
        .to_string()
}
