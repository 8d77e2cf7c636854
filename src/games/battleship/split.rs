//! How a shot would divide the possibilities that remain.

use super::rules::Reading;
use crate::engine::board::Size;
use crate::engine::coaching::entropy;

/// What a hit is worth, in bits. With 6, hints sink every possible fleet within its limit.
pub const HIT: f64 = 6.0;

/// Counts possibilities by the reading that each would give.
pub struct Tally {
    size: Size,
    counts: Vec<usize>,
    used: Vec<usize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Split {
    pub hit: f64,
    pub bits: f64,
    /// The most possibilities that a miss could leave.
    pub worst: usize,
    /// The possibilities that the shot leaves on average.
    pub mean: f64,
}

impl Tally {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            counts: vec![0; size.area() + 1],
            used: Vec::new(),
        }
    }

    pub fn split(&mut self, readings: impl Iterator<Item = Reading>) -> Split {
        for reading in readings {
            let slot = match reading {
                Reading::Hit => 0,
                Reading::Miss => 1,
                Reading::Trend(trend) => 1 + trend as usize,
                Reading::Steps(steps) => steps,
                Reading::Off { rows, cols } => rows * self.size.cols + cols,
            };
            if self.counts[slot] == 0 {
                self.used.push(slot);
            }
            self.counts[slot] += 1;
        }
        let groups = || self.used.iter().map(|&slot| self.counts[slot]);
        let misses = || {
            self.used
                .iter()
                .filter(|&&slot| slot != 0)
                .map(|&slot| self.counts[slot])
        };
        let total = groups().sum::<usize>().max(1) as f64;
        let split = Split {
            hit: self.counts[0] as f64 / total,
            bits: entropy(groups().map(|count| count as f64 / total)),
            worst: misses().max().unwrap_or(0),
            mean: misses().map(|count| (count as f64).powi(2)).sum::<f64>() / total,
        };
        self.used.drain(..).for_each(|slot| self.counts[slot] = 0);
        split
    }
}

impl Split {
    pub fn merit(self) -> f64 {
        self.bits + HIT * self.hit
    }
}

/// At most `most` of the items, spread over all of them, for boards too large to try everything.
pub fn sample<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    // A prime stride visits every place once without lining up with rows or headings.
    const STRIDE: usize = 1_000_003;
    match items.len() {
        length if length <= most => items.to_vec(),
        length => (0..most as u64)
            .map(|n| items[(n * STRIDE as u64 % length as u64) as usize])
            .collect(),
    }
}
