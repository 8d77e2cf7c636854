//! A game as the JSON protocol gives it to programs.

use serde_json::{Value, json};

use super::machine::Rules;
use crate::engine::board::Cell;

/// The game's own fields in the JSON protocol. Without a `board` among them, its letters are sent.
pub trait Json: Rules {
    fn json(_view: &Self::View) -> Value {
        json!({})
    }

    fn outcome_json(_outcome: &Self::Outcome) -> Value {
        json!({})
    }

    fn solution(_view: &Self::View, _secret: &Self::Secret) -> Value {
        json!({})
    }
}

/// Cells as the protocol writes them: a list of `[row, column]`.
pub(crate) fn pairs(cells: &[Cell]) -> Value {
    Value::from_iter(cells.iter().map(|cell| json!([cell.row, cell.col])))
}
