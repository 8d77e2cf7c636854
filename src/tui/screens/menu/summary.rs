//! What the menu says about the player's games. It is made once they have been read.

use jiff::civil::Date;

use super::entries::MenuEntry;
use crate::catalog::{FEATURED, games};
use crate::engine::game::{Game, NamedBoard};
use crate::stats::headline;
use crate::tui::framework::{Context, StoredGames};
use crate::tui::screens::today;

pub struct Summary {
    /// The day that `dailies` is about.
    pub today: Date,
    /// A few words for each game, in the order of the catalog.
    pub headlines: Vec<Option<String>>,
    pub dailies: Option<String>,
    pub unfinished: Option<Unfinished>,
    /// The entry that leads to what was played last.
    pub latest: MenuEntry,
}

/// The games that can be continued.
pub struct Unfinished {
    /// The name of the latest, and how far it has come.
    pub name: &'static str,
    pub progress: String,
    pub others: usize,
}

impl Summary {
    pub fn new(stored: &StoredGames, context: &Context) -> Self {
        let (history, today) = (&stored.history, context.clock().today());
        Self {
            headlines: games().iter().map(|game| headline(game, history)).collect(),
            dailies: today::progress(history, today),
            unfinished: Unfinished::of(stored, context),
            latest: latest_entry(stored, context),
            today,
        }
    }
}

impl Unfinished {
    fn of(stored: &StoredGames, context: &Context) -> Option<Self> {
        let unsaved = &context.unsaved.unfinished;
        let (setup, progress) = match (unsaved.last(), stored.saved.first()) {
            (Some(game), _) => (game.session().setup(), game.session().progress()),
            (None, saved) => (&saved?.setup, saved?.progress.clone()?),
        };
        Some(Self {
            name: setup.mode.own_title.unwrap_or(setup.game.title),
            progress,
            others: unsaved.len() + stored.saved.len() - 1,
        })
    }
}

fn latest_entry(stored: &StoredGames, context: &Context) -> MenuEntry {
    let finished = stored.history.games.last();
    let is_later = |when| finished.is_none_or(|finished| finished.stamp.written() <= when);
    if !context.unsaved.unfinished.is_empty()
        || stored
            .saved
            .first()
            .is_some_and(|saved| is_later(saved.last_played))
    {
        return MenuEntry::Continue;
    }
    let entry = finished.and_then(|finished| match finished.named_board() {
        Some(NamedBoard::Daily(..)) => Some(MenuEntry::Today),
        Some(NamedBoard::Island(..)) => Some(MenuEntry::Learn),
        None => entry_of(finished.game_and_mode().0, context),
    });
    entry.unwrap_or(MenuEntry::Game(0))
}

pub fn entry_of(game: &Game, context: &Context) -> Option<MenuEntry> {
    let card = context.games.iter().position(|own| own.game == game);
    card.map(MenuEntry::Game)
        .or((game == FEATURED.game).then_some(MenuEntry::Featured))
}
