//! What a game leaves behind besides its result: a board that was built, discoveries and routes.

use crate::engine::board::{BoardPlan, Grid};

pub trait World {
    /// The board that the player has built, in a mode where they build one.
    fn built(&self) -> Option<BoardPlan> {
        None
    }

    /// What the player has seen that belongs in the game's collection.
    fn discoveries(&self) -> Vec<String> {
        Vec::new()
    }

    /// How each stop has gone, in a game that has stops.
    fn stops(&self) -> Vec<StopState> {
        Vec::new()
    }

    /// Routes for the review to show side by side. Empty until the game is over.
    fn route_maps(&self) -> Vec<RouteMap> {
        Vec::new()
    }
}

/// For a game that has none of these.
pub struct NoWorld;

impl World for NoWorld {}

/// A route through the world, as a board of letters.
#[derive(Debug, Clone)]
pub struct RouteMap {
    pub caption: String,
    pub letters: Grid<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StopState {
    Cleared,
    Failed,
    Ahead,
}
