//! Odds laid over a board. Each tile carries its figure, so the map also reads without colour.

use super::card::Card;
use super::tile::{Tile, TileRole};
use crate::engine::board::{Cell, Labels};
use crate::engine::coaching::OddsMap;
use crate::text::{Phrase, Tone, capitalise, percent};

/// From this risk on, a tile of the odds layer carries a warning.
const NOTABLE_RISK: f64 = 0.05;

/// Which figure the tiles show: the chance of a find, or the risk of being caught.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Odds,
    Risk,
}

/// The tile with a cell's figure. `None` keeps the game's own tile, whose role is `own`.
pub fn cover(own: TileRole, cell: Cell, odds: &OddsMap, layer: Layer) -> Option<Tile> {
    if matches!(own, TileRole::Prize | TileRole::Enemy | TileRole::Player) {
        return None;
    }
    let risk = odds.risk.as_ref().map_or(0.0, |risk| risk[cell]);
    let chance = match layer {
        Layer::Odds => odds.chances[cell],
        Layer::Risk => risk,
    };
    if chance > 0.0 {
        let is_risky = layer == Layer::Odds && risk >= NOTABLE_RISK;
        return Some(tile(chance, if is_risky { "!" } else { "" }));
    }
    let is_ground = matches!(
        own,
        TileRole::Sand | TileRole::Sea | TileRole::Forest | TileRole::Glade | TileRole::Empty
    );
    is_ground.then(|| Tile::new('·', TileRole::Empty))
}

/// A chance in whole percent, on a colour that is hotter the likelier it is.
fn tile(chance: f64, warning: &str) -> Tile {
    let label = if chance < 0.0095 {
        format!("<1{warning}")
    } else if percent(chance) == "100%" && warning.is_empty() {
        "100".into()
    } else {
        format!("{:.0}{warning}", (chance * 100.0).min(99.0))
    };
    let role = match chance {
        ..0.04 => TileRole::Heat1,
        ..0.12 => TileRole::Heat2,
        ..0.35 => TileRole::Heat3,
        _ => TileRole::Heat4,
    };
    Tile::new(label, role)
}

/// A card with the figures for one cell, and a line on how to read the tiles.
pub fn card(odds: &OddsMap, layer: Layer, cell: Cell, labels: Labels) -> Card {
    let figure = |name: &str, tone, chance| {
        Phrase::from(format!("{} ", capitalise(name))).then(tone, percent(chance))
    };
    let quality = if odds.exact { "" } else { " estimate" };
    let mut lines =
        vec![figure(odds.sought, Tone::Accent, odds.chances[cell]).then(Tone::Dim, quality)];
    if let Some(risk) = &odds.risk {
        lines.push(figure("risk", Tone::Danger, risk[cell]));
    }
    lines.push(Phrase::dim(match (layer, &odds.risk) {
        (Layer::Risk, _) => "Tiles: % risk".into(),
        (Layer::Odds, Some(_)) => "Tiles: %, ! if risky".into(),
        (Layer::Odds, None) => format!("Tiles: % {}", odds.sought),
    }));
    Card::new(format!("Odds at {}", labels.name(cell))).with_lines(lines)
}
