//! Every screen and dialog.

mod choice;
mod daily;
mod file_picker;
mod learn;
pub mod menu;
mod pager;
mod play;
mod prompt;
pub mod records;
mod retry;
pub mod review;
pub mod saved;
mod settings;
mod setup;

pub use menu::Menu;
pub use pager::Pager;
pub use play::{Play, ending};
pub use review::ReviewScreen;
