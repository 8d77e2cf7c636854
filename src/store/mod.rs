//! Reads and writes the files: games, caches, the config, maps and worlds.

mod attempts;
mod autosave;
pub mod boards;
mod config_file;
pub mod files;
mod folders;
mod game_store;
mod habits;
mod history;
mod record_file;
mod saved;
mod unfiled;

pub use autosave::AutosavedGame;
pub use boards::{Listed, WorkingFolder};
pub use config_file::ConfigFile;
pub use game_store::GameStore;
pub use record_file::{SavedGame, read_record};
pub use saved::UnsavedGames;
