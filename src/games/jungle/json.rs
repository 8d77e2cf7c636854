//! Jungle Explorer as JSON.

use serde_json::{Value, json};

use super::looks;
use super::rules::{Animals, Jungle, Outcome, Phase, View};
use crate::engine::rules::Json;

impl Json for Jungle {
    fn json(view: &View) -> Value {
        let mut facts = json!({
            "board": view.land.to_lines(|cell| looks::ground(view, cell).0),
            "position": [view.position.row, view.position.col],
            "observed": Vec::from_iter(view.observed.iter().map(|(_, name)| name.as_str())),
            "steps": view.steps,
            "building": matches!(view.phase, Phase::Building(_)),
        });
        if let Some(steps_left) = view.steps_left() {
            let calls = view.calls().iter();
            facts["steps_left"] = steps_left.into();
            facts["calls"] =
                calls.map(|c| json!({ "name": c.name.as_str(), "distance": c.distance })).collect();
        }
        facts
    }

    fn outcome_json(_: &Outcome) -> Value {
        json!({})
    }

    fn solution(animals: &Animals) -> Value {
        let each = animals
            .iter()
            .map(|(cell, name)| json!({ "name": name.as_str(), "row": cell.row, "col": cell.col }));
        json!({ "animals": Value::from_iter(each) })
    }
}
