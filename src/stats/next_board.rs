//! The daily or the island that comes after one that has been finished.

use super::history::History;
use crate::catalog::{daily_puzzles, other_dailies, voyages};
use crate::engine::game::NamedBoard;

impl History {
    /// `None` once all of its kind are done.
    pub fn next_after(&self, board: NamedBoard) -> Option<NamedBoard> {
        match board {
            NamedBoard::Daily(game, mode, date) => {
                let mut left = if mode.is_logic_puzzle() {
                    daily_puzzles()
                } else {
                    other_dailies()
                };
                left.retain(|&(game, mode)| self.daily(game, mode, date).is_none());
                let (game, mode) = left.into_iter().find(|&own| own != (game, mode))?;
                Some(NamedBoard::Daily(game, mode, date))
            }
            NamedBoard::Island(voyage, island) => {
                let next = self.logbook(voyage).next_from(island.number);
                let same_voyage = next.map(|island| NamedBoard::Island(voyage, island));
                same_voyage.or_else(|| self.first_island_left())
            }
        }
    }

    fn first_island_left(&self) -> Option<NamedBoard> {
        voyages().into_iter().find_map(|voyage| {
            Some(NamedBoard::Island(
                voyage,
                self.logbook(voyage).next_from(1)?,
            ))
        })
    }

    /// Where the player should take up their voyages: after the island that they played last.
    pub fn next_island(&self) -> Option<NamedBoard> {
        match self
            .games
            .iter()
            .rfind(|game| game.island.is_some())
            .and_then(|game| game.named_board())
        {
            Some(last) => self.next_after(last),
            None => self.first_island_left(),
        }
    }
}
