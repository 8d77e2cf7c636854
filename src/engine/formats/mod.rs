//! A game as text: records, codes and shared results.

pub mod code;
pub mod record;
pub mod share;

#[cfg(test)]
pub use code::{decode, encode};
pub use record::{Assistance, Header, Record, Tags};
pub use share::Shared;
