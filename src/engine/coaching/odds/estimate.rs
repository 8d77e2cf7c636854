//! Estimated odds, by belief propagation: each clause raises the odds of its cells by as much
//! as its other cells are unlikely to meet it.

use super::Constraints;
use crate::engine::board::Grid;

const ROUNDS: usize = 40;
/// Keeps the products finite where a clause leaves a cell no choice.
const LARGEST_LIFT: f64 = 1e9;

pub fn chances(constraints: &Constraints) -> Grid<f64> {
    let size = constraints.open.size();
    let mut prior = constraints.prior_odds();
    let mut lifts: Vec<Vec<f64>> = constraints
        .clauses
        .iter()
        .map(|c| vec![1.0; c.len()])
        .collect();
    let mut log_lift = Grid::filled(size, 0.0_f64);
    let empty_chance =
        |prior: f64, log_lift: f64| 1.0 / (1.0 + prior * libm::exp(log_lift.min(200.0)));

    for _ in 0..ROUNDS {
        for (clause, lifts) in constraints.clauses.iter().zip(&mut lifts) {
            let without_own_lift = clause
                .iter()
                .zip(&*lifts)
                .map(|(&c, &l)| log_lift[c] - libm::log(l));
            let empty: Vec<f64> = without_own_lift
                .map(|log| empty_chance(prior, log))
                .collect();
            let all_empty: f64 = empty.iter().product();
            for ((&cell, lift), empty) in clause.iter().zip(lifts).zip(empty) {
                let wanted = 1.0 / (1.0 - all_empty / empty).max(1.0 / LARGEST_LIFT);
                // Going half way keeps clauses that overlap from chasing each other.
                let damped = (*lift * wanted).sqrt();
                log_lift[cell] += libm::log(damped / *lift);
                *lift = damped;
            }
        }
        let expected: f64 = constraints
            .open
            .marked()
            .map(|c| 1.0 - empty_chance(prior, log_lift[c]))
            .sum();
        prior = (prior * constraints.hidden as f64 / expected.max(1e-9)).clamp(1e-9, 1e9);
    }
    Grid::from_fn(size, |cell| {
        if constraints.open[cell] {
            1.0 - empty_chance(prior, log_lift[cell])
        } else {
            0.0
        }
    })
}
