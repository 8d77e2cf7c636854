//! The screens and dialogs.

mod choice;
mod daily;
mod menu;
mod pager;
mod play;
mod prompt;
mod records;
mod review;
mod saved;
mod settings;
mod setup;

pub use menu::Menu;
pub use pager::Pager;
pub use play::Play;
pub use review::ReviewScreen;
