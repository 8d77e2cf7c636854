//! Games that were left without being on disk. They wait in memory for the disk to work again.

use super::autosave::AutosavedGame;

#[derive(Default)]
pub struct UnsavedGames {
    /// In the order in which they were left, so the last is the one to continue.
    pub unfinished: Vec<AutosavedGame>,
    finished: Vec<AutosavedGame>,
}

impl UnsavedGames {
    /// Saves a game that the player is leaving, or keeps it here if that fails. Returns what to
    /// tell the player about it.
    pub fn leave(&mut self, mut game: AutosavedGame) -> Vec<String> {
        self.try_again();
        // A game with no moves is not worth keeping once another has been opened.
        self.unfinished.retain(AutosavedGame::is_at_risk);
        let is_saved = game.save();
        let complaints = game.take_complaints();
        if !is_saved && game.session().status().is_over() {
            self.finished.push(game);
        } else if !is_saved {
            self.unfinished.push(game);
        }
        complaints
    }

    fn try_again(&mut self) {
        self.unfinished.retain_mut(|game| !game.save());
        self.finished.retain_mut(|game| !game.save());
    }

    /// Tries one last time, and returns a sentence about each game that is lost after all.
    pub fn close(&mut self) -> Vec<String> {
        self.try_again();
        let mut lines = Vec::new();
        for game in self.unfinished.iter().chain(&self.finished) {
            if game.is_at_risk() {
                let (title, result) = (game.session().setup().game.title, game.session().result());
                lines.push(format!("Not saved in full: {title}, {result}."));
            }
        }
        lines
    }
}
