//! A set of cells of a small board, as bits. The generator compares millions of them.

use crate::engine::board::Cell;

/// Every row has this many bits, whatever the board's width.
const STRIDE: usize = 16;
const WORD: usize = u64::BITS as usize;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet([u64; 4]);

impl CellSet {
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::default();
        for cell in cells {
            let bit = cell.row * STRIDE + cell.col;
            set.0[bit / WORD] |= 1 << (bit % WORD);
        }
        set
    }

    pub fn and(self, other: Self) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([a & e, b & f, c & g, d & h])
    }

    pub fn or(self, other: Self) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([a | e, b | f, c | g, d | h])
    }

    pub fn without(self, other: Self) -> Self {
        let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
        Self([a & !e, b & !f, c & !g, d & !h])
    }

    /// Whether the two sets share a cell.
    pub fn meets(self, other: Self) -> bool {
        self.and(other) != Self::default()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::of([cell]))
    }

    pub fn count(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The cells of the set, in reading order.
    pub fn cells(self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = place * WORD + word.trailing_zeros() as usize;
                cells.push(Cell::new(bit / STRIDE, bit % STRIDE));
                word &= word - 1;
            }
        }
        cells
    }
}
