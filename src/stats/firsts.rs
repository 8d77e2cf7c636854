//! What a game adds to the player's collection, such as a species that they had never seen.

use super::history::History;
use crate::engine::game::Session;
use crate::text::list;

/// "New in your field guide: Toucan and Sloth." `None` if there are no names.
fn announce(session: &Session, names: &[String]) -> Option<String> {
    let title = session.setup().game.collection?.title.to_lowercase();
    (!names.is_empty()).then(|| format!("New in your {title}: {}.", list(names, "and")))
}

impl History {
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
        announce(session, &self.firsts(session))
    }

    /// The same, but for what was `known` earlier in the game.
    pub fn news_of_firsts_since(&self, session: &Session, known: &[String]) -> Option<String> {
        let mut firsts = self.firsts(session);
        firsts.retain(|name| !known.contains(name));
        announce(session, &firsts)
    }
}
