//! One cell of a board, as letters.

use serde::Deserialize;

use crate::engine::board::Mark;

/// What a tile stands for. A theme decides how that looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::EnumCount)]
#[serde(rename_all = "lowercase")]
pub enum TileRole {
    Sand,
    Sea,
    /// Jungle that hides nothing, and jungle that may.
    Forest,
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
    /// Where an enemy who is now hidden was last seen.
    Sighted,
    /// A cell that a clue speaks of.
    Lit,
    Flag,
    Cursor,
    Advised,
    Heat1,
    Heat2,
    Heat3,
    Heat4,
    /// Uncovered ground with a clue that still has something to say, and with one that has not.
    Dug,
    Spent,
    /// Sea that nothing is known about.
    Fog,
    Hull,
    /// A row or a column that a hint speaks of.
    Line,
    /// One of the clues of a hint, or one of the regions of a board, by its number.
    #[serde(skip)]
    Clue(usize),
    #[serde(skip)]
    Area(usize),
    /// A region that a hint speaks of. It keeps its colour, and stands out where there is none.
    #[serde(skip)]
    NamedArea(usize),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    /// At most three columns wide.
    pub label: String,
    pub role: TileRole,
}

impl Tile {
    pub fn new(label: impl ToString, role: TileRole) -> Self {
        let label = label.to_string();
        Self { label, role }
    }
}

/// Where a painted tile has its label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    Centred,
    /// For a clue: centred too, and drawn in pixels where the tile has room for that.
    Large,
    /// Centred, in an ink that recedes.
    Faint,
    /// Only the last character, centred. The picture says the rest.
    LastSign,
    /// Out of the way of a sprite, and left out if the tile is too small for both.
    Corner,
    /// No label, because the picture is enough.
    Hidden,
}

impl Lettering {
    /// The corner if the tile's sprite was drawn, or the middle if there was no room for it.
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
    /// A tile that is shown instead, such as a figure of the odds.
    pub cover: Option<Tile>,
    /// A role whose colour the tile takes.
    pub tint: Option<TileRole>,
    /// A second colour, for the right half of a tile that is in two clues.
    pub half: Option<TileRole>,
    /// The player's pencil mark.
    pub mark: Option<Mark>,
}

impl Overlay {
    /// An overlay with no tint and no mark.
    pub fn with_cover(cover: Option<Tile>) -> Self {
        Self {
            cover,
            ..Self::default()
        }
    }
}

/// The figure in the margin of a row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Total {
    pub count: usize,
    pub standing: Standing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unmet,
    /// It has all its pieces, but some of its cells are still open.
    Met,
    Finished,
    Broken,
}
