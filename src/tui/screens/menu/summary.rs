//! What the menu says about the player's games.

use jiff::civil::Date;

use super::comeback::Comeback;
use super::entries::MenuEntry;
use crate::catalog::games;
use crate::stats::headline;
use crate::text::{Phrase, count};
use crate::tui::framework::{Context, StoredGames};
use crate::tui::screens::{learn, today};

/// It is made after the first frame, once the games have been read.
pub struct Summary {
    /// The day that `dailies` is about.
    pub today: Date,
    /// A line for each game's card.
    pub cards: Vec<Option<String>>,
    pub comeback: Comeback,
    dailies: Phrase,
    islands: Phrase,
}

impl Summary {
    pub fn new(stored: &StoredGames, context: &Context) -> Self {
        let (history, today) = (&stored.history, context.clock().today());

        let headline = |&game| headline(game, history);
        Self {
            cards: games().iter().map(headline).collect(),
            dailies: today::progress(history, today),
            comeback: Comeback::of(stored, context),
            islands: learn::progress(stored),
            today,
        }
    }

    /// The words beside an entry's label.
    pub fn detail(&self, entry: MenuEntry, stored: &StoredGames, context: &Context) -> Phrase {
        let unfinished = stored.saved.len() + context.unsaved.unfinished.len();
        match entry {
            MenuEntry::Continue => Phrase::dim(self.comeback.detail()),
            MenuEntry::Saved if unfinished == 0 => Phrase::dim("Every move is saved"),
            MenuEntry::Saved => Phrase::dim(count(unfinished, "unfinished game")),
            MenuEntry::Today => self.dailies.clone(),
            MenuEntry::Learn => self.islands.clone(),
            _ => Phrase::default(),
        }
    }
}
