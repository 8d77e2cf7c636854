//! What all games share. Nothing here names a game or touches a terminal, a file or a clock.

pub mod coach;
pub mod code;
pub mod daily;
pub mod dice;
pub mod game;
pub mod grid;
pub mod intent;
pub mod labels;
pub mod lesson;
pub mod notation;
pub mod odds;
pub mod pencil;
mod position;
pub mod puzzle;
pub mod record;
pub mod review;
pub mod rules;
pub mod scores;
pub mod session;
pub mod setup;
pub mod share;
pub mod timeline;
