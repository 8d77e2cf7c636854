//! How a shot would divide the possibilities that remain.

use super::rules::Reading;
use crate::engine::board::Size;
use crate::engine::coaching::entropy;

/// What a hit is worth, in bits. With 6, hints sink every possible fleet within its limit.
pub const HIT: f64 = 6.0;

/// Counts possibilities by the reading that each would give.
pub struct Tally {
    size: Size,
    /// One slot for each reading. Slot 0 is a hit.
    counts: Vec<usize>,
    /// The slots that are not zero, so that clearing them for the next shot is quick.
    used: Vec<usize>,
}

/// What one shot would achieve.
#[derive(Debug, Clone, Copy)]
pub struct Split {
    /// Its chance to hit.
    pub hit: f64,
    /// How much its reading would tell.
    pub bits: f64,
    /// The most possibilities that a miss could leave.
    pub worst: usize,
    /// The possibilities that the shot leaves on average.
    pub mean: f64,
    /// The share of them that fit its reading on average, even if that is a hit.
    pub share_left: f64,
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
        let missed_slots = || self.used.iter().filter(|&&slot| slot != 0);
        let misses = || missed_slots().map(|&slot| self.counts[slot]);
        let total = groups().sum::<usize>().max(1) as f64;
        let mean = misses().map(|count| (count as f64).powi(2)).sum::<f64>() / total;
        let hit = self.counts[0] as f64 / total;
        let split = Split {
            hit,
            bits: entropy(groups().map(|count| count as f64 / total)),
            worst: misses().max().unwrap_or(0),
            mean,
            share_left: mean / total + hit * hit,
        };
        self.used.drain(..).for_each(|slot| self.counts[slot] = 0);
        split
    }
}

impl Split {
    /// Whether it is sure to miss, and its reading is known beforehand.
    pub fn tells_nothing(self) -> bool {
        self.hit == 0.0 && self.bits == 0.0
    }

    /// What the shot is worth, in bits.
    pub fn merit(self) -> f64 {
        self.bits + HIT * self.hit
    }
}

/// At most `most` of the items, spread over all of them, for boards too large to try everything.
pub fn sample<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    // A prime stride visits every place once without lining up with rows or headings.
    const STRIDE: u64 = 1_000_003;
    if items.len() <= most {
        return items.to_vec();
    }
    let nth = |n: u64| items[(n * STRIDE % items.len() as u64) as usize];
    (0..most as u64).map(nth).collect()
}
