//! Reading records from disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::files;
use crate::catalog::games;
use crate::engine::formats::{Record, check_title, cut_off_line};
use crate::text::Fault;
use crate::text::decode::decode;

/// Room for a million moves of any usual length.
pub const RECORD_MIB: u64 = 64;
/// Enough to tell whether a file is a record at all.
const START_BYTES: u64 = 1 << 16;

/// A large file that is no record is refused after its first few lines.
pub(super) fn record_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let file = File::open(path).map_err(|error| files::unreadable(&error))?;
    files::check_size(&file, RECORD_MIB)?;
    let mut start = Vec::new();
    (&file)
        .take(START_BYTES)
        .read_to_end(&mut start)
        .map_err(|error| files::unreadable(&error))?;
    check_title(&decode(&start).text())?;
    files::read_on(&file, start, RECORD_MIB)
}

pub(super) fn record_text(path: &Path) -> Result<String, Fault> {
    let bytes = record_bytes(path).map_err(|fault| fault.in_file(path))?;
    Ok(decode(&bytes).text())
}

/// Reads a record and replays it.
pub fn read_record(path: &Path, warnings: &mut Vec<Fault>) -> Result<Record, Fault> {
    let text = record_text(path)?;
    let record = Record::parse(games(), &text).map_err(|fault| fault.in_file(path))?;
    warnings.extend(cut_off_line(&text).map(|fault| fault.in_file(path)));
    Ok(record)
}
