//! The limits of a supposition.

use crate::engine::logic::solver::Scrutiny;

/// How far a supposition is followed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reach {
    /// A round takes every step that there is at its start.
    pub rounds: usize,
    /// The most pages that its argument may take to tell.
    pub pages: usize,
    pub scrutiny: Scrutiny,
}

impl Reach {
    pub const fn new(rounds: usize, pages: usize) -> Self {
        Self {
            rounds,
            pages,
            scrutiny: Scrutiny::OwnLine,
        }
    }
}
