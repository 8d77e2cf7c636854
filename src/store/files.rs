//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use crate::text::Fault;
use crate::text::decode::{Decoded, decode};

/// The limit for a config.
pub const SMALL_FILE_MIB: u64 = 1;

pub fn read(path: &Path, limit_mib: u64) -> Result<Decoded, Fault> {
    let file = File::open(path).map_err(|error| unreadable(&error).in_file(path))?;
    Ok(decode(&read_bytes(&file, limit_mib).map_err(|fault| fault.in_file(path))?))
}

pub fn read_bytes(file: &File, limit_mib: u64) -> Result<Vec<u8>, Fault> {
    let limit = limit_mib << 20;
    let too_large = || {
        let cause = format!("the file is too large: the limit is {limit_mib} MiB");
        Fault::new(cause, "Check that it is the right file.")
    };
    if file.metadata().is_ok_and(|about| about.len() > limit) {
        return Err(too_large());
    }
    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

pub fn unreadable(error: &io::Error) -> Fault {
    match error.kind() {
        ErrorKind::NotFound => Fault::new("the file was not found", "Check its name and folder."),
        ErrorKind::IsADirectory => Fault::new("this is a folder", "Name a file."),
        _ => Fault::new(format!("it cannot be read: {error}"), "Check its permissions."),
    }
}

pub fn unwritable(error: &io::Error) -> Fault {
    let remedy = "Check that its folder exists, can be written to and has room.";
    Fault::new(format!("it cannot be written: {error}"), remedy)
}

/// Creates a file, and fails with [`ErrorKind::AlreadyExists`] rather than overwrite one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(path)))
}

/// Creates or replaces a file. A link stays a link, and permissions stay as they were.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let about = match fs::metadata(path) {
        Ok(about) if about.is_file() => about,
        // Nothing can be lost here, and a device or a dangling link must be written through.
        _ => return fs::write(path, bytes),
    };
    if about.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = fs::canonicalize(path)?;
    let mut draft = tempfile::NamedTempFile::new_in(target.parent().unwrap_or(&target))?;
    draft.write_all(bytes)?;
    draft.as_file().set_permissions(about.permissions())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failure| failure.error)
}

/// Reads and parses a file, and names it in every fault and warning.
pub fn parse<T>(
    path: &Path,
    limit_mib: u64,
    warnings: &mut Vec<Fault>,
    parser: impl FnOnce(&str, &mut Vec<Fault>) -> Result<T, Fault>,
) -> Result<T, Fault> {
    const MOST_WARNINGS: usize = 20;
    let mut own = Vec::new();
    let parsed = parser(&read(path, limit_mib)?.text(), &mut own);
    warnings.extend(own.into_iter().take(MOST_WARNINGS).map(|warning| warning.in_file(path)));
    parsed.map_err(|fault| fault.in_file(path))
}
