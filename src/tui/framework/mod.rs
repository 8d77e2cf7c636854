//! What every screen is built on. Nothing here knows of any one screen.

mod context;
mod message;
mod screen;
mod surface;
mod task;

pub use context::{Context, StoredGames};
pub use message::Message;
pub use screen::{KeyTip, Keys, Screen, Transition};
pub use surface::{Clicks, Surface};
pub use task::{Task, Waker};
