//! A game as text: records, codes and shared results.

pub mod code;
mod header;
mod lines;
pub mod record;
pub mod share;

#[cfg(test)]
pub use code::{decode, encode};
pub use header::Header;
pub use lines::{check_title, cut_off_line, has_result, whole_lines};
pub use record::{Assistance, Record, Tags};
pub use share::Shared;
