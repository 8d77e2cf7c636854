//! Small things that are remembered between runs, one tiny file each. Losing them loses no game,
//! so failures pass in silence.

use std::fs;

use super::game_store::{Folder, GameStore};
use crate::engine::game::{Game, Mode};
use crate::engine::setup::Setup;

impl GameStore {
    pub(super) fn remember_mode(&self, setup: &Setup) {
        self.remember(&format!("{}-mode", setup.game.key), setup.mode.name);
    }

    /// The mode in which a game was last played.
    pub fn last_mode(&self, game: &Game) -> Option<&'static Mode> {
        game.mode(&self.recall(&format!("{}-mode", game.key))?).ok()
    }

    fn remember(&self, name: &str, value: &str) {
        if self.recall(name).as_deref() != Some(value) {
            let _ = self
                .made_folder(Folder::Habits)
                .and_then(|folder| fs::write(folder.join(name), value));
        }
    }

    fn recall(&self, name: &str) -> Option<String> {
        let path = self.folder(Folder::Habits).ok()?.join(name);
        let is_tiny = path.metadata().is_ok_and(|about| about.is_file() && about.len() < 100);
        is_tiny.then(|| fs::read_to_string(path).ok())?.map(|text| text.trim().to_owned())
    }
}
