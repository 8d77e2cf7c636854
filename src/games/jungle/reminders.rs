//! What an explorer would note down: the ground that is ruled out, and who called where.

use std::collections::BTreeMap;

use super::LABELS;
use super::land::earshot;
use super::name::Name;
use super::rules::{Call, Phase, View, Waypoint};
use crate::engine::board::{Cell, Grid};
use crate::engine::rules::{Clues, Reminder, Report};
use crate::text::{Phrase, Tone, count};

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.phase == Phase::Exploring && self.land[cell] && !self.explored[cell]
    }

    /// What was heard at the latest stop on a cell or, while building, who lives there.
    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        let place = LABELS.name(cell);
        if let Some(resident) = self.building().and_then(|animals| animals.get(&cell)) {
            return Some(Reminder::new(format!("At {place}"), resident.as_str()));
        }
        let stop = self.stops().iter().rfind(|stop| stop.cell == cell)?;
        let calls = calls_of_unseen(self, stop);
        let mut reminder = Reminder {
            title: format!("Heard at {place}"),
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
            let name = Phrase::new(Tone::Warm, call.name.as_str());
            let away = format!(", {} away", count(call.distance, "step"));
            reminder.lines.push(name.plain(away));
        }
        if calls.is_empty() {
            reminder.lines = vec!["Nothing is left within 3 steps.".into()];
        }
        Some(reminder)
    }
}

/// The calls heard at a stop, without those of animals that have been observed since.
fn calls_of_unseen<'a>(view: &View, stop: &'a Waypoint) -> Vec<&'a Call> {
    let is_unseen = |call: &&Call| !view.observed.contains(&call.name);
    stop.calls.iter().filter(is_unseen).collect()
}

/// Every cell that some stop rules out by itself: no unseen animal called from that far away.
pub fn ruled_out(view: &View) -> Grid<bool> {
    let mut ruled_out = Grid::filled(view.size(), false);
    for stop in view.stops() {
        let calls = calls_of_unseen(view, stop);
        for (cell, distance) in earshot(&view.land, stop.cell) {
            ruled_out[cell] |= calls.iter().all(|call| call.distance != distance);
        }
    }
    ruled_out
}

/// For each animal that has called and not been seen, its last few calls from different cells.
pub fn latest_calls(view: &View) -> Report {
    const REMEMBERED: usize = 2;
    let mut calls: BTreeMap<&Name, Vec<(Cell, usize)>> = BTreeMap::new();
    for stop in view.stops().iter().rev() {
        for call in calls_of_unseen(view, stop) {
            let own = calls.entry(&call.name).or_default();
            if own.len() < REMEMBERED && own.iter().all(|&(cell, _)| cell != stop.cell) {
                own.push((stop.cell, call.distance));
            }
        }
    }
    let mut lines = Vec::new();
    for (name, own) in calls {
        let mut places = own.into_iter();
        let mut line = Phrase::new(Tone::Warm, name.as_str());
        let is_calling_now = view.calls().iter().any(|call| call.name == *name);
        if is_calling_now && let Some((_, distance)) = places.next() {
            line = line.plain(format!(" {distance} away"));
        }
        lines.push(line);
        for (cell, distance) in places {
            let place = LABELS.name(cell);
            lines.push(Phrase::dim(format!("  {distance} from {place}")));
        }
    }
    Report::new("Calls", lines)
}
