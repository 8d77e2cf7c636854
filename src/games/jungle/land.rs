//! Walking distances over land.

use std::collections::VecDeque;

use crate::engine::board::{Cell, Grid};

/// Where every walk starts, and where a walk off the edge ends.
pub const CAMP: Cell = Cell::new(0, 0);

/// An animal is heard from this many walking steps away.
pub const EARSHOT: usize = 3;

/// Every cell that can be walked to, nearest first, with its distance.
pub fn outward(land: &Grid<bool>, start: Cell) -> impl Iterator<Item = (Cell, usize)> {
    let mut unreached = land.clone();
    unreached[start] = false;
    let mut waiting = VecDeque::from([(start, 0)]);
    std::iter::from_fn(move || {
        let (cell, steps) = waiting.pop_front()?;
        for next in land.size().adjacent(cell) {
            if std::mem::take(&mut unreached[next]) {
                waiting.push_back((next, steps + 1));
            }
        }
        Some((cell, steps))
    })
}

/// The cells within earshot, nearest first, with their distances.
pub fn earshot(land: &Grid<bool>, listener: Cell) -> impl Iterator<Item = (Cell, usize)> {
    outward(land, listener).take_while(|&(_, steps)| steps <= EARSHOT)
}
