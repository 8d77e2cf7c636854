//! A set of cells of a small board, as bits. The generators compare millions of them, and seeds
//! depend on the order in which a set gives its cells.
//!
//! The smallest methods are always inlined, so that dealing is quick without optimisation too.

use crate::engine::board::{Cell, Line, Size};

/// Every row has this many bits, whatever the board's width.
const STRIDE: usize = 16;
const HALF: usize = u128::BITS as usize;
/// The first and the last bit of every row.
const LEFT_EDGE: u128 = 0x0001_0001_0001_0001_0001_0001_0001_0001;
const RIGHT_EDGE: u128 = LEFT_EDGE << (STRIDE - 1);

/// The upper eight rows, and the lower eight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct CellSet(u128, u128);

impl CellSet {
    /// The most rows or columns that a set has room for.
    pub const LARGEST_SIDE: usize = STRIDE;
    pub const NONE: Self = Self(0, 0);

    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        let bit = cell.row * STRIDE + cell.col;
        if bit < HALF {
            Self(1 << bit, 0)
        } else {
            Self(0, 1 << (bit - HALF))
        }
    }

    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self::union(cells.into_iter().map(Self::only))
    }

    pub fn union(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::NONE, Self::or)
    }

    pub fn whole(size: Size) -> Self {
        Self::union((0..size.rows).map(|row| Self::line(size, Line::Row(row))))
    }

    pub fn line(size: Size, line: Line) -> Self {
        match line {
            Line::Row(row) => {
                // The first cell's bit, spread over the row.
                let Self(upper, lower) = Self::only(Cell::new(row, 0));
                let row_of_bits = (1 << size.cols) - 1;
                Self(upper * row_of_bits, lower * row_of_bits)
            }
            Line::Col(col) => Self::of((0..size.rows).map(|row| Cell::new(row, col))),
        }
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0, self.1 & !other.1)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    /// Whether the two sets share a cell.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (self.0 & other.0) | (self.1 & other.1) != 0
    }

    /// Whether every cell of the other set is in this one.
    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        (other.0 & !self.0) | (other.1 & !self.1) == 0
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        // Most sets are small, and not every processor can count bits in one step.
        let ones = |half: u128| if half == 0 { 0 } else { half.count_ones() };
        (ones(self.0) + ones(self.1)) as usize
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        let bit = match self {
            Self(0, 0) => return None,
            Self(0, lower) => HALF + lower.trailing_zeros() as usize,
            Self(upper, _) => upper.trailing_zeros() as usize,
        };
        Some(Cell::new(bit / STRIDE, bit % STRIDE))
    }

    /// The cells of the set, in reading order.
    pub fn cells(mut self) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(self.count());
        while let Some(cell) = self.first() {
            cells.push(cell);
            self = self.without(Self::only(cell));
        }
        cells
    }

    /// A set for each of its cells, in reading order.
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = match self {
                Self(0, 0) => return None,
                Self(0, lower) => Self(0, lower & lower.wrapping_neg()),
                Self(upper, _) => Self(upper & upper.wrapping_neg(), 0),
            };
            self = self.without(first);
            Some(first)
        })
    }

    /// Whether it is just one cell.
    pub fn is_single(self) -> bool {
        self.singles().next() == Some(self)
    }

    /// The cells directly left or right of any of these. Like the next three, it knows no board, so
    /// it may reach past a board's right or bottom edge.
    #[inline(always)]
    pub fn left_and_right(self) -> Self {
        Self(
            (self.0 & !LEFT_EDGE) >> 1 | (self.0 & !RIGHT_EDGE) << 1,
            (self.1 & !LEFT_EDGE) >> 1 | (self.1 & !RIGHT_EDGE) << 1,
        )
    }

    #[inline(always)]
    pub fn above_and_below(self) -> Self {
        Self(
            self.0 >> STRIDE | self.0 << STRIDE | self.1 << (HALF - STRIDE),
            self.1 >> STRIDE | self.1 << STRIDE | self.0 >> (HALF - STRIDE),
        )
    }

    pub fn sides(self) -> Self {
        self.left_and_right().or(self.above_and_below())
    }

    pub fn corners(self) -> Self {
        self.left_and_right().above_and_below()
    }

    /// The cells that touch one of these, at a side or a corner.
    #[inline(always)]
    pub fn around(self) -> Self {
        let beside = self.left_and_right();
        beside.or(beside.or(self).above_and_below())
    }

    /// Whether some two of its cells do not touch. If they all do, they fit in a block of 2×2.
    pub fn is_spread(self) -> bool {
        let Some(Cell { row, .. }) = self.first() else {
            return false;
        };
        let bits = |row: usize| match row * STRIDE {
            bit @ ..HALF => (self.0 >> bit) as u16,
            bit => self.1.checked_shr((bit - HALF) as u32).unwrap_or(0) as u16,
        };
        let cols = bits(row) | bits(row + 1);
        cols >> cols.trailing_zeros() > 0b11 || self.last_row() > row + 1
    }

    fn last_row(self) -> usize {
        let bit = match self.1 {
            0 => self.0.ilog2() as usize,
            lower => HALF + lower.ilog2() as usize,
        };
        bit / STRIDE
    }

    /// How many points of the grid are a corner of one of these cells.
    pub fn corner_points(self) -> usize {
        let (mut points, mut above) = (0, 0_u32);
        for half in [self.0, self.1] {
            for row in 0..HALF / STRIDE {
                let own = u32::from((half >> (row * STRIDE)) as u16);
                points += ((own | above) << 1 | own | above).count_ones();
                above = own;
            }
        }
        (points + (above << 1 | above).count_ones()) as usize
    }

    /// The cells of this set that are joined to `start`, side by side.
    pub fn joined_to(self, start: Cell) -> Self {
        let mut joined = Self::only(start);
        loop {
            let next = joined.sides().and(self).without(joined);
            if next.is_empty() {
                return joined;
            }
            joined = joined.or(next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_those_of_the_largest_board() {
        let size = Size::new(CellSet::LARGEST_SIDE, CellSet::LARGEST_SIDE);
        for cell in size.cells() {
            let only = CellSet::only(cell);
            assert_eq!(only.cells(), [cell]);
            assert_eq!(only.corner_points(), 4);
            assert_eq!(only.sides(), CellSet::of(size.adjacent(cell)));
            assert_eq!(only.around(), CellSet::of(size.around(cell)));
            for other in size.cells().map(CellSet::only) {
                let is_apart = !only.around().or(only).meets(other);
                assert_eq!(only.or(other).is_spread(), is_apart);
            }
        }
    }
}
