//! All of a player's finished games, and the simplest questions about them.

use std::collections::BTreeSet;

use super::finished::FinishedGame;
use crate::engine::formats::Record;
use crate::engine::game::{Game, Mode, Session};
use crate::engine::rules::Status;

/// How many of a mode's latest games count toward its usual skill.
const RECENT: usize = 30;

#[derive(Debug, Clone, Default)]
pub struct History {
    /// Oldest first.
    pub games: Vec<FinishedGame>,
}

/// One entry of a game's collection.
#[derive(Clone, Copy)]
pub struct Collectible {
    pub name: &'static str,
    pub about: &'static str,
    pub is_discovered: bool,
}

impl History {
    pub fn won(&self) -> usize {
        self.games.iter().filter(|game| game.is_won()).count()
    }

    /// The games of one variant, such as "fair · 9×9", oldest first.
    pub fn like(&self, game: &str, variant: &str) -> Vec<&FinishedGame> {
        let is_alike = |own: &&FinishedGame| own.game == game && own.variant == variant;
        self.games.iter().filter(is_alike).collect()
    }

    pub fn recent_like(&self, game: &str, variant: &str) -> Vec<&FinishedGame> {
        let mut games = self.like(game, variant);
        games.split_off(games.len().saturating_sub(RECENT))
    }

    /// Whether a game that has just been won beats every earlier one of its variant.
    pub fn is_new_best(&self, Record { session, tags }: &Record) -> bool {
        let mut rivals = self.like(session.setup().game.key, &session.setup().variant());
        rivals.retain(|own| own.is_won() && !own.assisted && own.score <= session.score());
        // The one rival is the game itself.
        session.status() == Status::Won && !tags.is_assisted() && rivals.len() == 1
    }

    /// The mode after this one, if the player has finished no game of it and is ready for one.
    pub fn next_mode_up(&self, session: &Session) -> Option<&'static Mode> {
        let (game, mode) = (session.setup().game, session.setup().mode);
        let played = |mode| {
            self.games
                .iter()
                .filter(|own| own.is_of(game, mode))
                .count()
        };
        let next = game.modes.get(game.place_of(mode) + 1)?;
        let is_ready = played(mode) <= 1 || session.status() == Status::Won;
        (is_ready && played(next) == 0).then_some(next)
    }

    /// Empty for a game that has no collection.
    pub fn collection(&self, game: &Game) -> Vec<Collectible> {
        let own = self.games.iter().filter(|own| own.game == game.key);
        let seen: BTreeSet<&str> = own
            .flat_map(|own| &own.discoveries)
            .map(String::as_str)
            .collect();
        let entries = game.collection.map_or(Vec::new(), |own| (own.entries)());
        let collectible = |(name, about)| Collectible {
            name,
            about,
            is_discovered: seen.contains(name),
        };
        entries.into_iter().map(collectible).collect()
    }

    pub fn discovered(&self, game: &Game) -> Vec<Collectible> {
        let mut entries = self.collection(game);
        entries.retain(|entry| entry.is_discovered);
        entries
    }
}
