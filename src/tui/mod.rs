//! The full-screen front end.
//!
//! `system` talks to the terminal and runs the event loop. `app` routes its input to a stack of
//! `screens`, which draw `widgets` on a `canvas`. The result is a `frame`, which `system` paints.

mod adviser;
mod app;
mod canvas;
mod colour;
mod context;
mod frame;
mod screen;
mod screens;
mod system;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod wrap;

pub use app::Opening;
pub use system::run;
