//! What can be chosen on the menu, and how the arrows lead from one entry to another.

use std::ops::Range;

use crate::engine::board::Direction;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuEntry {
    /// A game's card, by its place among the cards.
    Game(usize),
    /// The game that stands below the cards.
    Featured,
    Today,
    Continue,
    Learn,
    Records,
    Settings,
}

/// The entries in their rows: the cards, the two boxes, and the line of words.
pub struct Tiers([Vec<MenuEntry>; 3]);

impl Tiers {
    pub fn new(cards: Range<usize>, can_continue: bool) -> Self {
        use MenuEntry::{Continue, Featured, Game, Learn, Records, Settings, Today};
        let words = can_continue
            .then_some(Continue)
            .into_iter()
            .chain([Learn, Records, Settings]);
        Self([
            cards.map(Game).collect(),
            vec![Featured, Today],
            words.collect(),
        ])
    }

    pub fn all(&self) -> Vec<MenuEntry> {
        self.0.concat()
    }

    /// `None` at the edge. Up and Down lead to whatever lies under or over the middle of an entry.
    pub fn next(&self, from: MenuEntry, direction: Direction) -> Option<MenuEntry> {
        let tier = self.0.iter().position(|tier| tier.contains(&from))?;
        let own = &self.0[tier];
        let place = own.iter().position(|&entry| entry == from)?;
        let other = match direction {
            Direction::Left => return Some(own[place.checked_sub(1)?]),
            Direction::Right => return own.get(place + 1).copied(),
            Direction::Up => &self.0[tier.checked_sub(1)?],
            Direction::Down => self.0.get(tier + 1)?,
        };
        // Where the middle falls between two, this takes the left one.
        let below_the_middle = ((2 * place + 1) * other.len()).saturating_sub(1) / (2 * own.len());
        other.get(below_the_middle).copied()
    }
}
