//! What all games share. Nothing here names a game or touches a terminal, a file or a clock.

pub mod board;
pub mod coaching;
pub mod formats;
pub mod game;
pub mod logic;
pub mod play;
pub mod review;
pub mod rules;
