//! Reads and writes the files: games, caches, the config, maps and worlds.

mod autosave;
pub mod boards;
mod browsing;
mod cache;
mod config_file;
mod fairness;
pub mod files;
mod folders;
mod game_store;
mod habits;
mod history;
mod lock;
mod reading;
mod record_file;
mod saved;
mod unsaved;

pub use autosave::AutosavedGame;
pub use browsing::{Listed, list_folder, typed_path};
pub use config_file::ConfigFile;
pub use game_store::GameStore;
pub use reading::read_record;
pub use saved::SavedGame;
pub use unsaved::UnsavedGames;
