//! Cells, directions and rectangles of values.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A place on a board, counted from the top left. Cells sort in reading order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub row: usize,
    pub col: usize,
}

impl Cell {
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Row distance plus column distance.
    pub fn steps_to(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// The direction in which another cell mostly lies. A tie goes to up or down.
    pub fn direction_to(self, other: Self) -> Direction {
        let is_vertical = self.row.abs_diff(other.row) >= self.col.abs_diff(other.col);
        if is_vertical && other.row < self.row {
            Direction::Up
        } else if is_vertical {
            Direction::Down
        } else if other.col < self.col {
            Direction::Left
        } else {
            Direction::Right
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Seeded games draw from this list, so its order is fixed.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    pub fn arrow(self) -> char {
        match self {
            Self::Up => '↑',
            Self::Right => '→',
            Self::Down => '↓',
            Self::Left => '←',
        }
    }
}

/// What a cell of a logic puzzle holds. These are also the words of the moves that say so.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Content {
    Piece,
    Empty,
}

impl Content {
    pub fn opposite(self) -> Self {
        match self {
            Self::Piece => Self::Empty,
            Self::Empty => Self::Piece,
        }
    }
}

/// A whole row or column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Row(usize),
    Col(usize),
}

impl Line {
    pub fn contains(self, cell: Cell) -> bool {
        self == Self::Row(cell.row) || self == Self::Col(cell.col)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const MIN_SIDE: usize = 2;
    pub const MAX_SIDE: usize = 99;

    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    pub fn is_on_the_edge(self, cell: Cell) -> bool {
        self.adjacent(cell).count() < Direction::ALL.len()
    }

    pub fn centre(self) -> Cell {
        Cell::new(self.rows / 2, self.cols / 2)
    }

    /// The cell at the bottom right.
    pub fn last(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    /// The cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    /// Every row, and then every column.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        let rows = (0..self.rows).map(Line::Row);
        rows.chain((0..self.cols).map(Line::Col))
    }

    /// The next cell in a direction, or `None` off the edge.
    pub fn step(self, Cell { row, col }: Cell, direction: Direction) -> Option<Cell> {
        let next = match direction {
            Direction::Up => Cell::new(row.checked_sub(1)?, col),
            Direction::Right => Cell::new(row, col + 1),
            Direction::Down => Cell::new(row + 1, col),
            Direction::Left => Cell::new(row, col.checked_sub(1)?),
        };
        self.contains(next).then_some(next)
    }

    /// Goes up to this many steps in a direction, stopping at the edge.
    pub fn slide(self, cell: Cell, direction: Direction, steps: usize) -> Cell {
        (0..steps).fold(cell, |cell, _| self.step(cell, direction).unwrap_or(cell))
    }

    /// The cells one step away: at most four.
    pub fn adjacent(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let step = move |direction| self.step(cell, direction);
        Direction::ALL.into_iter().filter_map(step)
    }

    /// The cells that touch this one, corners included: at most eight.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let near = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
        near(cell.row, self.rows)
            .flat_map(move |row| near(cell.col, self.cols).map(move |col| Cell::new(row, col)))
            .filter(move |&other| other != cell)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// One value for each cell of a board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; size.area()];
        Self { size, values }
    }

    /// Calls `value` for each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        let mut values = Vec::with_capacity(size.area());
        values.extend(size.cells().map(value));
        Self { size, values }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.cols)
    }

    /// A string for each row, with a character for each cell.
    pub fn to_lines(&self, letter: impl Fn(Cell) -> char) -> Vec<String> {
        let mut lines = vec![String::new(); self.size.rows];
        for cell in self.size.cells() {
            lines[cell.row].push(letter(cell));
        }
        lines
    }

    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| test(&self[cell]))
    }
}

impl Grid<bool> {
    /// A grid that is true on these cells, and false on the rest.
    pub fn marking(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut grid = Self::filled(size, false);
        for cell in cells {
            grid[cell] = true;
        }
        grid
    }

    pub fn marked(&self) -> impl Iterator<Item = Cell> {
        self.cells_where(|&marked| marked)
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
