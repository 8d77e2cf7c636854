//! How a game draws one position: its tiles, its cards and its effects.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::art::Brush;
use super::card::Card;
use super::colour::Rgb;
use super::effect::Effect;
use super::theme::Theme;
use super::tile::{Lettering, Tile, TileRole, Total};
use crate::engine::board::{Cell, Grid, Line};
use crate::engine::rules::Frame;
use crate::text::Phrase;

/// Draws one position of a game. A new one is made after every move, so it may cache freely.
pub trait GameWidget {
    /// The label and the role of a cell. Without art, this is all that is shown of it.
    fn tile(&self, cell: Cell) -> Tile;

    /// Paints a tile, where the terminal can show art. Returns where its label goes on top.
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

    /// The figure in a line's margin, if it has one.
    fn total(&self, _line: Line) -> Option<Total> {
        None
    }

    /// Whether its tiles need edges to be counted by, since a plain stretch of them has none.
    fn has_edges(&self) -> bool {
        false
    }

    /// Whether a wall is drawn between a cell and its neighbour.
    fn is_walled(&self, _cell: Cell, _neighbour: Cell) -> bool {
        false
    }

    /// Where the action is. The cursor goes there after a move.
    fn focus(&self) -> Option<Cell> {
        None
    }

    /// The cards beside the board, the most important first.
    fn cards(&self) -> Vec<Card> {
        Vec::new()
    }

    /// Cards that depend on where the cursor is. They stand above the others.
    fn cards_at(&self, _cursor: Option<Cell>) -> Vec<Card> {
        Vec::new()
    }

    /// The one of its cards that has clues which the board does not show, if there is one.
    fn notes(&self) -> Option<Card> {
        None
    }

    /// The animations that follow the last move.
    fn effects(&self) -> Vec<Effect> {
        Vec::new()
    }

    /// A heading of its own. `tick` counts the frames of its effects, for as long as they run.
    fn heading(&self, _tick: Option<usize>) -> Option<Heading> {
        None
    }

    /// What to draw in a position that has no board.
    fn poster(&self) -> Option<Box<dyn Poster + '_>> {
        None
    }

    /// The board that the last move has ended, to be shown before this position is.
    fn finished_board(&self) -> Option<(Frame, Box<dyn GameWidget>)> {
        None
    }
}

pub struct Heading {
    pub subtitle: String,
    pub score: Phrase,
}

/// Something that is drawn in place of a board.
pub trait Poster {
    /// Returns the place of each thing that can be chosen, with the cell that stands for it.
    fn draw(
        &self,
        area: Rect,
        buffer: &mut Buffer,
        cursor: Option<Cell>,
        theme: &Theme,
    ) -> Vec<(Rect, Cell)>;

    /// Whether it leaves half of the width for cards.
    fn shares_the_width(&self) -> bool;
}

/// A board of plain tiles.
pub struct TileGrid(pub Grid<Tile>);

impl GameWidget for TileGrid {
    fn tile(&self, cell: Cell) -> Tile {
        self.0[cell].clone()
    }
}
