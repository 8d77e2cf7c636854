//! Estimated odds, by belief propagation: each clause raises the odds of its cells by as much
//! as its other cells are unlikely to meet it.

use super::Constraints;
use crate::engine::board::{Cell, Grid};

const ROUNDS: usize = 40;
/// Keeps the products finite where a clause leaves a cell no choice.
const LARGEST_LIFT: f64 = 1e9;

pub fn chances(constraints: &Constraints) -> Grid<f64> {
    let size = constraints.open.size();
    let mut prior = constraints.prior_odds();
    // A lift is the factor by which one clause raises the odds of one of its cells.
    let no_lifts = |clause: &Vec<Cell>| vec![1.0; clause.len()];
    let mut lifts: Vec<Vec<f64>> = constraints.clauses.iter().map(no_lifts).collect();
    let mut log_lift = Grid::filled(size, 0.0_f64);
    let empty_chance =
        |prior: f64, log_lift: f64| 1.0 / (1.0 + prior * libm::exp(log_lift.min(200.0)));

    for _ in 0..ROUNDS {
        for (clause, lifts) in constraints.clauses.iter().zip(&mut lifts) {
            // Each cell's chance of being empty, leaving out this clause's own lift.
            let mut empty = Vec::with_capacity(clause.len());
            for (&cell, &lift) in clause.iter().zip(lifts.iter()) {
                empty.push(empty_chance(prior, log_lift[cell] - libm::log(lift)));
            }
            let all_empty: f64 = empty.iter().product();
            for ((&cell, lift), empty) in clause.iter().zip(lifts).zip(empty) {
                let wanted = 1.0 / (1.0 - all_empty / empty).max(1.0 / LARGEST_LIFT);
                // Going half way keeps clauses that overlap from chasing each other.
                let damped = (*lift * wanted).sqrt();
                log_lift[cell] += libm::log(damped / *lift);
                *lift = damped;
            }
        }
        // Adjust the prior, so that the chances add up to the number of things hidden.
        let filled_chance = |cell| 1.0 - empty_chance(prior, log_lift[cell]);
        let expected: f64 = constraints.open.marked().map(filled_chance).sum();
        prior = (prior * constraints.hidden as f64 / expected.max(1e-9)).clamp(1e-9, 1e9);
    }
    let mut chances = Grid::filled(size, 0.0);
    for cell in constraints.open.marked() {
        chances[cell] = 1.0 - empty_chance(prior, log_lift[cell]);
    }
    chances
}
