//! Reading files within a limit, and writing them whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::time::UNIX_EPOCH;

use jiff::Timestamp;

use crate::stats::Stamp;
use crate::text::Fault;
use crate::text::decode::{blame_bad_byte, check_is_text, decode};

/// The largest config file that is read, in MiB.
pub const SMALL_FILE_MIB: u64 = 1;

/// The text of a file.
pub fn read(path: &Path, limit_mib: u64) -> Result<String, Fault> {
    text_of(&read_bytes(path, limit_mib)?, path)
}

/// The same for a stream. `name` stands for it in a fault.
pub fn read_from(stream: impl Read, name: &Path, limit_mib: u64) -> Result<String, Fault> {
    let bytes = read_on(stream, Vec::new(), limit_mib);
    text_of(&bytes.map_err(|fault| fault.in_file(name))?, name)
}

fn text_of(bytes: &[u8], path: &Path) -> Result<String, Fault> {
    let text = decode(bytes);
    check_is_text(&text).map_err(|fault| fault.in_file(path))?;
    Ok(text)
}

pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, Fault> {
    let file = File::open(path).map_err(|error| unreadable(&error).in_file(path))?;
    let bytes = check_size(&file, limit_mib).and_then(|()| read_on(&file, Vec::new(), limit_mib));
    bytes.map_err(|fault| fault.in_file(path))
}

pub fn check_size(file: &File, limit_mib: u64) -> Result<(), Fault> {
    check_length(file.metadata().map_or(0, |about| about.len()), limit_mib)
}

pub fn check_length(length: u64, limit_mib: u64) -> Result<(), Fault> {
    if length > limit_mib << 20 {
        let cause = format!("the file is too large: the limit is {limit_mib} MiB");
        return Err(Fault::new(cause, "Check that it is the right file."));
    }
    Ok(())
}

/// Adds the rest of a file to the bytes that were read from it already.
pub fn read_on(file: impl Read, mut bytes: Vec<u8>, limit_mib: u64) -> Result<Vec<u8>, Fault> {
    // A pipe or a device has no length to check beforehand.
    let read = file.take((limit_mib << 20) + 1).read_to_end(&mut bytes);
    read.map_err(|error| unreadable(&error))?;
    check_length(bytes.len() as u64, limit_mib)?;
    Ok(bytes)
}

/// A file's size and time of last change, which together tell whether it has been edited.
pub fn stamp_of(about: &Metadata) -> Stamp {
    Stamp(about.len(), modified(about).as_microsecond())
}

pub fn modified(about: &Metadata) -> Timestamp {
    let time = about.modified().unwrap_or(UNIX_EPOCH);
    time.try_into().unwrap_or_default()
}

pub fn unreadable(error: &io::Error) -> Fault {
    let cause = format!("it cannot be read: {error}");
    match error.kind() {
        ErrorKind::NotFound => Fault::new("the file was not found", "Check its name and folder."),
        ErrorKind::IsADirectory => Fault::new("this is a folder", "Name a file."),
        _ => Fault::new(cause, "Check its permissions."),
    }
}

pub fn unwritable(error: &io::Error) -> Fault {
    let remedy = "Check that its folder exists, can be written to and has room.";
    Fault::new(format!("it cannot be written: {error}"), remedy)
}

/// Creates a file, and fails with [`ErrorKind::AlreadyExists`] rather than overwrite one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let written = file.write_all(bytes);
    drop(file);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

/// Creates or replaces a file. A symbolic link stays one, and permissions stay as they were. A hard
/// link is left with the old text.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let about = match fs::metadata(path) {
        Ok(about) if about.is_file() => about,
        // Nothing can be lost here, and a device or a dangling link must be written through.
        _ => return fs::write(path, bytes),
    };
    if about.permissions().readonly() {
        let why = "the file is read-only";
        return Err(io::Error::new(ErrorKind::PermissionDenied, why));
    }
    // Write a copy and rename it over the file, so that a crash leaves one or the other whole.
    let target = fs::canonicalize(path)?;
    let folder = target.parent().expect("a file's whole path has its folder");
    let mut copy = tempfile::NamedTempFile::new_in(folder)?;
    copy.write_all(bytes)?;
    copy.as_file().set_permissions(about.permissions())?;
    sync(copy.as_file())?;
    copy.persist(&target)?;
    sync_folder(folder)
}

/// Forces a file onto the disk, where the disk can do that. A Mac's network share cannot.
pub fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_not_offered(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Forces a folder's list of names onto the disk, without which a power cut can undo a rename.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    match File::open(folder) {
        // Windows opens no folder as a file, and Unix none that may only be written to.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(()),
        opened => sync(&opened?),
    }
}

/// Whether an error says that a disk has no such operation, and not that it has lost data.
fn is_not_offered(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|e| e.raw_os_error());
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(windows)]
    let codes = [1, 50];
    matches!(
        error.kind(),
        ErrorKind::Unsupported | ErrorKind::InvalidInput
    ) || error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}

/// Reads and parses a file, and names it in every fault and warning.
pub fn parse<T>(
    path: &Path,
    limit_mib: u64,
    warnings: &mut Vec<Fault>,
    parser: impl FnOnce(&str, &mut Vec<Fault>) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let text = read(path, limit_mib)?;
    naming(path, &text, warnings, |own| parser(&text, own))
}

/// Runs a parser of a file's text, and names the file in its fault and in each of its warnings.
pub fn naming<T>(
    path: &Path,
    text: &str,
    warnings: &mut Vec<Fault>,
    parser: impl FnOnce(&mut Vec<Fault>) -> Result<T, Fault>,
) -> Result<T, Fault> {
    const MOST_WARNINGS: usize = 20;
    let mut own = Vec::new();
    let parsed = parser(&mut own);
    own.truncate(MOST_WARNINGS);
    warnings.extend(own.into_iter().map(|warning| warning.in_file(path)));
    parsed.map_err(|fault| blame_bad_byte(fault, text).in_file(path))
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_disk_that_cannot_sync_is_no_failure_but_one_that_loses_data_is() {
        sync(&File::open("/dev/null").unwrap()).unwrap();
        let is_excused = |errno: Errno| is_not_offered(&errno.into());
        let lacking = [Errno::OPNOTSUPP, Errno::NOTSUP, Errno::NOSYS, Errno::NOTTY];
        assert_eq!(lacking.map(is_excused), [true; 4]);
        assert_eq!([Errno::IO, Errno::NOSPC].map(is_excused), [false; 2]);
    }
}
