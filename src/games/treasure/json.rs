//! Treasure Hunt as JSON.

use serde_json::{Value, json};

use super::LABELS;
use super::rules::{Clue, Dig, Secret, TreasureHunt, View};
use crate::engine::board::Cell;
use crate::engine::rules::Json;

impl Json for TreasureHunt {
    fn json(view: &View) -> Value {
        json!({
            "board": view.clues.to_lines(|cell| view.clues[cell].map_or('~', Clue::letter)),
            "left": view.left,
            "pirates": names(view.in_sight()),
        })
    }

    fn outcome_json(dig: &Dig) -> Value {
        json!({ "clue": dig.clue.letter() })
    }

    fn solution(_: &View, secret: &Secret) -> Value {
        json!({
            "treasures": names(&Vec::from_iter(secret.treasures.marked())),
            "patrols": Vec::from_iter(secret.patrols.iter().map(|patrol| names(patrol))),
        })
    }
}

pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| LABELS.notation(cell)).collect()
}
