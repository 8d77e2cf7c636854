//! The Grand Tour in the JSON protocol.

use serde_json::{Map, Value, json};

use super::route::{Offer, Route};
use super::rules::{Tour, View};
use super::visit::Visit;
use crate::engine::rules::{Json, StopState};

impl Json for Tour {
    fn json(view: &View) -> Value {
        let at = view.at().map(state);
        json!({
            "board": at.as_ref().map_or_else(|| json!([route(view)]), |at| at["board"].clone()),
            "stop": view.stop_number(),
            "supplies": view.supplies,
            "points": view.points(),
            "multiplier": view.multiplier,
            "row": view.at().map_or(0, |visit| visit.row),
            "gear": Vec::from_iter(view.gear.iter().map(|gear| &gear.name)),
            "offers": Vec::from_iter(view.offers.iter().map(offer)),
            "at": at,
        })
    }

    fn solution(view: &View, _: &Route) -> Value {
        let stop = |visit: &Visit| {
            json!({
                "name": visit.stop.name,
                "end": visit.end.map(|end| end.to_string()),
                "points": visit.points,
            })
        };
        json!({ "stops": Vec::from_iter(view.visits.iter().map(stop)) })
    }
}

/// The stop's game as the protocol would give it if it were played by itself.
fn state(Visit { game, .. }: &Visit) -> Map<String, Value> {
    let mut fields = game.protocol_fields();
    fields.extend(game.outcome_json());
    fields.insert("message".into(), game.message().to_string().into());
    fields
}

fn offer(Offer { stop, gear }: &Offer) -> Value {
    json!({
        "name": stop.name,
        "game": stop.pursuit.game().key,
        "mode": stop.mode().name,
        "gear": gear.name,
        "finds": stop.finds,
        "pays": stop.pays,
    })
}

/// A letter for each stop: `O` if it was cleared, `X` if it was not, and `*` if it is yet to come.
fn route(view: &View) -> String {
    let letter = |state| match state {
        StopState::Cleared => 'O',
        StopState::Failed => 'X',
        StopState::Ahead => '*',
    };
    view.stops().into_iter().map(letter).collect()
}
