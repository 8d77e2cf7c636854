//! A position described for drawing, with no terminal in it.

use std::collections::BTreeMap;

use compact_str::{CompactString, ToCompactString};
use serde::Deserialize;

use super::grid::{Cell, Grid};
use crate::text::{Phrase, Tone};

/// What a tile stands for. A theme decides how that looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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

impl TileRole {
    /// Whether it is news, as opposed to background.
    pub fn stands_out(self) -> bool {
        matches!(self, Self::Cold | Self::Hot | Self::Prize | Self::Player | Self::Enemy)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tile {
    /// At most three columns wide.
    pub mark: CompactString,
    pub ink: TileRole,
}

impl Tile {
    pub fn new(mark: impl ToCompactString, ink: TileRole) -> Self {
        Self { mark: mark.to_compact_string(), ink }
    }
}

/// Whether a board carries reminders beyond the marks that its rules name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aids {
    Shown,
    Hidden,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub board: Grid<Tile>,
    /// Where the action is: a board too large for the window keeps this cell in view.
    pub focus: Option<Cell>,
    pub panels: Vec<Panel>,
    pub legend: Vec<(Tile, &'static str)>,
    /// What there is to say about a cell when the cursor is on it.
    pub notes: BTreeMap<Cell, Phrase>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Panel {
    pub title: String,
    pub gauge: Option<Gauge>,
    pub lines: Vec<Phrase>,
    /// A list can be cut short where room is scarce; its first lines matter most.
    pub is_list: bool,
}

/// So many of so many, drawn as pips or a bar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gauge {
    pub filled: usize,
    pub total: usize,
}

impl Panel {
    pub fn new(title: impl Into<String>, lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self { title: title.into(), gauge: None, lines: Vec::from_iter(lines), is_list: false }
    }

    pub fn list(title: &str, lines: impl IntoIterator<Item = Phrase>, if_empty: &str) -> Self {
        let mut panel = Self { is_list: true, ..Self::new(title, lines) };
        if panel.lines.is_empty() {
            panel.lines.push(Phrase::new(Tone::Dim, if_empty));
        }
        panel
    }

    pub fn with_gauge(self, filled: usize, total: usize) -> Self {
        Self { gauge: Some(Gauge { filled, total }), ..self }
    }
}

/// Something that a move did which deserves a moment's animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Dig(Cell),
    Splash(Cell),
    Sighting(Cell),
    Win(Cell),
    Capture(Cell),
}

impl Cue {
    pub fn cell(self) -> Cell {
        let (Self::Dig(cell)
        | Self::Splash(cell)
        | Self::Sighting(cell)
        | Self::Win(cell)
        | Self::Capture(cell)) = self;
        cell
    }
}

/// A captioned board.
#[derive(Debug, Clone)]
pub struct Exhibit {
    pub caption: String,
    pub board: Grid<Tile>,
}
