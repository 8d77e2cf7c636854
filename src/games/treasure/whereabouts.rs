//! The set of cells where a pirate may be.

use crate::engine::board::{Cell, Size};

/// Each row is a number with one bit a column, so a whole row takes a step with one shift.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Whereabouts {
    rows: Vec<u128>,
    all_columns: u128,
}

impl Whereabouts {
    pub fn new(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut rows = vec![0; size.rows];
        for cell in cells {
            rows[cell.row] |= 1 << cell.col;
        }
        let all_columns = (1 << size.cols) - 1;
        Self { rows, all_columns }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row] >> cell.col & 1 == 1
    }

    /// Follows a dig that captured nobody: no pirate stood on it, and none stepped there.
    pub fn step_avoiding(&mut self, dug: Cell) {
        self.remove(dug);
        self.rows = self.one_step_on().collect();
        self.remove(dug);
    }

    /// The cells where the next dig could meet a pirate.
    pub fn reach(&self) -> Self {
        let mut reach = self.clone();
        for (row, next) in reach.rows.iter_mut().zip(self.one_step_on()) {
            *row |= next;
        }
        reach
    }

    fn remove(&mut self, cell: Cell) {
        self.rows[cell.row] &= !(1 << cell.col);
    }

    fn one_step_on(&self) -> impl Iterator<Item = u128> {
        self.rows.iter().enumerate().map(|(index, row)| {
            let above = index.checked_sub(1).map_or(0, |above| self.rows[above]);
            let below = self.rows.get(index + 1).unwrap_or(&0);
            (above | below | row << 1 | row >> 1) & self.all_columns
        })
    }
}
