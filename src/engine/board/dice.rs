//! Seeded randomness that never changes: a seed means the same game in every release.
//!
//! `rand` promises only the raw output of its named generators, so the bounded draw and the
//! pick without replacement are done here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

/// Independent sequences from one seed, so that drawing from one never shifts another.
#[derive(Debug, Clone, Copy)]
pub enum Stream {
    /// What is hidden on the board.
    Board,
    /// The same, for a puzzle whose levels must not give away each other's answers.
    BoardOf { level: usize },
    /// What moves during one round on that board.
    Motion { round: u32 },
}

impl Dice {
    pub fn new(seed: u64, stream: Stream) -> Self {
        const SPREAD: u64 = 0xd134_2543_de82_ef95;
        let number = match stream {
            Stream::Board => 0,
            Stream::BoardOf { level } => u64::MAX - level as u64,
            Stream::Motion { round } => u64::from(round) + 1,
        };
        let stream_seed = seed ^ number.wrapping_mul(SPREAD);
        Self(Xoshiro256PlusPlus::seed_from_u64(stream_seed))
    }

    /// A number from 0 up to but excluding `bound`, each equally likely.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound.max(1) as u64;
        // The draws past the last whole multiple would favour small numbers.
        let fair_draws = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < fair_draws {
                return (draw % bound) as usize;
            }
        }
    }

    pub fn percent_chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of the options, each equally likely.
    pub fn choose<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let options: Vec<T> = options.into_iter().collect();
        let place = self.below(options.len());
        options.into_iter().nth(place)
    }

    /// Up to `count` different options, in random order.
    pub fn pick<T>(&mut self, options: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        for place in 0..count.min(options.len()) {
            let other = place + self.below(options.len() - place);
            options.swap(place, other);
        }
        options.truncate(count);
        options
    }
}

/// A hash that is safe to store: unlike the standard library's, it is the same in every release.
pub fn stable_hash(text: &str) -> u64 {
    const HASH: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
    HASH.checksum(text.as_bytes())
}
