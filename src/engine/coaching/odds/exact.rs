//! Exact odds. Clauses that share no cell are counted apart, and tied together only by the
//! number of things that they use between them.

use std::collections::VecDeque;

use super::Constraints;
use super::sweep::{CountingBudget, Sweep, add_scaled, dot, rescale, trusted};
use crate::engine::board::{Cell, Grid};

/// `None` if counting would take too long or too much memory.
pub fn chances(constraints: &Constraints) -> Option<Grid<f64>> {
    let mut budget = CountingBudget {
        states: 200_000,
        weights: 4_000_000,
    };
    let mut clauses_of = Grid::filled(constraints.open.size(), Vec::new());
    for (number, clause) in constraints.clauses.iter().enumerate() {
        for &cell in clause {
            clauses_of[cell].push(number);
        }
    }
    let tilt = constraints.prior_odds();
    let mut sweeps = Vec::new();
    for cells in &linked_groups(constraints, &clauses_of) {
        let sweep = Sweep::forward(cells, constraints.hidden, tilt, &mut budget)?;
        sweeps.push(sweep);
    }
    // The free cells are the open ones that are in no clause.
    let mut free: Vec<Cell> = constraints.open.marked().collect();
    free.retain(|&cell| clauses_of[cell].is_empty());

    // used[i][n]: the weight of the groups before i holding n things between them.
    let mut used = vec![vec![1.0]];
    for sweep in &sweeps {
        let combined = convolve(used.last()?, &sweep.totals, constraints.hidden);
        budget.weights = budget.weights.checked_sub(combined.len())?;
        used.push(combined);
    }

    // rest[n]: the weight of everything after a group, once n things are used.
    let all_groups = used.pop()?;
    let mut rest = free_weights(free.len(), constraints.hidden, all_groups.len(), tilt);
    let left_over = |n: usize| all_groups[n] * rest[n] * (constraints.hidden - n) as f64;
    let mean_free = (0..rest.len()).map(left_over).sum::<f64>() / trusted(dot(&all_groups, &rest))?;
    let mut chances = Grid::filled(constraints.open.size(), 0.0);
    for &cell in &free {
        chances[cell] = (mean_free / free.len() as f64).min(1.0);
    }

    for (sweep, before) in sweeps.iter().zip(&used).rev() {
        let outside = (0..sweep.totals.len()).map(|n| dot(before, &rest[n..]));
        for (cell, chance) in sweep.backward(outside.collect())? {
            chances[cell] = chance;
        }
        let with_this_group = (0..before.len()).map(|n| dot(&sweep.totals, &rest[n..]));
        rest = with_this_group.collect();
        rescale(std::slice::from_mut(&mut rest));
    }
    Some(chances)
}

/// Joins clauses that share a cell into groups, and lists each group's cells with their clauses.
/// Cells of one clause come close together, which keeps the sweep small.
fn linked_groups<'a>(
    constraints: &Constraints,
    clauses_of: &'a Grid<Vec<usize>>,
) -> Vec<Vec<(Cell, &'a [usize])>> {
    let mut listed = Grid::filled(constraints.open.size(), false);
    let mut groups = Vec::new();
    for first in clauses_of.cells_where(|clauses| !clauses.is_empty()) {
        if listed[first] {
            continue;
        }
        let mut group = Vec::new();
        let mut waiting = VecDeque::from_iter(&clauses_of[first]);
        while let Some(&clause) = waiting.pop_front() {
            for &cell in &constraints.clauses[clause] {
                if !std::mem::replace(&mut listed[cell], true) {
                    group.push((cell, clauses_of[cell].as_slice()));
                    waiting.extend(clauses_of[cell].iter().filter(|&&other| other != clause));
                }
            }
        }
        groups.push(group);
    }
    groups
}

/// Combines two lists of weights by number of things into one, for totals of up to `most`.
fn convolve(a: &[f64], b: &[f64], most: usize) -> Vec<f64> {
    let mut sum = vec![0.0; (a.len() + b.len() - 1).min(most + 1)];
    for (shift, &factor) in b.iter().enumerate() {
        add_scaled(&mut sum[shift..], a, factor);
    }
    rescale(std::slice::from_mut(&mut sum));
    sum
}

/// For each number of things used by clauses, the ways to put the rest on the free cells.
fn free_weights(free: usize, hidden: usize, length: usize, tilt: f64) -> Vec<f64> {
    let mut logs = vec![0.0];
    for n in 1..=hidden.min(free) {
        logs.push(logs[n - 1] + libm::log((free - n + 1) as f64 / n as f64 * tilt));
    }
    let log = |used: usize| logs.get(hidden - used).copied();
    let largest = (0..length).filter_map(log).fold(f64::MIN, f64::max);
    (0..length)
        .map(|used| log(used).map_or(0.0, |log| libm::exp(log - largest)))
        .collect()
}
