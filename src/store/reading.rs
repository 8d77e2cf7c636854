//! Reading records from disk.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::files;
use crate::catalog::games;
use crate::engine::formats::{RECORD_MIB, Record, check_title};
use crate::text::Fault;
use crate::text::decode::decode;

/// Enough to tell whether a file is a record at all.
const START_BYTES: u64 = 1 << 16;

/// Reads a record's file. Its start is checked first, so a large file of another kind is not read.
pub(super) fn record_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let file = File::open(path).map_err(|error| files::unreadable(&error))?;
    files::check_size(&file, RECORD_MIB)?;
    let mut start = Vec::new();
    let read = (&file).take(START_BYTES).read_to_end(&mut start);
    read.map_err(|error| files::unreadable(&error))?;
    check_title(&decode(&start).text())?;
    files::read_on(&file, start, RECORD_MIB)
}

pub(super) fn record_text(path: &Path) -> Result<String, Fault> {
    let bytes = record_bytes(path).map_err(|fault| fault.in_file(path))?;
    Ok(decode(&bytes).text())
}

/// Reads a record and replays it.
pub fn read_record(path: &Path, warnings: &mut Vec<Fault>) -> Result<Record, Fault> {
    parse_record(path, &record_text(path)?, warnings)
}

/// Replays the text of a record. `path` is only for naming the file in faults and warnings.
pub(super) fn parse_record(
    path: &Path,
    text: &str,
    warnings: &mut Vec<Fault>,
) -> Result<Record, Fault> {
    files::naming(path, warnings, |own| Record::parse(games(), text, own))
}
