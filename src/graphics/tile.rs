//! One cell of a board, as letters.

use serde::Deserialize;

use crate::engine::board::Mark;

/// What a tile stands for. A theme decides how that looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum TileRole {
    Sand,
    Sea,
    Forest,
    /// Forest that something is known about.
    Glade,
    Trail,
    Water,
    /// Known to hold nothing.
    Empty,
    Miss,
    Cold,
    Hot,
    Prize,
    Player,
    Enemy,
    /// Within an enemy's reach.
    Threat,
    /// A cell that a clue speaks of.
    Lit,
    Flag,
    Cursor,
    Advised,
    Heat1,
    Heat2,
    Heat3,
    Heat4,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    /// At most three columns wide.
    pub label: String,
    pub role: TileRole,
}

impl Tile {
    pub fn new(label: impl ToString, role: TileRole) -> Self {
        Self {
            label: label.to_string(),
            role,
        }
    }
}

/// Where a painted tile has its label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    Centred,
    /// Out of the way of a sprite.
    Corner,
    /// The picture says it all.
    Hidden,
}

impl Lettering {
    /// For a tile whose sprite may have had no room.
    pub fn beside_sprite(was_drawn: bool) -> Self {
        if was_drawn {
            Self::Corner
        } else {
            Self::Centred
        }
    }
}

/// What a screen lays over a game's own tile.
#[derive(Debug, Clone, Default)]
pub struct Overlay {
    /// Stands in for it, as a figure of the odds does.
    pub cover: Option<Tile>,
    /// Colours it.
    pub tint: Option<TileRole>,
    pub mark: Option<Mark>,
}
