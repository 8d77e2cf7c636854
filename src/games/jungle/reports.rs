//! What there is to say about a jungle besides its board.

use super::land::{CAMP, step_between};
use super::name::Name;
use super::rules::{Animals, Quest, View};
use super::{LABELS, shortest_walk};
use crate::engine::board::{Cell, Direction, Grid};
use crate::engine::rules::{Report, RouteMap};
use crate::text::{Phrase, Tone, count};

fn animal_at(cell: Cell, name: &Name) -> Phrase {
    Phrase::dim(format!("{} ", LABELS.name(cell))).plain(name.as_str())
}

pub fn placed(animals: &Animals) -> Report {
    let lines = animals.iter().map(|(&cell, name)| animal_at(cell, name));
    Report::new("Animals", lines).one_a_line().or("None yet")
}

pub fn steps(view: &View) -> Option<Report> {
    let (left, budget) = (view.steps_left()?, view.quest.as_ref()?.budget?);
    let line = format!("{left} of {budget} left");
    Some(Report::new("Steps", [line.into()]))
}

pub fn calls(view: &View) -> Option<Report> {
    if view.quest.is_none() || view.status().is_over() {
        return None;
    }
    let calls = view.calls().iter().map(|call| {
        Phrase::new(Tone::Warm, format!("{} away ", call.distance)).plain(call.name.as_str())
    });
    // Animals call only after a step, so the quiet at the start is no clue.
    let quiet = match view.steps {
        0 => "Step to listen",
        _ => "Silence",
    };
    Some(Report::new("Calls", calls).or(quiet))
}

pub fn observed(view: &View) -> Report {
    let title = format!("Observed {} of {}", view.observed.len(), view.population);
    let lines = view.observed.names().map(|name| name.as_str().into());
    Report::new(title, lines).or("Nothing yet")
}

pub fn tally(view: &View) -> Report {
    let line = format!("{} of {}", view.observed.len(), view.population);
    Report::new("Seen", [line.into()])
}

/// The animals that were never found. `None` if there are none, or they are still secret.
pub fn missed(view: &View, secret: Option<&Animals>) -> Option<Report> {
    let missed = secret?.iter().filter(|(cell, _)| !view.explored[**cell]);
    let lines = Vec::from_iter(missed.map(|(&cell, name)| animal_at(cell, name)));
    (!lines.is_empty()).then(|| Report::new("Not seen", lines).one_a_line())
}

/// The player's route on an expedition, beside the shortest.
pub fn routes(view: &View, animals: &Animals) -> Vec<RouteMap> {
    let Some(quest) = &view.quest else {
        return Vec::new();
    };
    let cells: Vec<Cell> = animals.keys().copied().collect();
    let walk = shortest_walk::shortest(&view.land, &cells);
    let title = if walk.is_shortest {
        "The shortest walk"
    } else {
        "A short walk"
    };
    vec![
        route("Your route", &walked(view, quest), view, animals),
        route(title, &walk.steps, view, animals),
    ]
}

/// Each step of the player, and the cell it left from.
fn walked(view: &View, quest: &Quest) -> Vec<(Cell, Direction)> {
    let mut steps = Vec::new();
    let mut from = CAMP;
    for stop in &quest.stops {
        if let Some(way) = step_between(view.size(), from, stop.cell) {
            steps.push((from, way));
        }
        from = stop.cell;
    }
    steps
}

fn route(title: &str, steps: &[(Cell, Direction)], view: &View, animals: &Animals) -> RouteMap {
    let ground = |cell| if view.land[cell] { " " } else { "#" };
    let mut letters = Grid::from_fn(view.size(), |cell| ground(cell).to_owned());
    for &(cell, way) in steps {
        letters[cell] = way.arrow().to_string();
    }
    let tags = super::name::tags(animals.values());
    for (&cell, name) in animals {
        letters[cell].clone_from(&tags[name]);
    }
    let caption = format!("{title}: {}", count(steps.len(), "step"));
    RouteMap { caption, letters }
}
