//! What a game gives the full screen: its tiles, its cards, its effects, and what input means.

use super::art::Brush;
use super::card::Card;
use super::colour::Rgb;
use super::effect::Effect;
use super::tile::{Lettering, Tile, TileRole};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::game::{Game, Sight};
use crate::engine::rules::Intent;

/// A game as it stands in the arcade: its rules, and how to draw it.
pub struct GameEntry {
    pub game: &'static Game,
    /// Makes the widget for one position. `None` for a position of some other game.
    pub widget: MakeWidget,
    /// Paints a picture of any size.
    pub picture: fn(Scene, &mut Brush),
    /// Paints an entry of the game's collection.
    pub portrait: fn(&str, &mut Brush),
    /// A corner of a board, which stands in for the cover where there is no art.
    pub sample: [[(char, TileRole); 4]; 3],
}

pub type MakeWidget = fn(Sight, Bookkeeping) -> Option<Box<dyn GameWidget>>;

impl GameEntry {
    /// Without any pictures. The others start from this.
    pub const fn new(game: &'static Game, widget: MakeWidget) -> Self {
        Self {
            game,
            widget,
            picture: |_, _| {},
            portrait: |_, _| {},
            sample: [[('?', TileRole::Empty); 4]; 3],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Cover,
    Won,
    Lost,
}

/// Whether a board keeps the notes that a player would otherwise keep on paper.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bookkeeping {
    On,
    Off,
}

/// One position of a game. It is made anew after every move, so it may keep what it works out.
pub trait GameWidget {
    fn tile(&self, cell: Cell) -> Tile;

    /// `None` leaves the input to the screen, which moves the cursor with a direction.
    fn respond(&self, input: BoardInput) -> Option<Intent>;

    /// Paints a tile, where the terminal can show art.
    fn paint(&self, cell: Cell, brush: &mut Brush) -> Lettering {
        brush.fill(brush.colour_of(self.tile(cell).role));
        Lettering::Centred
    }

    /// What most of the board is. The cursor takes a colour that stands out from it.
    fn ground(&self) -> TileRole {
        TileRole::Empty
    }

    /// Bands of colour round the board, from the nearest outward.
    fn shore(&self) -> &'static [Rgb] {
        &[]
    }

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

    /// How a letter of one of the game's exhibits looks.
    fn route_tile(&self, letter: &str) -> Tile {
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

/// A board of plain tiles that takes no input.
pub struct TileGrid(pub Grid<Tile>);

impl GameWidget for TileGrid {
    fn tile(&self, cell: Cell) -> Tile {
        self.0[cell].clone()
    }

    fn respond(&self, _: BoardInput) -> Option<Intent> {
        None
    }
}
