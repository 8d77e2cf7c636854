//! Keeps track of what the player has learned about a board outside the game itself.

use std::fs::File;
use std::io;

use super::game_store::{Folder, GameStore};
use crate::engine::game::Setup;

impl GameStore {
    /// Notes that a board is being played, and returns whether it had been before. Each board has
    /// an empty file, because creating one is atomic even while other copies of the program run.
    pub(super) fn note_board_played(&self, setup: &Setup) -> io::Result<bool> {
        let folder = self.made_folder(Folder::Boards)?;
        let mut was_played = false;
        for id in setup.board_ids() {
            match File::create_new(folder.join(format!("{id:016x}"))) {
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => was_played = true,
                Err(error) => return Err(error),
            }
        }
        Ok(was_played)
    }
}
