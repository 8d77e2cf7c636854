//! Turns the solver's steps into hints and grades. Unlike the solver, all of this may be improved
//! freely: no seed depends on it.

mod chain;
mod grades;
mod hints;
mod insets;
mod sketches;
mod voice;
mod words;

pub use grades::{Appraisal, MISTAKE_KINDS, judgement, proof_of};
pub use hints::{advice, correction, next_step};
pub use sketches::marks_sketch;
pub use voice::{letter, lettered};
