//! What a game gives the full screen: its tiles, its cards, its effects, and what input means.

use super::card::Card;
use super::effect::Effect;
use super::tile::{Tile, TileRole};
use crate::engine::game::Game;
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::intent::Intent;
use crate::engine::session::Sight;

/// A game as it stands in the arcade: its rules, and how to draw it.
pub struct Cabinet {
    pub game: &'static Game,
    /// Makes the widget for one position. `None` for a position of some other game.
    pub widget: fn(Sight) -> Option<Box<dyn GameWidget>>,
    /// A corner of a board, for the menu.
    pub sample: [[(char, TileRole); 4]; 3],
}

/// One position of a game. It is made anew after every move, so it may keep what it works out.
pub trait GameWidget {
    fn tile(&self, cell: Cell) -> Tile;

    /// `None` leaves the input to the screen, which moves the cursor with a direction.
    fn respond(&self, input: BoardInput) -> Option<Intent>;

    fn steering(&self) -> Steering {
        Steering::Aim
    }

    /// Where the action is. The cursor goes there after a move.
    fn focus(&self) -> Option<Cell> {
        None
    }

    /// The cards beside the board, the most important first.
    fn cards(&self) -> Vec<Card> {
        Vec::new()
    }

    /// The animations that follow the last move.
    fn effects(&self) -> Vec<Effect> {
        Vec::new()
    }

    /// What there is to say about a cell when the cursor is on it.
    fn note(&self, _cell: Cell) -> Option<crate::text::Phrase> {
        None
    }

    /// How a letter of one of the game's exhibits looks.
    fn exhibit_tile(&self, letter: &str) -> Tile {
        Tile::new(letter, TileRole::Empty)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardInput {
    Direction(Direction),
    /// Enter on the cursor's cell, a click, or a typed cell.
    Choose(Cell),
    /// A key that the player has bound to nothing else.
    Key(char),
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

/// A board of bare letters, for a position that its game has no widget for.
pub struct Lettered(pub Grid<String>);

impl GameWidget for Lettered {
    fn tile(&self, cell: Cell) -> Tile {
        Tile::new(&self.0[cell], TileRole::Empty)
    }

    fn respond(&self, _: BoardInput) -> Option<Intent> {
        None
    }
}
