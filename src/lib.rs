//! Three terminal games of finding what is hidden, with an honest coach.
//!
//! This library is the inside of two programs, and exports only their entry points.
//! docs/architecture.md is the guide to the rest. Each module below imports only from those
//! before it in this order: `text`, `engine`, `games`, `catalog`, `config`, `store`, then the
//! front ends `plain` and `tui`, and `cli`.

mod catalog;
mod cli;
mod config;
mod engine;
mod games;
mod plain;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod tui;
mod ui;

use std::process::ExitCode;

/// Runs `arcade` with the arguments of this process.
pub fn arcade() -> ExitCode {
    cli::arcade()
}

/// Runs the map generator with the arguments of this process.
pub fn mapgen() -> ExitCode {
    cli::mapgen::main()
}
