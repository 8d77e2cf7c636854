//! Odds laid over a board. Each tile carries its figure, so the map also reads without colour.

use crate::engine::coach::Advice;
use crate::engine::grid::{Cell, Grid};
use crate::engine::labels::Labels;
use crate::engine::scene::{Panel, Tile, TileRole};
use crate::text::{Phrase, Tone, capitalise, percent};

/// From this risk on, a tile of the odds layer carries a warning.
const NOTABLE_RISK: f64 = 0.05;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Odds,
    Risk,
}

pub fn overlay(board: &Grid<Tile>, advice: &Advice, layer: Layer) -> Grid<Tile> {
    Grid::from_fn(board.size(), |cell| {
        let risk = advice.risk.as_ref().map_or(0.0, |risk| risk[cell]);
        let chance = if layer == Layer::Risk { risk } else { advice.odds[cell] };
        match board[cell].ink {
            TileRole::Prize | TileRole::Enemy | TileRole::Player => board[cell].clone(),
            _ if chance > 0.0 && layer == Layer::Odds && risk >= NOTABLE_RISK => tile(chance, "!"),
            _ if chance > 0.0 => tile(chance, ""),
            TileRole::Sea | TileRole::Deep | TileRole::Forest => Tile::new('·', TileRole::Empty),
            _ => board[cell].clone(),
        }
    })
}

fn tile(chance: f64, warning: &str) -> Tile {
    let mark = match chance * 100.0 {
        ..0.95 => format!("<1{warning}"),
        _ if percent(chance) == "100%" && warning.is_empty() => "100".into(),
        figure => format!("{:.0}{warning}", figure.min(99.0)),
    };
    let ink = match chance {
        ..0.04 => TileRole::Heat1,
        ..0.12 => TileRole::Heat2,
        ..0.35 => TileRole::Heat3,
        _ => TileRole::Heat4,
    };
    Tile::new(mark, ink)
}

/// The figures for one cell, and how to read the rest.
pub fn panel(advice: &Advice, layer: Layer, cell: Cell, labels: Labels) -> Panel {
    let figure = |name: &str, tone, chance| {
        Phrase::from(format!("{} ", capitalise(name))).then(tone, percent(chance))
    };
    let quality = if advice.exact { " exact" } else { " estimate" };
    let mut lines =
        vec![figure(advice.sought, Tone::Accent, advice.odds[cell]).then(Tone::Dim, quality)];
    lines.extend(
        advice
            .risk
            .as_ref()
            .map(|risk| figure("risk", Tone::Danger, risk[cell]).then(Tone::Dim, " exact")),
    );
    lines.push(Phrase::new(
        Tone::Dim,
        match (layer, &advice.risk) {
            (Layer::Risk, _) => "Tiles: % risk".into(),
            (Layer::Odds, Some(_)) => "Tiles: %, ! if risky".into(),
            (Layer::Odds, None) => format!("Tiles: % {}", advice.sought),
        },
    ));
    Panel::new(format!("Odds at {}", labels.name(cell)), lines)
}
