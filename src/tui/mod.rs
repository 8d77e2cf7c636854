//! The full-screen front end.
//!
//! `system` talks to the terminal and runs the event loop. `app` routes its input to a stack of
//! `screens`, which draw `widgets` and the parts in [`crate::graphics`] with ratatui.

mod app;
mod controls;
mod framework;
mod input;
mod screens;
mod system;
#[cfg(test)]
mod tests;

pub use app::Opening;
pub use system::run;
