//! Where the tiles of a board go: how large they are, which are in view, and which was clicked.
//!
//! Heights are in pixels. A character is one pixel wide and two high.

use ratatui::layout::{Position, Rect};

use crate::engine::board::{Cell, Direction, Size};
use crate::graphics::areas::length;

/// A board that is too large for its window keeps this many cells in view past the cursor.
const LOOK_AHEAD: usize = 2;
/// How many cells one notch of the mouse wheel scrolls.
const WHEEL_STEP: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileSize {
    pub height: u16,
    pub width: u16,
    /// Whether a line may be spent on bringing the middle of each tile onto a whole line.
    pub is_centred: bool,
}

impl TileSize {
    /// The sizes without art, from the smallest up. Each is a whole number of lines high.
    pub const LETTERS: &[Self] = &[
        Self::new(3, 2),
        Self::new(4, 2),
        Self::new(5, 4),
        Self::new(6, 6),
        Self::new(7, 6),
        Self::new(9, 8),
        Self::new(11, 10),
    ];
    /// The sizes with art. Most widths are odd, so that one letter stands in the middle. Heights
    /// are even, or else the rows of letters would bunch in pairs.
    pub const PAINTED: &[Self] = &[
        Self::new(3, 2),
        Self::new(4, 2),
        Self {
            is_centred: false,
            ..Self::new(4, 4)
        },
        Self::new(5, 4),
        Self::new(6, 6),
        Self::new(7, 6),
        Self::new(9, 8),
        Self::new(11, 10),
        Self::new(13, 12),
        Self::new(15, 14),
    ];
    /// For a board that has to scroll. It has room for three letters and a gap.
    pub const SCROLLING: Self = Self::new(4, 2);

    pub const fn new(width: u16, height: u16) -> Self {
        Self {
            height,
            width,
            is_centred: true,
        }
    }
}

/// What a board remembers from one frame to the next.
#[derive(Debug, Clone, Copy, Default)]
pub struct BoardState {
    /// The top left cell in view.
    first: Cell,
    /// The cell that the view last followed.
    followed: Option<Cell>,
    /// How the board was last drawn.
    drawn: Option<Geometry>,
}

/// Where a board's tiles are on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    pub tile: TileSize,
    /// The screen area of the tiles.
    pub area: Rect,
    /// The pixels above the first row: 1 if that brings the middle of each tile onto a whole line.
    pub offset: u16,
    pub board: Size,
    /// The top left cell in view.
    pub first: Cell,
    pub in_view: Size,
}

impl Geometry {
    /// The cells in view.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, col } = self.first;
        let shift = move |cell: Cell| Cell::new(row + cell.row, col + cell.col);
        self.in_view.cells().map(shift)
    }

    /// The bottom right cell in view.
    pub fn last(self) -> Cell {
        let Cell { row, col } = self.first;
        Cell::new(row + self.in_view.rows - 1, col + self.in_view.cols - 1)
    }

    pub fn shows(self, cell: Cell) -> bool {
        (self.first.row..=self.last().row).contains(&cell.row)
            && (self.first.col..=self.last().col).contains(&cell.col)
    }

    /// The pixels of a cell that is in view, counted from the top left of the area.
    pub fn pixels_of(self, cell: Cell) -> Rect {
        let x = length(cell.col - self.first.col) * self.tile.width;
        let y = length(cell.row - self.first.row) * self.tile.height + self.offset;
        Rect::new(x, y, self.tile.width, self.tile.height)
    }

    /// The line of characters through the middle of a cell that is in view.
    pub fn middle_of(self, cell: Cell) -> Rect {
        let pixels = self.pixels_of(cell);
        // Both pixels of the line must be inside the tile.
        let line = ((pixels.y + (pixels.height - 1) / 2) / 2).max(pixels.y.div_ceil(2));
        Rect::new(self.area.x + pixels.x, self.area.y + line, pixels.width, 1)
    }

    fn cell_at(self, position: Position) -> Option<Cell> {
        if !self.area.contains(position) {
            return None;
        }
        let pixel_row = (2 * (position.y - self.area.y) + 1).saturating_sub(self.offset);
        let row = self.first.row + usize::from(pixel_row / self.tile.height);
        let col = self.first.col + usize::from((position.x - self.area.x) / self.tile.width);
        Some(Cell::new(row.min(self.last().row), col))
    }

    /// How many rows or columns are out of view in each direction.
    pub fn hidden(self) -> [(Direction, usize); 4] {
        [
            (Direction::Up, self.first.row),
            (Direction::Down, self.board.last().row - self.last().row),
            (Direction::Left, self.first.col),
            (Direction::Right, self.board.last().col - self.last().col),
        ]
    }
}

impl BoardState {
    /// The first cell in view, after scrolling as little as it takes to follow the focus.
    pub fn scroll_to(&mut self, focus: Cell, in_view: Size, board: Size) -> Cell {
        let was_resized = self.drawn.is_none_or(|drawn| drawn.in_view != in_view);
        if was_resized || self.followed != Some(focus) {
            self.first.row = following(self.first.row, focus.row, in_view.rows);
            self.first.col = following(self.first.col, focus.col, in_view.cols);
            self.followed = Some(focus);
        }
        self.first.row = self.first.row.min(board.rows - in_view.rows);
        self.first.col = self.first.col.min(board.cols - in_view.cols);
        self.first
    }

    pub fn remember(&mut self, geometry: Option<Geometry>) {
        self.drawn = geometry;
    }

    /// Whether some of the board is out of view.
    pub fn is_partial(&self) -> bool {
        self.drawn.is_some_and(|drawn| drawn.in_view != drawn.board)
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.drawn?.cell_at(position)
    }

    /// Where the middle of a cell is on the screen, if it is in view.
    pub fn position_of(&self, cell: Cell) -> Option<Position> {
        let drawn = self.drawn.filter(|drawn| drawn.shows(cell))?;
        let line = drawn.middle_of(cell);
        Some(Position::new(line.x + (line.width - 1) / 2, line.y))
    }

    /// Scrolls by one notch of the wheel.
    pub fn scroll(&mut self, direction: Direction) {
        let Some(Geometry { board, in_view, .. }) = self.drawn else {
            return;
        };
        // These are the cells that can be at the top left of the view.
        let corners = Size::new(board.rows - in_view.rows + 1, board.cols - in_view.cols + 1);
        self.first = corners.slide(self.first, direction, WHEEL_STEP);
    }

    /// After a scroll, the nearest cell to this one that is in view. The cursor can move there
    /// without pulling the view back.
    pub fn confine(&mut self, cell: Cell) -> Cell {
        let Some(drawn) = self.drawn else { return cell };
        let first = self.first;
        let last = Geometry { first, ..drawn }.last();
        let row = cell.row.clamp(first.row, last.row);
        let nearest = Cell::new(row, cell.col.clamp(first.col, last.col));
        self.followed = Some(nearest);
        nearest
    }
}

/// The first row or column in view, moved just enough to show the focus and a little past it.
fn following(first: usize, focus: usize, in_view: usize) -> usize {
    let ahead = LOOK_AHEAD.min((in_view - 1) / 2);
    let earliest = (focus + ahead + 1).saturating_sub(in_view);
    first.clamp(earliest, focus.saturating_sub(ahead))
}
