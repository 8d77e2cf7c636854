//! Battleship as JSON.

use serde_json::{Value, json};

use super::rules::{Battleship, Outcome, Reading, Secret, View};
use crate::engine::rules::{Json, pairs};

impl Json for Battleship {
    fn json(view: &View) -> Value {
        let readings = view.readings();
        json!({
            "board": readings.to_lines(|cell| super::notation::letter(readings[cell])),
            "shots_left": view.shots_left,
            "afloat": view.afloat,
        })
    }

    fn outcome_json(outcome: &Outcome) -> Value {
        match outcome.shot.reading {
            Reading::Hit => json!({ "hit": true }),
            Reading::Off { rows, cols } => {
                json!({ "hit": false, "rows_off": rows, "cols_off": cols })
            }
            Reading::Miss => json!({ "hit": false, "trend": null }),
            Reading::Trend(trend) => json!({ "hit": false, "trend": trend.to_string() }),
            Reading::Steps(steps) => json!({ "hit": false, "distance": steps }),
        }
    }

    fn solution(_: &View, secret: &Secret) -> Value {
        let starts = Vec::from_iter(secret.numbers.cells_where(|&number| number == 0));
        json!({ "numbers": Vec::from_iter(secret.numbers.rows()), "ships": pairs(&starts) })
    }
}
