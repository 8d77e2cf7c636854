//! Jungle Explorer as JSON.

use serde_json::{Value, json};

use super::notation::ground;
use super::rules::{Animals, Call, Jungle, Phase, View};
use crate::engine::board::Cell;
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
            let call_json =
                |call: &Call| json!({ "name": call.name.as_str(), "distance": call.distance });
            facts["steps_left"] = steps_left.into();
            facts["calls"] = view.calls().iter().map(call_json).collect();
        }
        facts
    }

    fn solution(_: &View, animals: &Animals) -> Value {
        animals_json(animals.iter().map(|(&cell, name)| (cell, name.as_str())))
    }
}

pub fn animals_json<'a>(animals: impl Iterator<Item = (Cell, &'a str)>) -> Value {
    let each =
        animals.map(|(cell, name)| json!({ "name": name, "row": cell.row, "col": cell.col }));
    json!({ "animals": Value::from_iter(each) })
}
