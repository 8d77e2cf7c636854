//! What can be chosen on the menu, and where each entry stands.

use crate::catalog::cards;
use crate::tui::controls::form::index_of;
use crate::tui::framework::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuEntry {
    /// A game's card, by its place among the cards.
    Game(usize),
    /// The game that stands below the cards.
    Featured,
    Continue,
    Today,
    Saved,
    Learn,
    Records,
    Settings,
    Code,
    Help,
    Quit,
}

/// The entries below the cards, with their labels. Down leads from each card, past the featured game,
/// to one column.
pub const COLUMNS: [&[(MenuEntry, &str)]; 3] = [
    &[
        (MenuEntry::Continue, "Continue"),
        (MenuEntry::Today, "Today"),
        (MenuEntry::Saved, "Saved"),
        (MenuEntry::Learn, "Learn"),
    ],
    &[
        (MenuEntry::Records, "Records"),
        (MenuEntry::Settings, "Settings"),
        (MenuEntry::Code, "Enter code"),
    ],
    &[(MenuEntry::Help, "Help"), (MenuEntry::Quit, "Quit")],
];

impl MenuEntry {
    pub fn all() -> Vec<Self> {
        let below = COLUMNS.into_iter().flatten().map(|&(entry, _)| entry);
        (0..cards().len())
            .map(Self::Game)
            .chain([Self::Featured])
            .chain(below)
            .collect()
    }

    /// The message that a click on this entry sends.
    pub fn click(self) -> Message {
        Message::Button(index_of(&Self::all(), self))
    }
}

/// The entry at a place below the cards. A row past the end of a column gives its last entry.
pub fn entry_at(column: usize, row: usize) -> Option<MenuEntry> {
    let entries = COLUMNS.get(column)?;
    Some(entries[row.min(entries.len() - 1)].0)
}

/// The column and the row of an entry below the cards.
pub fn place_of(wanted: MenuEntry) -> Option<(usize, usize)> {
    COLUMNS.iter().enumerate().find_map(|(column, entries)| {
        let row = entries.iter().position(|&(entry, _)| entry == wanted)?;
        Some((column, row))
    })
}
