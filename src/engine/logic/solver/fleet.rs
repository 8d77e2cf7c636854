//! A fleet of straight ships: where each could lie, and which of them the marks show.

use std::sync::Arc;

use super::Marks;
use crate::engine::board::{Cell, Line, Size};
use crate::engine::logic::CellSet;

#[derive(Debug, Clone)]
pub struct Fleet {
    /// The longest first.
    lengths: Vec<usize>,
    /// For each length, every place on the board. Empty for a length that no ship has.
    berths: Arc<[Vec<Berth>]>,
    board: CellSet,
}

/// A place where a ship could lie.
#[derive(Debug, Clone, Copy)]
pub struct Berth {
    pub cells: CellSet,
    /// The cells that touch it, which would be water.
    pub halo: CellSet,
    /// The row or column that it lies along.
    pub line: Line,
}

/// Pieces that are joined side by side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hull {
    pub cells: CellSet,
    /// The open cells where it could still grow.
    pub open_ends: CellSet,
}

impl Hull {
    pub fn is_closed(&self) -> bool {
        self.open_ends.is_empty()
    }
}

impl Berth {
    /// The ship and the water round it.
    pub fn marks(&self) -> Marks {
        Marks::new(self.cells, self.halo)
    }

    #[inline(always)]
    pub fn fits(&self, marks: Marks) -> bool {
        !self.cells.meets(marks.empties) && !self.halo.meets(marks.pieces)
    }
}

impl Fleet {
    pub fn new(size: Size, lengths: &[usize]) -> Self {
        let mut lengths = lengths.to_vec();
        lengths.sort_by(|a, b| b.cmp(a));
        let longest = lengths.first().copied().unwrap_or(0);
        let berths = (0..=longest).map(|length| {
            if lengths.contains(&length) {
                berths_of(size, length)
            } else {
                Vec::new()
            }
        });
        Self {
            berths: berths.collect(),
            lengths,
            board: CellSet::whole(size),
        }
    }

    /// How many points of the grid some ships have as corners. Ships that do not touch share none.
    pub fn corner_points(lengths: &[usize]) -> usize {
        lengths.iter().map(|length| 2 * length + 2).sum()
    }

    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    pub fn berths(&self, length: usize) -> &[Berth] {
        self.berths.get(length).map_or(&[], Vec::as_slice)
    }

    pub fn hulls(&self, marks: Marks) -> Vec<Hull> {
        let open = self.board.without(marks.cells());
        let (mut hulls, mut rest) = (Vec::new(), marks.pieces);
        while let Some(start) = rest.first() {
            let cells = rest.joined_to(start);
            let ends = if cells.left_and_right().meets(cells) {
                cells.left_and_right()
            } else if cells.above_and_below().meets(cells) {
                cells.above_and_below()
            } else {
                cells.sides()
            };
            hulls.push(Hull {
                cells,
                open_ends: ends.and(open),
            });
            rest = rest.without(cells);
        }
        hulls
    }

    /// The lengths that no closed hull accounts for, the longest first.
    pub fn left(&self, hulls: &[Hull]) -> Vec<usize> {
        let mut left = self.lengths.clone();
        for hull in hulls.iter().filter(|hull| hull.is_closed()) {
            if let Some(place) = left.iter().position(|&length| length == hull.cells.count()) {
                left.remove(place);
            }
        }
        left
    }
}

fn berths_of(size: Size, length: usize) -> Vec<Berth> {
    let board = CellSet::whole(size);
    let mut berths = Vec::new();
    let mut add = |cells: CellSet, line| {
        let halo = cells.around().and(board).without(cells);
        berths.push(Berth { cells, halo, line });
    };
    for Cell { row, col } in size.cells() {
        if col + length <= size.cols {
            add(
                CellSet::of((col..col + length).map(|col| Cell::new(row, col))),
                Line::Row(row),
            );
        }
        if length > 1 && row + length <= size.rows {
            add(
                CellSet::of((row..row + length).map(|row| Cell::new(row, col))),
                Line::Col(col),
            );
        }
    }
    berths
}
