//! A game as text: records, codes and shared results.

pub mod code;
mod header;
mod lines;
mod record;
mod seconds;
pub mod share;
pub mod typed_puzzle;

#[cfg(test)]
pub use code::{decode, encode};
pub use header::{Header, dealt_line};
pub use lines::{Note, check_title, has_result, whole_lines};
#[cfg(test)]
pub use record::Tags;
pub use record::{Assistance, RECORD_MIB, Record, count_moves, result_of};
pub use seconds::Seconds;
pub use share::Shared;
