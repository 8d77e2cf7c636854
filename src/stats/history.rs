//! All of a player's finished games, and what they add up to: ladders, voyages and collections.

use std::collections::BTreeSet;

use super::finished::FinishedGame;
use super::voyage::Logbook;
use crate::catalog::games;
use crate::engine::game::{Collection, Game, Mode, Session, SetupDraft, Voyage};
use crate::text::list;

/// How many of a mode's latest games count toward its usual skill.
const RECENT: usize = 30;
/// The most discoveries that are announced by name.
const MOST_NAMED: usize = 6;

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

/// How the puzzles of one level have gone.
#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct Rung {
    pub level: usize,
    pub played: usize,
    pub solved: usize,
    pub clean: usize,
}

impl Rung {
    /// This many clean wins suggest the next level.
    pub const MASTERY: usize = 3;
}

impl History {
    /// For a player who wants to see no times, it has none.
    pub fn with_times_if(mut self, are_wanted: bool) -> Self {
        if !are_wanted {
            self.games.iter_mut().for_each(|game| game.time = None);
        }
        self
    }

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

    /// The games on a level's standard board. One of another size may be far easier.
    pub fn at_level(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Vec<&FinishedGame> {
        let standard = SetupDraft::standard(game, mode, Some(level)).resolve(0);
        self.like(
            game.key,
            &standard
                .expect("every level has a standard board")
                .variant(),
        )
    }

    /// One rung for each level.
    pub fn ladder(&self, game: &'static Game, mode: &'static Mode) -> Vec<Rung> {
        let rung = |level| {
            let games = self.at_level(game, mode, level);
            Rung {
                level,
                played: games.len(),
                solved: games.iter().filter(|own| own.is_won()).count(),
                clean: games.iter().filter(|own| own.is_clean()).count(),
            }
        };
        (1..=mode.level_count()).map(rung).collect()
    }

    /// The level above this one, once enough clean wins have earned it.
    pub fn earned_level(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Option<usize> {
        if !(1..mode.level_count()).contains(&level) {
            return None;
        }
        let games = self.at_level(game, mode, level);
        let clean = games.iter().filter(|own| own.is_clean()).count();
        (clean >= Rung::MASTERY).then_some(level + 1)
    }

    /// The level above this one, if that has been earned and the player has yet to choose it. The
    /// level of a daily is not their choice.
    pub fn level_to_try(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        level: usize,
    ) -> Option<usize> {
        let higher = self.earned_level(game, mode, level)?;
        let games = self.at_level(game, mode, higher);
        games
            .iter()
            .all(|own| own.daily.is_some())
            .then_some(higher)
    }

    pub fn logbook(&self, voyage: Voyage) -> Logbook {
        Logbook::new(voyage, &self.games)
    }

    /// Empty for a game that has no collection.
    pub fn collection(&self, game: &Game) -> Vec<Collectible> {
        // A game that is made of others makes their discoveries too.
        let seen: BTreeSet<&str> = self
            .games
            .iter()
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

    /// What this game has found, and no other.
    fn firsts(&self, session: &Session) -> Vec<String> {
        // A game that is over is in the history itself.
        let own_mentions = usize::from(session.status().is_over());
        let mut found = session.discoveries();
        found.retain(|name| {
            let games = self
                .games
                .iter()
                .filter(|game| game.discoveries.contains(name));
            games.count() <= own_mentions
        });
        found
    }

    /// A sentence on all that is new in a game.
    pub fn news_of_firsts(&self, session: &Session) -> Option<String> {
        announce(&self.firsts(session))
    }

    /// The same, but for what was `known` earlier in the game.
    pub fn news_of_firsts_since(&self, session: &Session, known: &[String]) -> Option<String> {
        let mut firsts = self.firsts(session);
        firsts.retain(|name| !known.contains(name));
        announce(&firsts)
    }
}

/// "New in your field guide: Toucan and Sloth." `None` if there are no names.
fn announce(names: &[String]) -> Option<String> {
    let first = names.first()?;
    let has_it = |own: &Collection| (own.entries)().iter().any(|(name, _)| name == first);
    let title = games()
        .iter()
        .filter_map(|game| game.collection)
        .find(has_it)?
        .title
        .to_lowercase();
    Some(match names.len() {
        ..=MOST_NAMED => format!("New in your {title}: {}.", list(names, "and")),
        all => format!("New in your {title}: {first} and {} more.", all - 1),
    })
}
