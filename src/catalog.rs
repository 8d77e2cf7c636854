//! The only list of games.

use crate::engine::game::Game;
use crate::games::{battleship, jungle, treasure};

/// In menu order. Codes hold a game's place in this list, so it only grows at the end.
pub static GAMES: &[&Game] = &[&treasure::GAME, &jungle::GAME, &battleship::GAME];

/// The game whose boards the second program writes, their file, and how one is made.
pub use crate::games::treasure::{GAME as MAPGEN_GAME, MAP as MAPGEN_FILE, generate_map};
