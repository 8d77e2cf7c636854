//! Maps, worlds and puzzles as files: finding one by name or in a folder, loading and saving it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::files;
use crate::engine::formats::Record;
use crate::engine::game::board_text::{ModeChoice, file_of};
use crate::engine::game::{BoardFile, Mode, Session, Setup, SetupDraft};
use crate::text::{Fault, clean, count};

/// Reads a map, a world or a puzzle from a file, and makes it the draft's board.
pub fn load_into(
    draft: &mut SetupDraft,
    path: &Path,
    choice: ModeChoice,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let limit_mib = file_of(draft.mode).limit_mib;
    files::parse(path, limit_mib, warnings, |text, own| {
        draft.read_board(text, choice, own)
    })
}

/// The folder where the player's own files are looked for, and where relative paths start. The
/// front ends are handed one and reach files only through it, so a test can give them its own.
#[derive(Debug, Clone)]
pub struct WorkingFolder(PathBuf);

impl WorkingFolder {
    /// The folder that the program was started in. Its path is empty, so that messages name a file
    /// as the player did.
    pub fn current() -> Self {
        Self(PathBuf::new())
    }

    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// The path to open. An absolute one stays as it is.
    pub(super) fn resolve(&self, path: &Path) -> PathBuf {
        // Joining would make an empty path name the folder itself.
        if path.as_os_str().is_empty() {
            return PathBuf::new();
        }
        self.0.join(path)
    }

    pub fn holds(&self, path: &Path) -> bool {
        self.resolve(path).exists()
    }

    pub fn holds_folder(&self, path: &Path) -> bool {
        self.resolve(path).is_dir()
    }

    /// The file here that a new game of this mode starts with, if there is one.
    pub fn offered(&self, mode: &Mode) -> Option<PathBuf> {
        let kind = mode.file.filter(|kind| kind.is_offered)?;
        Some(PathBuf::from(kind.usual_name)).filter(|path| self.resolve(path).is_file())
    }

    /// Like [`load_into`], for a name typed inside the arcade. It refuses a pipe or a device, because
    /// waiting on one would freeze the game.
    pub fn load(
        &self,
        draft: &mut SetupDraft,
        path: &Path,
        warnings: &mut Vec<Fault>,
    ) -> Result<(), Fault> {
        let path = &self.resolve(path);
        if path.exists() && !path.is_file() {
            return Err(Fault::new("this is not a file", "Name a file.").in_file(path));
        }
        load_into(draft, path, ModeChoice::ByTheFile, warnings)
    }

    /// A new game like this one, on the board in a file that the player has named. It comes with a
    /// sentence that says what was loaded.
    pub fn load_like(
        &self,
        setup: &Setup,
        path: &Path,
        seed: u64,
        warnings: &mut Vec<Fault>,
    ) -> Result<(Record, String), Fault> {
        let mut draft = SetupDraft::like(setup);
        self.load(&mut draft, path, warnings)?;
        let pieces = draft.board.plan().map_or(0, |plan| plan.pieces.len());
        let pieces = count(pieces, file_of(setup.mode).piece);
        let news = clean(&format!(
            "Loaded {}: {}, with {pieces}.",
            path.display(),
            draft.size()
        ));
        Ok((Record::new(draft.start_fresh(seed)?), news))
    }

    /// Writes the board that the player has built, and says so in a sentence.
    pub fn save(&self, session: &Session, path: &Path) -> Result<String, Fault> {
        let built = session.world().built();
        let kind = session.setup().mode.file;
        let (Some(kind), Some(write), Some(plan)) = (kind, kind.and_then(|kind| kind.write), built)
        else {
            let cause = "this game has no board to save";
            return Err(Fault::new(cause, "Build one first."));
        };
        let written = files::replace(&self.resolve(path), write(&plan).as_bytes());
        written.map_err(|error| files::unwritable(&error).in_file(path))?;
        let news = format!("Saved the {} to {}.", kind.key, path.display());
        Ok(clean(&news))
    }

    /// The path that some text stands for, where no shell is there to remove quotes or expand `~`.
    pub fn typed_path(&self, typed: &str) -> PathBuf {
        // A name may really hold quotes, backslashes or spaces at its ends.
        if self.holds(Path::new(typed)) {
            return typed.into();
        }
        let bare = unquoted(typed.trim());
        if let Some(url) = bare.strip_prefix("file://") {
            return path_of_url(url).into();
        }
        let in_home = if bare == "~" {
            Some("")
        } else {
            bare.strip_prefix("~/")
        };
        match (in_home, std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => bare.into(),
        }
    }

    /// The names in a folder that could lead to a board of this kind: files with the usual ending,
    /// then folders, and lastly the way up.
    pub fn list(&self, folder: &Path, kind: &BoardFile) -> Vec<Listed> {
        let ending = Path::new(kind.usual_name).extension();
        let ending = ending.expect("the usual name of a board's file has an ending");
        let mut names = Vec::new();
        let entries = self.resolve(&Path::new(".").join(folder)).read_dir();
        // A folder or an entry that cannot be read is passed over.
        for entry in entries.into_iter().flatten().flatten() {
            let (name, path) = (entry.file_name(), entry.path());
            if name.to_string_lossy().starts_with('.') {
                continue;
            }
            // The listing already says which are plain files, so thousands of them cost little.
            let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
            if !is_plain_file && path.is_dir() {
                names.push(Listed::Folder(name));
            } else if path
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(ending))
            {
                names.push(Listed::File(name));
            }
        }
        names.sort();
        names.push(Listed::Folder("..".into()));
        names
    }
}

/// A terminal quotes the name of a file that is dropped on it, as its shell would need.
fn unquoted(text: &str) -> String {
    const QUOTES: [char; 2] = ['"', '\''];
    // On Windows a backslash separates folders.
    let is_for_a_shell = cfg!(unix) && (text.starts_with(QUOTES) || text.contains('\\'));
    if is_for_a_shell && let Some([word]) = shlex::split(text).as_deref() {
        return word.clone();
    }
    text.trim_matches(QUOTES).into()
}

/// `url` is what follows `file://`: perhaps the name of a machine, and then a path.
fn path_of_url(url: &str) -> String {
    let mut path = &url[url.find('/').unwrap_or(0)..];
    // On Windows, a slash comes before the drive's letter.
    if cfg!(windows) {
        path = path.trim_start_matches('/');
    }
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

/// A name in a folder. Files sort before folders.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Listed {
    File(OsString),
    Folder(OsString),
}

impl Listed {
    pub fn name(&self) -> &Path {
        let (Self::File(name) | Self::Folder(name)) = self;
        Path::new(name)
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;

    fn typed_path(typed: &str) -> PathBuf {
        let folder = tempfile::TempDir::new().unwrap();
        WorkingFolder::at(folder.path()).typed_path(typed)
    }

    #[test]
    fn a_tilde_is_the_home_folder() {
        let home = std::env::home_dir().unwrap();
        assert_eq!(
            [typed_path("~"), typed_path("~/a")],
            [home.clone(), home.join("a")]
        );
    }

    #[test]
    fn a_dropped_file_is_read_as_any_terminal_spells_it() {
        for typed in [
            r"/no/Al\'s\ café.txt ",
            r"'/no/Al'\''s café.txt'",
            "\"/no/Al's café.txt\"",
            "/no/Al's café.txt",
            "file:///no/Al's%20caf%C3%A9.txt",
            "'file://localhost/no/Al%27s%20caf%C3%A9.txt' ",
        ] {
            assert_eq!(typed_path(typed), Path::new("/no/Al's café.txt"), "{typed}");
        }
    }
}
