//! Finding a file from inside the arcade: by a name that was typed or dropped, or in a folder.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::engine::game::BoardFile;

/// The path that some text stands for, where no shell is there to remove quotes or expand `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    // A name may really hold quotes, backslashes or spaces at its ends.
    if Path::new(typed).exists() {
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

/// The names in a folder that could lead to a board of this kind: files with the usual ending,
/// then folders, and lastly the way up.
pub fn list_folder(folder: &Path, kind: &BoardFile) -> Vec<Listed> {
    let ending = Path::new(kind.usual_name).extension().unwrap_or_default();
    let mut names = Vec::new();
    let entries = Path::new(".").join(folder).read_dir();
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

#[cfg(all(test, unix))]
mod tests {
    use super::*;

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
