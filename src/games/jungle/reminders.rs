//! What an explorer would note down: the ground that has been in earshot, and who called where.

use std::collections::BTreeMap;

use super::LABELS;
use super::land::earshot;
use super::name::Name;
use super::rules::{Phase, View};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Clues, Reminder, Report};
use crate::text::{Phrase, Tone, count};

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.phase == Phase::Exploring && self.land[cell] && !self.explored[cell]
    }

    /// What was heard at the latest stop on a cell or, while building, who lives there.
    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        if let Some(resident) = self.building().and_then(|animals| animals.get(&cell)) {
            return Some(Reminder::new(
                format!("At {}", LABELS.name(cell)),
                resident.as_str(),
            ));
        }
        let stop = self.stops().iter().rfind(|stop| stop.cell == cell)?;
        let calls: Vec<_> = stop
            .calls
            .iter()
            .filter(|call| !self.observed.contains(&call.name))
            .collect();
        let mut reminder = Reminder {
            title: format!("Heard at {}", LABELS.name(cell)),
            ..Reminder::default()
        };
        for (other, distance) in earshot(&self.land, cell) {
            if !calls.iter().any(|call| call.distance == distance) {
                reminder.cleared.push(other);
            } else if !self.explored[other] {
                reminder.lit.push(other);
            }
        }
        for call in &calls {
            reminder.lines.push(
                Phrase::new(Tone::Warm, call.name.as_str())
                    .plain(format!(", {} away", count(call.distance, "step"))),
            );
        }
        if calls.is_empty() {
            reminder
                .lines
                .push("Nothing is left within 3 steps.".into());
        }
        Some(reminder)
    }
}

pub fn ground_in_earshot(view: &View) -> Grid<bool> {
    let stops = Grid::marking(view.size(), view.stops().iter().map(|stop| stop.cell));
    let heard = stops.marked().flat_map(|stop| earshot(&view.land, stop));
    Grid::marking(view.size(), heard.map(|(cell, _)| cell))
}

/// For each animal that has called and not been seen, its last few calls from different cells.
pub fn latest_calls(view: &View) -> Report {
    const REMEMBERED: usize = 2;
    let mut calls: BTreeMap<&Name, Vec<(Cell, usize)>> = BTreeMap::new();
    for stop in view.stops().iter().rev() {
        for call in stop
            .calls
            .iter()
            .filter(|call| !view.observed.contains(&call.name))
        {
            let own = calls.entry(&call.name).or_default();
            if own.len() < REMEMBERED && own.iter().all(|&(cell, _)| cell != stop.cell) {
                own.push((stop.cell, call.distance));
            }
        }
    }
    let mut lines = Vec::new();
    for (name, own) in calls {
        let mut places = own.into_iter();
        let line = Phrase::new(Tone::Warm, name.as_str());
        let place =
            |(cell, distance): (Cell, usize)| format!("{distance} from {}", LABELS.name(cell));
        if view.calls().iter().any(|call| call.name == *name) {
            lines.extend(
                places
                    .next()
                    .map(|(_, distance)| line.plain(format!(" {distance} away"))),
            );
        } else {
            lines.push(line);
        }
        lines.extend(places.map(|call| Phrase::dim(format!("  {}", place(call)))));
    }
    Report::new("Calls", lines)
}
