//! Tier 4: suppose something, follow it, and come to a dead end.

pub(super) mod cases;
mod chain;
mod follower;
mod rule;
pub(super) mod short;
pub(super) mod what_if;

pub use chain::{Chain, DeadEnd, Reach};
pub(super) use follower::Follower;
