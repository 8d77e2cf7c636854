//! The exact chance of meeting a pirate on each cell.
//!
//! Pirates move independently, so each has his own spread of chances. It takes one step with
//! every dig, knowing that the dig captured nobody, and a sighting resets it.

use super::rules::{Gait, SAFE_START, View};
use crate::engine::board::{Cell, Grid, Size};

/// Keeps the pirates' chances from one hint to the next, so that old digs are not gone over again.
#[derive(Debug, Clone, Default)]
pub struct PirateTracker {
    digs_followed: usize,
    spreads: Vec<Spread>,
}

/// Where some pirates may be. Pirates who have never been seen share one spread.
#[derive(Debug, Clone)]
struct Spread {
    chances: Grid<f64>,
    pirates: usize,
}

impl PirateTracker {
    /// For each undug cell, the chance that a pirate stands on it or steps there if it is dug.
    pub fn risk(&mut self, view: &View) -> Grid<f64> {
        let size = view.size();
        // The chance that a random step from each cell takes any one way.
        let per_exit = Grid::from_fn(size, |cell| 1.0 / size.adjacent(cell).count() as f64);
        self.follow(view, &per_exit);

        // A hunter beside the dig has only one step that brings him closer.
        let onto_dig = |from: Cell| match view.crew.gait {
            Gait::Wander => per_exit[from],
            Gait::Hunt => 0.5 * per_exit[from] + 0.5,
        };
        let mut risk = Grid::filled(size, 0.0);
        for Spread { chances, pirates } in &self.spreads {
            for cell in view.undug() {
                let arrives: f64 = size.adjacent(cell).map(|c| chances[c] * onto_dig(c)).sum();
                let meets = (chances[cell] + arrives).min(1.0);
                (0..*pirates).for_each(|_| risk[cell] += (1.0 - risk[cell]) * meets);
            }
        }
        risk
    }

    /// Brings the spreads up to date with the digs made since the last call.
    fn follow(&mut self, view: &View, per_exit: &Grid<f64>) {
        let size = view.size();
        match (view.last_sighting(), view.log.first()) {
            (Some((digs, cells)), _) if digs >= self.digs_followed => {
                let on = |pirate: Cell| Spread::over(size, |cell| cell == pirate, 1);
                self.spreads = cells.iter().copied().map(on).collect();
                self.digs_followed = digs;
            }
            (None, Some(first)) if self.digs_followed == 0 => {
                let is_far = |cell: Cell| cell.steps_to(first.cell) >= SAFE_START;
                self.spreads = vec![Spread::over(size, is_far, view.crew.pirates)];
            }
            _ => {}
        }
        for dig in view.log.iter().skip(self.digs_followed) {
            for spread in &mut self.spreads {
                spread.step(dig.cell, view.crew.gait, per_exit);
            }
        }
        self.digs_followed = view.log.len();
    }
}

impl Spread {
    fn over(size: Size, is_possible: impl Fn(Cell) -> bool, pirates: usize) -> Self {
        let mut chances = Grid::from_fn(size, |cell| f64::from(is_possible(cell)));
        normalise(&mut chances);
        Self { chances, pirates }
    }

    fn step(&mut self, dug: Cell, gait: Gait, per_exit: &Grid<f64>) {
        self.chances[dug] = 0.0;
        let mut next = wander(&self.chances, per_exit);
        if gait == Gait::Hunt {
            // Adding the two equally likely ways to move is averaging them, once normalised.
            hunt(&self.chances, dug, &mut next);
        }
        next[dug] = 0.0;
        normalise(&mut next);
        self.chances = next;
    }
}

/// The chances after one random step. It works on whole rows for speed, because a large board may
/// have thousands of digs to catch up on.
fn wander(chances: &Grid<f64>, per_exit: &Grid<f64>) -> Grid<f64> {
    let add = |to: &mut [f64], from: &[f64]| to.iter_mut().zip(from).for_each(|(to, p)| *to += p);
    let pairs = chances.values().iter().zip(per_exit.values());
    let leaving: Vec<f64> = pairs.map(|(chance, share)| chance * share).collect();
    let cols = chances.size().cols;
    let mut next = Grid::filled(chances.size(), 0.0);
    add(&mut next.values_mut()[cols..], &leaving);
    add(next.values_mut(), &leaving[cols..]);
    for (row, leaving) in next.values_mut().chunks_mut(cols).zip(leaving.chunks(cols)) {
        add(&mut row[1..], leaving);
        add(row, &leaving[1..]);
    }
    next
}

/// Adds to `next` the chances after one step toward the dig.
fn hunt(chances: &Grid<f64>, dug: Cell, next: &mut Grid<f64>) {
    for here in chances.cells_where(|&chance| chance > 0.0) {
        let steps = chances.size().adjacent(here);
        let closer = steps.filter(|cell| cell.steps_to(dug) < here.steps_to(dug));
        let share = chances[here] / closer.clone().count() as f64;
        closer.for_each(|cell| next[cell] += share);
    }
}

/// Scales the chances so that they add up to 1.
fn normalise(chances: &mut Grid<f64>) {
    let scale = 1.0 / chances.values().iter().sum::<f64>().max(f64::MIN_POSITIVE);
    for chance in chances.values_mut() {
        *chance *= scale;
    }
}
