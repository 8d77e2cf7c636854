//! Where the user's settings and games live.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

const NAME: &str = "grid-arcade";

pub fn config() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", |system| system.config_dir())
}

pub fn data() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", |system| system.data_dir())
}

fn folder(variable: &str, usual: fn(&dyn BaseStrategy) -> PathBuf) -> Option<PathBuf> {
    let chosen = env::var_os(variable)
        .map(PathBuf::from)
        .filter(|path| path.is_absolute());
    let in_home = || {
        let system = etcetera::choose_base_strategy().ok()?;
        // Someone who has no home folder, or has hidden it, must not be given one.
        let is_announced =
            cfg!(windows) || env::var_os("HOME").is_some_and(|home| !home.is_empty());
        (is_announced && system.home_dir().is_dir()).then(|| usual(&system))
    };
    Some(chosen.or_else(in_home)?.join(NAME))
}
