//! Jungle Explorer as a picture.

use std::collections::BTreeMap;

use super::land::CAMP;
use super::name::Name;
use super::rules::{Animals, Arrival, Encounter, Jungle, Outcome, Phase, Quest, Refusal, View};
use super::{LABELS, notation, tour};
use crate::engine::controls::{Command, Controls, Effect, Question, Steering};
use crate::engine::grid::{Cell, Direction, Grid};
use crate::engine::rules::{Looks, Notation, Status};
use crate::engine::scene::{Aids, Cue, Exhibit, Panel, Scene, Tile, TileRole};
use crate::text::{Phrase, Tone, count};

impl Looks for Jungle {
    fn scene(view: &View, secret: Option<&Animals>, _: Aids) -> Scene {
        let mut board = Grid::from_fn(view.size(), |cell| {
            let (mark, ink) = ground(view, cell);
            Tile::new(mark, ink)
        });
        let is_building = matches!(view.phase, Phase::Building(_));
        let shown = if let Phase::Building(animals) = &view.phase { Some(animals) } else { secret };
        let mut notes = BTreeMap::new();
        for (&cell, name) in shown.into_iter().flatten() {
            let ink =
                if is_building || view.explored[cell] { TileRole::Prize } else { TileRole::Hot };
            let player = if cell == view.position && !is_building { "@" } else { "" };
            board[cell] = Tile::new(format!("{player}{}", name.initial()), ink);
            notes.insert(cell, placed(cell, name));
        }

        let mut legend = vec![
            (Tile::new('@', TileRole::Player), "you"),
            (Tile::new('O', TileRole::Trail), "explored"),
            (Tile::new('*', TileRole::Forest), "unexplored"),
        ];
        legend.extend(view.quest.as_ref().map(|_| (Tile::new('#', TileRole::Water), "water")));
        let (focus, legend, panels) = match shown.filter(|_| is_building) {
            Some(animals) => {
                let lines = animals.iter().map(|(&cell, name)| placed(cell, name));
                (None, Vec::new(), vec![Panel::list("Animals", lines, "None yet")])
            }
            None => (Some(view.position), legend, exploring_panels(view, secret)),
        };
        Scene { board, focus, panels, legend, notes }
    }

    fn controls(view: &View) -> Controls {
        let command = |key, label, effect| Command { key, label, effect };
        let Phase::Building(animals) = &view.phase else {
            let exit = match view.quest {
                Some(_) => Effect::Confirm { question: "Give up this expedition?", command: "e" },
                None => Effect::Play("e"),
            };
            let commands = vec![
                command('i', "Observed", Effect::Play("i")),
                command('n', "Sort A-Z", Effect::Play("n")),
                command('e', "Exit", exit),
            ];
            return Controls { steering: Steering::Walk(notation::command), commands };
        };
        let remove = match animals.is_empty() {
            true => Effect::Unavailable(Self::refusal(view, &Refusal::NoAnimals)),
            false => Effect::Ask(Question { verb: "remove", needs_name: false }),
        };
        let commands = vec![
            command(
                '1',
                "Insert an animal",
                Effect::Ask(Question { verb: "insert", needs_name: true }),
            ),
            command('2', "Remove an animal", remove),
            command('3', "Explore the world", Effect::Play("explore")),
            command('4', "Save the world", Effect::SaveBoard),
            command('5', "Load a world", Effect::LoadBoard),
        ];
        Controls { steering: Steering::Survey, commands }
    }

    fn cues(outcome: &Outcome) -> Vec<Cue> {
        let cue = match outcome {
            Outcome::Inserted(cell, _) | Outcome::Removed(cell, _) => Some(Cue::Dig(*cell)),
            Outcome::WentOutOfBounds(arrival) => Some(Cue::Splash(arrival.cell)),
            Outcome::SetOut(arrival) | Outcome::Walked(arrival) => match *arrival {
                Arrival { cell, status: Status::Won, .. } => Some(Cue::Win(cell)),
                Arrival { cell, status: Status::Lost, .. } => Some(Cue::Capture(cell)),
                Arrival { cell, encounter: Encounter::New(_), .. } => Some(Cue::Dig(cell)),
                _ => None,
            },
            _ => None,
        };
        Vec::from_iter(cue)
    }

    fn exhibits(view: &View, animals: &Animals) -> Vec<Exhibit> {
        let Some(quest) = &view.quest else { return Vec::new() };
        let tour = tour::shortest(&view.land, &Vec::from_iter(animals.keys().copied()));
        let title = if tour.is_shortest { "The shortest possible tour" } else { "A short tour" };
        vec![
            route_exhibit("Your route", &walked(view, quest), view, animals),
            route_exhibit(title, &tour.steps, view, animals),
        ]
    }
}

/// What the rules show on a cell.
pub fn ground(view: &View, cell: Cell) -> (char, TileRole) {
    match (view.land[cell], view.explored[cell]) {
        (false, _) => ('#', TileRole::Water),
        (_, true) if cell == view.position => ('@', TileRole::Player),
        (_, true) => ('O', TileRole::Trail),
        (_, false) => ('*', TileRole::Forest),
    }
}

fn placed(cell: Cell, name: &Name) -> Phrase {
    Phrase::new(Tone::Dim, format!("{} ", LABELS.name(cell))).plain(name.as_str())
}

fn exploring_panels(view: &View, secret: Option<&Animals>) -> Vec<Panel> {
    let mut panels = Vec::new();
    if let (Some(quest), Some(left)) = (&view.quest, view.steps_left()) {
        let steps = format!("{left} of {} left", quest.budget);
        panels.push(Panel::new("Steps", [steps.into()]).with_gauge(left, quest.budget));
    }
    if view.quest.is_some() && !view.status().is_over() {
        let calls = view.calls().iter().map(|call| {
            Phrase::new(Tone::Warm, format!("{} away ", call.distance)).plain(call.name.as_str())
        });
        // Animals call only after a step, so the quiet at the start is no clue.
        let quiet = if view.steps == 0 { "Step to listen" } else { "Silence" };
        panels.push(Panel::list("Calls", calls, quiet));
    }
    let seen = view.observed.iter().map(|(_, name)| Phrase::from(name.as_str()));
    let title = format!("Observed {} of {}", view.observed.len(), view.population);
    panels.push(Panel::list(&title, seen, "Nothing yet"));

    let missed = secret.into_iter().flatten().filter(|(cell, _)| !view.explored[**cell]);
    let missed: Vec<_> = missed.map(|(&cell, name)| placed(cell, name)).collect();
    panels.extend((!missed.is_empty()).then(|| Panel::list("Not seen", missed, "")));
    panels
}

/// Each step of the player, and the cell it left from.
fn walked(view: &View, quest: &Quest) -> Vec<(Cell, Direction)> {
    let cells = quest.stops.iter().map(|stop| stop.cell);
    let leads_to = |from: Cell, to: Cell| {
        Direction::ALL.into_iter().find(|&way| view.size().step(from, way).unwrap_or(CAMP) == to)
    };
    let pairs = [CAMP].into_iter().chain(cells.clone()).zip(cells);
    pairs.filter_map(|(from, to)| Some((from, leads_to(from, to)?))).collect()
}

fn route_exhibit(
    title: &str,
    steps: &[(Cell, Direction)],
    view: &View,
    animals: &Animals,
) -> Exhibit {
    let mut board = Grid::from_fn(view.size(), |cell| match view.land[cell] {
        true => Tile::new(' ', TileRole::Forest),
        false => Tile::new('#', TileRole::Water),
    });
    steps.iter().for_each(|&(cell, way)| board[cell] = Tile::new(way.arrow(), TileRole::Trail));
    animals
        .iter()
        .for_each(|(&cell, name)| board[cell] = Tile::new(name.initial(), TileRole::Prize));
    Exhibit { caption: format!("{title}: {}", count(steps.len(), "step")), board }
}
