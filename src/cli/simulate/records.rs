//! The folder in which a simulation keeps its games. No file there is ever replaced, since it could
//! be the only record of an earlier bot.

use std::path::Path;
use std::{fs, io};

use super::referee::Forfeit;
use crate::cli::Failure;
use crate::engine::formats::Record;
use crate::engine::game::{Session, Setup};
use crate::store::files;
use crate::text::Fault;

const ENDING: &str = ".txt";

/// How a record's name starts. Its seed follows.
fn prefix(setup: &Setup) -> String {
    format!("{}-{}-", setup.game.key, setup.mode.name)
}

/// Makes the folder, and finds any name that is taken before time is spent on games.
pub fn prepare(folder: &Path, first: &Setup, games: u32) -> Result<(), Failure> {
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let seed_of = |name: &str| -> Option<u64> {
        name.strip_prefix(&prefix(first))?
            .strip_suffix(ENDING)?
            .parse()
            .ok()
    };
    for entry in entries
        .map_err(|error| unwritable(&error, folder))?
        .flatten()
    {
        if let Some(seed) = seed_of(&entry.file_name().to_string_lossy())
            && seed.wrapping_sub(first.seed) < u64::from(games)
        {
            let remedy = "Name another folder, or empty this one.";
            let fault = Fault::new("this record exists already", remedy);
            return Err(fault.in_file(&entry.path()).into());
        }
    }
    Ok(())
}

pub fn keep(folder: &Path, game: Session, forfeit: Option<&Forfeit>) -> Result<(), Failure> {
    let path = folder.join(format!(
        "{}{}{ENDING}",
        prefix(game.setup()),
        game.setup().seed
    ));
    let mut text = Record::new(game).to_text();
    if let Some(forfeit) = forfeit {
        text += &format!("# The bot lost here: {forfeit}\n");
    }
    files::create(&path, text.as_bytes()).map_err(|error| unwritable(&error, &path))
}

fn unwritable(error: &io::Error, path: &Path) -> Failure {
    Failure::Unable(files::unwritable(error).in_file(path))
}
