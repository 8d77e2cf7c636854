//! What the menu says about the player's games.

use jiff::civil::Date;

use super::entries::MenuEntry;
use crate::catalog::games;
use crate::stats::Headline;
use crate::text::{Phrase, count};
use crate::tui::framework::{Context, StoredGames};
use crate::tui::screens::{learn, today};

/// What the menu says about the player's games, once those have been read.
pub struct Summary {
    /// The day that `dailies` is about.
    pub today: Date,
    /// A line for each game's card.
    pub cards: Vec<Headline>,
    dailies: Phrase,
    lessons: Phrase,
}

impl Summary {
    pub fn new(stored: &StoredGames, context: &Context) -> Self {
        let (history, today) = (&stored.history, context.clock().today());

        let headline = |&game| history.headline(game, &stored.scores);
        Self {
            cards: games().iter().map(headline).collect(),
            dailies: today::progress(history, today),
            lessons: learn::progress(stored),
            today,
        }
    }

    /// The words beside an entry's label.
    pub fn detail(&self, entry: MenuEntry, stored: &StoredGames, context: &Context) -> Phrase {
        let unfinished = stored.saved.len() + context.unsaved.unfinished.len();
        match entry {
            MenuEntry::Continue if unfinished == 0 => Phrase::dim("No unfinished game"),
            MenuEntry::Continue => {
                Phrase::dim(Self::latest_game(stored, context).unwrap_or_default())
            }
            MenuEntry::Saved if unfinished == 0 => Phrase::dim("Games save after every move"),
            MenuEntry::Saved => Phrase::dim(count(unfinished, "unfinished game")),
            MenuEntry::Today => self.dailies.clone(),
            MenuEntry::Learn => self.lessons.clone(),
            _ => Phrase::default(),
        }
    }

    /// The title and the progress of the game that Continue would open.
    fn latest_game(stored: &StoredGames, context: &Context) -> Option<String> {
        if let Some(unsaved) = context.unsaved.unfinished.last() {
            let title = unsaved.session().setup().game.title;
            return Some(format!("{title}, {}", unsaved.session().progress()));
        }
        let saved = stored.saved.first()?;
        let progress = saved.progress.as_deref()?;
        Some(format!("{}, {progress}", saved.setup.game.title))
    }
}
