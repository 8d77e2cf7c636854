//! The real programs, as a user runs them.

#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod bots;
mod command_line;
mod examples;
mod full_screen;
mod learning;
mod lines;
mod links;
#[path = "../../benches/players/mod.rs"]
mod players;
mod puzzles;
mod saving;
mod skeleton;
mod skill;
#[path = "../support/mod.rs"]
mod support;
mod terminal;
mod tour;
