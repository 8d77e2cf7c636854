//! Finds the config file in force, and writes changes back to it.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::boards::WorkingFolder;
use super::files::{self, SMALL_FILE_MIB};
use super::folders;
use crate::config::{self, Config, Setting, edit};
use crate::graphics::ThemeName;
use crate::host::{is_set, locale_needs_ascii};
use crate::text::Fault;
use crate::text::decode::{check_is_text, decode, edit_file};

const NAME: &str = "config.toml";

#[derive(Debug, Clone, Default)]
pub struct ConfigFile {
    pub config: Config,
    /// `None` while the defaults are in force.
    pub path: Option<PathBuf>,
}

impl ConfigFile {
    /// Reads the file that was named, or else the one in the working folder, or else the user's.
    pub fn load(
        named: Option<&Path>,
        folder: &WorkingFolder,
        warnings: &mut Vec<Fault>,
    ) -> Result<Self, Fault> {
        let in_user_folder = || user_path().filter(|path| path.exists());
        let named = named.map(|path| folder.resolve(path));
        let path = named
            .or_else(|| in_working_folder(folder))
            .or_else(in_user_folder);
        let mut config = Config::default();
        // The environment gives only defaults, so whatever the file says wins.
        config.ascii = locale_needs_ascii();
        if is_set("NO_COLOR") {
            config.theme = ThemeName::Mono;
        }
        if let Some(path) = &path {
            let update = |text: &str, warnings: &mut Vec<Fault>| config.updated_by(text, warnings);
            config = files::parse(path, SMALL_FILE_MIB, warnings, update)?;
        }
        Ok(Self { config, path })
    }

    /// Writes one setting to the file in force, or to a new one in the user's folder.
    pub fn save(&mut self, setting: Setting) -> Result<&Path, Fault> {
        let no_home = || Fault::new("there is no home folder for a config file", "Set HOME.");
        let path = self.path.clone().or_else(user_path).ok_or_else(no_home)?;
        let old = if path.exists() {
            files::read_bytes(&path, SMALL_FILE_MIB)?
        } else {
            Vec::new()
        };
        let in_file = |fault: Fault| fault.in_file(&path);
        let bytes = edit_file(&old, |text| edit::with_setting(text, setting)).map_err(in_file)?;
        files::check_length(bytes.len() as u64, SMALL_FILE_MIB).map_err(in_file)?;
        folders::create(path.parent().expect("the path is that of a file"))
            .and_then(|()| files::replace(&path, &bytes))
            .map_err(|error| files::unwritable(&error).in_file(&path))?;
        Ok(self.path.insert(path))
    }
}

fn user_path() -> Option<PathBuf> {
    Some(folders::config()?.join(NAME))
}

/// ./config.toml, if it is the arcade's. Other tools use this file name too.
fn in_working_folder(folder: &WorkingFolder) -> Option<PathBuf> {
    let path = Some(folder.resolve(Path::new(NAME))).filter(|path| path.is_file())?;
    let mut limited = fs::File::open(&path).ok()?.take(SMALL_FILE_MIB << 20);
    let mut start = Vec::new();
    limited.read_to_end(&mut start).ok()?;
    let text = decode(&start);
    // Nothing tells whose an unreadable file is, so it is reported and not passed over in silence.
    (config::is_ours(&text) || check_is_text(&text).is_err()).then_some(path)
}
