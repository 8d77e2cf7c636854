//! Counts the arrangements of one group of linked clauses, a cell at a time.
//!
//! After each cell, all that matters about an arrangement so far is which clauses it has
//! started but not yet met, and how many things it has used. So arrangements are merged into
//! states, each with a weight for every number of things used.

use std::collections::BTreeMap;

use crate::engine::board::Cell;

/// Clauses as bits. A bit is reused once its clause has been passed.
type Clauses = u64;

/// How much counting may still be done before the puzzle is left to an estimate.
pub struct CountingBudget {
    pub states: usize,
    pub weights: usize,
}

pub struct Sweep {
    steps: Vec<SweepStep>,
    /// The weight of the whole group for each number of things in it.
    pub totals: Vec<f64>,
    /// The weight of placing a thing. It keeps the numbers in range, and cancels out.
    tilt: f64,
}

/// The states just before a cell is decided.
struct SweepStep {
    cell: Cell,
    weights: Vec<Vec<f64>>,
    /// For each state, the state that follows if the cell is empty, and if it holds a thing.
    next: Vec<[Option<usize>; 2]>,
}

/// The clauses that start at, include and end at one cell.
#[derive(Default, Clone, Copy)]
struct Roles {
    starts: Clauses,
    includes: Clauses,
    ends: Clauses,
}

impl Sweep {
    /// `cells` gives the order of the sweep, and each cell's clauses by number.
    pub fn forward(
        cells: &[(Cell, &[usize])],
        hidden: usize,
        tilt: f64,
        budget: &mut CountingBudget,
    ) -> Option<Self> {
        let mut steps = Vec::new();
        let mut states: Vec<Clauses> = vec![0];
        let mut weights = vec![vec![1.0]];
        for (done, (&(cell, _), roles)) in cells.iter().zip(roles(cells)?).enumerate() {
            let width = (done + 1).min(hidden) + 1;
            // Where each new state is in `new_states`.
            let mut places = BTreeMap::new();
            let (mut new_states, mut new_weights, mut next) = (vec![], vec![], vec![]);
            for (&state, old) in states.iter().zip(&weights) {
                let unmet = state | roles.starts;
                let has_one_to_spare = old.iter().take(hidden).any(|&weight| weight > 0.0);
                let mut go_to = |state: Clauses, used: usize, factor: f64| {
                    let place = *places.entry(state).or_insert_with(|| {
                        new_states.push(state);
                        new_weights.push(vec![0.0; width]);
                        new_states.len() - 1
                    });
                    add_scaled(&mut new_weights[place][used..], old, factor);
                    place
                };
                // The cell cannot be empty if it is the last chance for an unmet clause.
                let if_empty = (unmet & roles.ends == 0).then(|| go_to(unmet, 0, 1.0));
                let if_filled = has_one_to_spare.then(|| go_to(unmet & !roles.includes, 1, tilt));
                next.push([if_empty, if_filled]);
            }
            budget.states = budget.states.checked_sub(new_states.len())?;
            budget.weights = budget.weights.checked_sub(new_states.len() * width)?;
            rescale(&mut new_weights);
            steps.push(SweepStep {
                cell,
                weights,
                next,
            });
            (states, weights) = (new_states, new_weights);
        }
        Some(Self {
            steps,
            totals: weights.pop()?,
            tilt,
        })
    }

    /// Each cell's chance, given how the rest of the board weighs each number of things here.
    pub fn backward(&self, outside: Vec<f64>) -> Option<Vec<(Cell, f64)>> {
        let mut chances = Vec::new();
        let mut after = vec![outside];
        for step in self.steps.iter().rev() {
            let mut shares = [0.0; 2];
            let mut before = Vec::new();
            for (weights, next) in step.weights.iter().zip(&step.next) {
                let mut onward = vec![0.0; weights.len()];
                for (used, factor) in [(0, 1.0), (1, self.tilt)] {
                    if let Some(state) = next[used] {
                        shares[used] += factor * dot(weights, &after[state][used..]);
                        add_scaled(&mut onward, &after[state][used..], factor);
                    }
                }
                before.push(onward);
            }
            chances.push((step.cell, shares[1] / trusted(shares[0] + shares[1])?));
            rescale(&mut before);
            after = before;
        }
        Some(chances)
    }
}

/// Gives each clause a bit, and each cell its roles. `None` if over 64 clauses overlap at once.
fn roles(cells: &[(Cell, &[usize])]) -> Option<Vec<Roles>> {
    let mut last_place = BTreeMap::new();
    for (place, (_, clauses)) in cells.iter().enumerate() {
        last_place.extend(clauses.iter().map(|&clause| (clause, place)));
    }
    let mut bits: BTreeMap<usize, Clauses> = BTreeMap::new();
    let mut in_use: Clauses = 0;
    let mut all = Vec::new();
    for (place, (_, clauses)) in cells.iter().enumerate() {
        let mut roles = Roles::default();
        for clause in *clauses {
            let bit = match bits.get(clause) {
                Some(&bit) => bit,
                None => Clauses::checked_shl(1, in_use.trailing_ones())?,
            };
            roles.starts |= bit & !in_use;
            roles.includes |= bit;
            if last_place.get(clause) == Some(&place) {
                roles.ends |= bit;
            }
            in_use |= bit;
            bits.insert(*clause, bit);
        }
        in_use &= !roles.ends;
        all.push(roles);
    }
    Some(all)
}

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

pub fn add_scaled(sum: &mut [f64], part: &[f64], factor: f64) {
    for (sum, part) in sum.iter_mut().zip(part) {
        *sum += part * factor;
    }
}

/// Only ratios matter, so weights are kept near 1 where true counts would overflow.
pub fn rescale(weights: &mut [Vec<f64>]) {
    let all = weights.iter().flatten().copied();
    let largest = all.fold(f64::MIN_POSITIVE, f64::max);
    for weight in weights.iter_mut().flatten() {
        *weight /= largest;
    }
}

/// `None` for a total so small that it has lost precision, and so must not be called exact.
pub fn trusted(total: f64) -> Option<f64> {
    (total > 1e-250).then_some(total)
}
