//! What every screen is built on. Nothing here knows of any one screen.

mod background_coach;
mod context;
mod message;
mod screen;
mod stored;
mod surface;
mod task;
mod tips;

pub use background_coach::BackgroundCoach;
pub use context::Context;
pub use message::{Message, Pasted};
pub use screen::{Screen, Transition};
pub use stored::{StoredGames, work_out_scores};
pub use surface::{Clicks, Surface};
pub use task::{Reporter, Task, Waker};
pub use tips::{KeyTip, Keys};
