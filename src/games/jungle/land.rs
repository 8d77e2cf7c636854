//! Walking distances over land.

use std::collections::VecDeque;

use crate::engine::board::{Cell, Direction, Grid, Size};

/// Where every walk starts, and where a walk off the edge ends.
pub const CAMP: Cell = Cell::new(0, 0);

/// An animal is heard from this many walking steps away.
pub const EARSHOT: usize = 3;

/// Where a step ends, if no water is in the way.
pub fn after_step(size: Size, from: Cell, direction: Direction) -> Cell {
    size.step(from, direction).unwrap_or(CAMP)
}

/// `None` if no single step leads there.
pub fn step_between(size: Size, from: Cell, to: Cell) -> Option<Direction> {
    let leads_there = |&way: &Direction| after_step(size, from, way) == to;
    Direction::ALL.into_iter().find(leads_there)
}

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
