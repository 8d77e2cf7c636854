//! Every screen and dialog.

mod choice;

mod dealing;
mod file_picker;
mod goto;
mod learn;
mod menu;
mod pager;
mod play;
mod prompt;
mod records;
mod review;
mod saved;
mod settings;
mod setup;
mod shared;
mod today;

pub use learn::Learn;
pub use menu::Menu;
pub use pager::Pager;
pub use play::open_game;
pub use review::open_review;
pub use today::Today;
