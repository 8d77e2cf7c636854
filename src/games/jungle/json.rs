//! Jungle Explorer as JSON.

use serde_json::{Value, json};

use super::notation::ground;
use super::rules::{Animals, Jungle, Phase, View};
use crate::engine::rules::Json;

impl Json for Jungle {
    fn json(view: &View) -> Value {
        let mut facts = json!({
            "board": view.land.to_lines(|cell| ground(view, cell)),
            "position": [view.position.row, view.position.col],
            "observed": Vec::from_iter(view.observed.names().map(|name| name.as_str())),
            "steps": view.steps,
            "building": matches!(view.phase, Phase::Building(_)),
        });
        if let Some(steps_left) = view.steps_left() {
            let calls = view.calls().iter();
            facts["steps_left"] = steps_left.into();
            facts["calls"] = calls
                .map(|c| json!({ "name": c.name.as_str(), "distance": c.distance }))
                .collect();
        }
        facts
    }

    fn solution(_: &View, animals: &Animals) -> Value {
        let each = animals
            .iter()
            .map(|(cell, name)| json!({ "name": name.as_str(), "row": cell.row, "col": cell.col }));
        json!({ "animals": Value::from_iter(each) })
    }
}
