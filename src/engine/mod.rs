//! What all games share. Nothing here names a game or touches a terminal, a file or a clock.

pub mod coach;
pub mod code;
pub mod controls;
pub mod daily;
pub mod dice;
pub mod game;
pub mod grid;
pub mod labels;
pub mod odds;
pub mod record;
pub mod review;
pub mod rules;
pub mod scene;
pub mod session;
pub mod setup;
