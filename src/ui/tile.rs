//! One cell of a board, as letters.

use serde::Deserialize;

/// What a tile stands for. A theme decides how that looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum TileRole {
    Sea,
    Deep,
    Forest,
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
        Self { label: label.to_string(), role }
    }
}
