//! The extra abilities of a game in which the player builds a world and walks through it.

use super::intent::{BoardInput, Intent, MenuItem};
use crate::engine::board::{BoardPlan, Grid};

pub trait World {
    fn steering(&self) -> Steering;
    /// What an arrow or a chosen cell means. `None` lets an arrow move the cursor.
    fn respond(&self, input: BoardInput) -> Option<Intent>;
    /// Everything that can be done now, each with its key.
    fn menu(&self) -> Vec<MenuItem>;
    /// The board that the player has built, in a mode where they build one.
    fn built(&self) -> Option<BoardPlan>;
    /// What the player has seen that belongs in the game's collection.
    fn discoveries(&self) -> Vec<String>;
    /// Routes for the review to show side by side. Empty until the game is over.
    fn route_maps(&self) -> Vec<RouteMap>;
}

/// What the player steers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    /// A cursor, whose cell is the move.
    Aim,
    /// A cursor, whose cell has a menu.
    Browse,
    /// A figure on the board.
    Walk,
}

/// A route through the world, as a board of letters.
#[derive(Debug, Clone)]
pub struct RouteMap {
    pub caption: String,
    pub letters: Grid<String>,
}
