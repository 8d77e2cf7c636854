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
                Some(Reminder {
                    threatened: sighting.threatened,
                    ..clue
                })
            }
            (clue, sighting) => clue.or(sighting),
        }
    }
}

fn of_clue(view: &View, cell: Cell) -> Option<Reminder> {
    let name = LABELS.name(cell);
    let around = || view.size().around(cell);
    let undug: Vec<Cell> = around()
        .filter(|&near| view.clues[near].is_none())
        .collect();
    let found = around().find(|&near| view.clues[near] == Some(Clue::Treasure));
    match (view.clues[cell]?, found) {
        (Clue::Treasure, _) => None,
        (Clue::Cold, _) => Some(Reminder {
            cleared: undug,
            ..Reminder::new(
                format!("{name} is cold"),
                "No treasure lies in the cells around it.",
            )
        }),
        (Clue::Hot, Some(found)) => {
            let line = format!(
                "The treasure at {} explains it, but there may be more.",
                LABELS.name(found)
            );
            Some(Reminder {
                lit: undug,
                ..Reminder::new(format!("{name} is hot"), line)
            })
        }
        (Clue::Hot, None) => {
            let line = format!(
                "At least one treasure lies in the {} around it.",
                count(undug.len(), "undug cell")
            );
            Some(Reminder {
                lit: undug,
                ..Reminder::new(format!("{name} is hot"), line)
            })
        }
    }
}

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
    let threatened = view
        .undug()
        .filter(|&other| reach.contains(other))
        .collect();
    Some(Reminder {
        threatened,
        ..Reminder::new(format!("Pirate at {}", LABELS.name(cell)), line)
    })
}
