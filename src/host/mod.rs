//! What the program asks of the machine that it runs on: the time, a random seed and the locale.

mod clock;

use std::hash::{BuildHasher, RandomState};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::engine::game::Setup;
pub use clock::Clock;

pub fn fresh_seed() -> u64 {
    let random = SysRng.try_next_u64();
    // Without the system's randomness, the standard library can still make a number up.
    let seed = random.unwrap_or_else(|_| RandomState::new().hash_one(0));
    seed % Setup::SHORT_SEEDS as u64
}

/// Whether the locale names an encoding other than UTF-8, in which our signs would be garbled.
pub fn locale_needs_ascii() -> bool {
    let values = ["LC_ALL", "LC_CTYPE", "LANG"].map(|name| std::env::var(name).unwrap_or_default());
    let locale = values.iter().find(|value| !value.is_empty());
    match locale.and_then(|locale| locale.split_once('.')) {
        Some((_, encoding)) => !encoding.to_lowercase().replace('-', "").starts_with("utf8"),
        None => false,
    }
}
