//! The full-screen front end.
//!
//! `system` talks to the terminal and runs the event loop. `app` routes its input to a stack of
//! `screens`, which draw `widgets` and the parts in [`crate::ui`] with ratatui.

mod app;
mod background_coach;
mod context;
mod guard;
mod message;
mod screen;
mod screens;
mod surface;
mod system;
mod task;
#[cfg(test)]
mod tests;
mod widgets;

pub use app::Opening;
pub use system::run;
