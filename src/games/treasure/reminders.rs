//! What a clue or a sighting says, spelled out.

use super::LABELS;
use super::rules::{Clue, View};
use super::whereabouts::Whereabouts;
use crate::engine::board::Cell;
use crate::engine::rules::{Clues, Reminder};
use crate::text::{Phrase, Tone, count};

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        self.clues[cell].is_none()
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        match (of_clue(self, cell), of_sighting(self, cell)) {
            (Some(mut clue), Some(sighting)) => {
                clue.lines.extend(sighting.lines);
                clue.threatened = sighting.threatened;
                Some(clue)
            }
            (clue, sighting) => clue.or(sighting),
        }
    }
}

fn of_clue(view: &View, cell: Cell) -> Option<Reminder> {
    let name = LABELS.name(cell);
    let around = || view.size().around(cell);
    let undug: Vec<Cell> = around().filter(|&near| view.can_mark(near)).collect();
    let found = around().find(|&near| view.clues[near] == Some(Clue::Treasure));
    let line = match (view.clues[cell]?, found) {
        (Clue::Treasure, _) => return None,
        (Clue::Cold, _) => {
            let line = "No treasure lies in the cells around it.";
            let mut reminder = Reminder::new(format!("{name} is cold"), line);
            reminder.cleared = undug;
            return Some(reminder);
        }
        (Clue::Hot, Some(found)) => {
            let found = LABELS.name(found);
            format!("The treasure at {found} explains it, but there may be more.")
        }
        (Clue::Hot, None) => "At least one treasure lies in the cells around it.".into(),
    };
    let mut reminder = Reminder::new(format!("{name} is hot"), line);
    reminder.lit = undug;
    Some(reminder)
}

/// If a pirate was last seen on this cell: when that was, and where he can be by now.
fn of_sighting(view: &View, cell: Cell) -> Option<Reminder> {
    let (digs, cells) = view.last_sighting()?;
    if !cells.contains(&cell) {
        return None;
    }
    let mut whereabouts = Whereabouts::new(view.size(), [cell]);
    for dig in &view.log[digs..] {
        whereabouts.step_avoiding(dig.cell);
    }
    let reach = whereabouts.reach();
    let when = match view.log.len() - digs {
        0 => "He is here now.".into(),
        since => format!("He was here {} ago.", count(since, "dig")),
    };
    let line = Phrase::from(when)
        .plain(" By your next dig he can reach the ")
        .then(Tone::Danger, "marked")
        .plain(" cells.");
    let mut reminder = Reminder::new(format!("Pirate at {}", LABELS.name(cell)), line);
    reminder.threatened = Vec::from_iter(view.undug().filter(|&other| reach.contains(other)));
    Some(reminder)
}
