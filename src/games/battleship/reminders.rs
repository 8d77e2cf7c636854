//! What the readings at one cell say, spelled out.

use super::rules::{Reading, Trend, Variant, View};
use super::{LABELS, notation};
use crate::engine::board::Cell;
use crate::engine::rules::{Clues, Reminder};
use crate::text::{Phrase, count};

impl Clues for View {
    fn can_mark(&self, cell: Cell) -> bool {
        // A runner can sail to where a shot has been.
        self.variant.ship_sails() || !self.was_shot_at(cell)
    }

    /// The latest miss there is spelled out, and any earlier ones are quoted.
    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        let is_miss_here = |index: &usize| {
            self.log[*index].cell == cell && self.log[*index].reading != Reading::Hit
        };
        let misses: Vec<usize> = (0..self.log.len()).filter(is_miss_here).collect();
        let (&index, earlier) = misses.split_last()?;
        let reading = self.log[index].reading;
        let previous = index.checked_sub(1).map(|before| self.log[before].cell);

        let title = format!("Reading at {}", LABELS.name(cell));
        let mut reminder = Reminder::new(title, meaning(self, index, previous));
        for other in self.size.cells() {
            let fits = self.variant.read(other, cell, previous) == reading;
            if fits && reading != Reading::Miss {
                reminder.lit.push(other);
            } else if !fits && is_cleared(self.variant, reading, cell.steps_to(other)) {
                reminder.cleared.push(other);
            }
        }
        for &index in earlier.iter().take(2) {
            let sentence = notation::sentence(self.variant, self.log[index].reading);
            let line = format!("Shot {} {sentence}.", index + 1);
            reminder.lines.push(Phrase::dim(line));
        }
        Some(reminder)
    }
}

/// Whether a reading rules out a cell that does not fit it, and is `steps` away from the shot.
fn is_cleared(variant: Variant, reading: Reading, steps: usize) -> bool {
    match (variant, reading) {
        // The ship has sailed since the reading, so it may be on any cell.
        (Variant::Runner, _) => false,
        (Variant::Fleet, Reading::Steps(nearest)) => steps < nearest,
        _ => true,
    }
}

/// What the reading of the shot at `index` in the log says about the ship.
fn meaning(view: &View, index: usize, previous: Option<Cell>) -> String {
    let before = previous.map(|cell| LABELS.name(cell)).unwrap_or_default();
    match view.log[index].reading {
        Reading::Off { rows, cols } => {
            let distance = notation::rows_and_columns(rows, cols);
            format!("The ship is {distance} from here.")
        }
        Reading::Trend(Trend::Warmer) => format!("The ship is nearer here than to {before}."),
        Reading::Trend(Trend::Colder) => format!("The ship is nearer to {before} than here."),
        Reading::Trend(Trend::Same) => format!("The ship is as far from here as from {before}."),
        Reading::Steps(steps) if view.variant == Variant::Runner => {
            let (away, sailed) = (count(steps, "step"), count(view.log.len() - index, "cell"));
            format!("It was on the ring, {away} away, and has sailed {sailed} since.")
        }
        Reading::Steps(steps) => {
            format!(
                "The nearest ship afloat was {} away, on the ring.",
                count(steps, "step")
            )
        }
        Reading::Miss | Reading::Hit => "The first shot had nothing to be compared with.".into(),
    }
}
