//! Tier 4: suppose something, follow it, and come to a dead end.

pub(super) mod cases;
mod follower;
mod reach;
mod rule;
pub(super) mod short;
pub(super) mod what_if;

pub(super) use follower::Follower;
pub use reach::Reach;
