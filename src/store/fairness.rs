//! Notices when the player knows a board from an earlier game or from a review. A game on such
//! a board counts as assisted.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::game_store::{Folder, GameStore};
use super::saved::SavedGame;
use crate::engine::formats::Assistance;
use crate::engine::game::Setup;
use crate::text::Fault;

impl GameStore {
    /// Notes that a board is being played, and returns whether it had been before. Each board has
    /// an empty file, because creating one is atomic even while other copies of the program run.
    pub(super) fn note_board_played(&self, setup: &Setup) -> io::Result<bool> {
        let folder = self.made_folder(Folder::Boards)?;
        // The most exact id goes first, and a game that finds one taken leaves the rest alone.
        // Otherwise two copies that start together could take one each, and neither would be first.
        for id in setup.board_ids().into_iter().rev() {
            match File::create_new(folder.join(format!("{id:016x}"))) {
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(true),
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// A review shows the coach's moves, so it is help in every unfinished game on that board.
    /// Returns what to tell the player, if there is such a game.
    pub fn note_review_of(&self, reviewed: &Setup) -> Option<Fault> {
        let helped = self.saved_on_board_of(reviewed);
        for SavedGame { path, .. } in &helped {
            // The game may be open in another copy of the program, which alone can write to its
            // record. So a notice is left beside the record, for whoever opens or saves it next.
            let _ = File::create(help_notice(path));
            let _ = self.resume(path);
        }
        let cause = "a review is help, so your unfinished game on this board is now assisted";
        (!helped.is_empty()).then(|| Fault::new(cause, "It still counts, but sets no best."))
    }

    /// A second game on a board shows things that the first has not, so it is help in any earlier
    /// one that was left unfinished. `own` is the second game's record.
    pub(super) fn note_second_game(&self, setup: &Setup, own: &Path) {
        for SavedGame { path, .. } in self.saved_on_board_of(setup) {
            // One that is open in another copy of the program is left alone: two may be racing.
            if path != own
                && let Ok(mut earlier) = self.resume(&path)
                && !earlier.record().tags.is_assisted()
            {
                earlier.change(|game| game.note_assistance(Assistance::Coach));
            }
        }
    }

    fn saved_on_board_of(&self, setup: &Setup) -> Vec<SavedGame> {
        let ids = setup.board_ids();
        let mut saved = self.saved(&mut Vec::new());
        saved.retain(|saved| saved.setup.mode.can_be_won);
        // Working out a board's ids can mean generating its map, so the cheap test comes first.
        saved.retain(|saved| saved.setup.game == setup.game && saved.setup.size() == setup.size());
        saved.retain(|saved| saved.setup.board_ids().iter().any(|id| ids.contains(id)));
        saved
    }
}

/// An empty file whose presence says that the game of a record has had help.
pub(super) fn help_notice(record: &Path) -> PathBuf {
    record.with_extension("helped")
}
