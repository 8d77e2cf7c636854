//! Three terminal games of finding what is hidden, with an honest coach.
//!
//! A program can start any of them, read what a player would see, play moves and ask the coach.
//! Nothing that it plays is stored.
//!
//! ```
//! use grid_arcade::{Setup, Status};
//!
//! let mut game = Setup::new("battleship").mode("fleet").seed(7).start()?;
//! while let Some(hint) = game.hint() {
//!     game.play(hint.command())?;
//! }
//! assert_eq!(game.view().status(), Status::Won);
//! # Ok::<(), grid_arcade::Error>(())
//! ```
//!
//! docs/architecture.md is the guide to the inside.

#![warn(missing_docs)]

mod api;
mod catalog;
mod cli;
mod config;
mod engine;
mod games;
mod graphics;
mod host;
mod plain;
mod stats;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod tui;

use std::process::ExitCode;

pub use api::{Error, Game, Hint, Mode, Setup, Status, View, modes};

/// Runs `arcade` with the arguments of this process.
pub fn arcade() -> ExitCode {
    cli::arcade()
}

/// Runs the map generator with the arguments of this process.
pub fn mapgen() -> ExitCode {
    cli::mapgen::main()
}
