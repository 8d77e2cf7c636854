//! Going through a game again, to grade its moves.

mod findings;
mod summary;
mod timeline;
mod walkthrough;

pub use findings::{Finding, Review, Verdict, analyse_game};
pub use timeline::Timeline;
pub use walkthrough::{SolutionStep, walk_through};
