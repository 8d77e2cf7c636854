//! Where the user's settings and games live.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

use crate::catalog;
use crate::host::is_set;

const NAME: &str = "grid-arcade";

pub fn config() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", |system| system.config_dir())
}

pub fn data() -> Option<PathBuf> {
    let usual = folder("XDG_DATA_HOME", |system| system.data_dir())?;
    // An arcade without the skeleton would take its records for damaged ones.
    if catalog::is_skeleton_wanted() {
        return Some(usual.join("with-skeleton"));
    }
    Some(usual)
}

/// The arcade's folder inside the one that `variable` names, or else in the system's usual place.
fn folder(variable: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    let chosen = PathBuf::from(env::var_os(variable).unwrap_or_default());
    if chosen.is_absolute() {
        return Some(chosen.join(NAME));
    }
    let system = etcetera::choose_base_strategy().ok()?;
    // Someone who has no home folder, or has unset HOME, must not be given one.
    let names_home = cfg!(windows) || is_set("HOME");
    (names_home && system.home_dir().is_dir()).then(|| usual(&system).join(NAME))
}

/// Creates a folder and any that it lies in. The XDG standard asks that only the user can open
/// them, and that one which exists is left as it is.
pub fn create(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
