//! Maps and worlds as files.

use std::path::{Path, PathBuf};

use super::files;
use crate::engine::formats::Record;
use crate::engine::game::{Mode, Session, Setup, SetupDraft};

use crate::text::{Fault, clean, count};

/// Reads a map or a world from a file, and makes it the draft's board.
pub fn load_into(
    draft: &mut SetupDraft,
    path: &Path,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    if let Some(kind) = draft.mode.file {
        draft.board = files::parse(path, kind.limit_mib, warnings, kind.read)?;
    }
    Ok(())
}

/// Like [`load_into`], for a name typed inside the arcade. It refuses a pipe or a device, because
/// waiting on one would freeze the game.
pub fn load_typed(
    draft: &mut SetupDraft,
    path: &Path,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    if path.exists() && !path.is_file() {
        return Err(Fault::new("this is not a file", "Name a file.").in_file(path));
    }
    load_into(draft, path, warnings)
}

/// Writes the board that the player has built, and says so in a sentence.
pub fn save(session: &Session, path: &Path) -> Result<String, Fault> {
    let built = session.world().built();
    let kind = session.setup().mode.file;
    let (Some(kind), Some(write), Some(plan)) = (kind, kind.and_then(|kind| kind.write), built)
    else {
        let cause = "this game has no board to save";
        return Err(Fault::new(cause, "Build one first."));
    };
    let written = files::replace(path, write(&plan).as_bytes());
    written.map_err(|error| files::unwritable(&error).in_file(path))?;
    let news = format!("Saved the {} to {}.", kind.key, path.display());
    Ok(clean(&news))
}

/// The file in the current folder that a new game of this mode starts with, if there is one.
pub fn offered(mode: &Mode) -> Option<PathBuf> {
    let kind = mode.file.filter(|kind| kind.is_offered)?;
    Some(PathBuf::from(kind.usual_name)).filter(|path| path.is_file())
}

/// A new game like this one, on the board in a file that the player has named. It comes with a
/// sentence that says what was loaded.
pub fn load_like(
    setup: &Setup,
    path: &Path,
    seed: u64,
    warnings: &mut Vec<Fault>,
) -> Result<(Record, String), Fault> {
    let mut draft = SetupDraft::like(setup);
    load_typed(&mut draft, path, warnings)?;
    let pieces = draft.board.plan().map_or(0, |plan| plan.pieces.len());
    let pieces = count(pieces, setup.mode.file.map_or("piece", |kind| kind.piece));
    let news = clean(&format!(
        "Loaded {}: {}, with {pieces}.",
        path.display(),
        draft.size()
    ));
    Ok((Record::new(draft.start_fresh(seed)?), news))
}
