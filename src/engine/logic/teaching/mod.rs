//! Turns the solver's steps into hints and grades. Unlike the solver, all of this may be improved
//! freely: no seed depends on it.

mod chain;
mod coach;
mod sketches;
mod voice;
mod words;

pub use coach::{Finding, MISTAKE_KINDS, advice, correction, judgement, next_step, proof_of};
pub use sketches::marks_sketch;
pub use voice::{letter, lettered};
