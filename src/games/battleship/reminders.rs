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

        let mut reminder = Reminder::new(
            format!("Reading at {}", LABELS.name(cell)),
            meaning(self, index, previous),
        );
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
            reminder
                .lines
                .push(Phrase::dim(format!("Shot {} {sentence}.", index + 1)));
        }
        Some(reminder)
    }
}

/// Whether a cell that does not fit a reading, so many steps from it, can have no ship.
fn is_cleared(variant: Variant, reading: Reading, steps: usize) -> bool {
    match (variant, reading) {
        // It has sailed since.
        (Variant::Runner, _) => false,
        (Variant::Fleet, Reading::Steps(nearest)) => steps < nearest,
        _ => true,
    }
}

fn meaning(view: &View, index: usize, previous: Option<Cell>) -> String {
    let before = previous.map(|cell| LABELS.name(cell)).unwrap_or_default();
    match view.log[index].reading {
        Reading::Off { rows, cols } => {
            format!(
                "The ship is {} and {} from here.",
                count(rows, "row"),
                count(cols, "column")
            )
        }
        Reading::Trend(Trend::Warmer) => format!("The ship is nearer here than to {before}."),
        Reading::Trend(Trend::Colder) => format!("The ship is nearer to {before} than here."),
        Reading::Trend(Trend::Same) => format!("The ship is as far from here as from {before}."),
        Reading::Steps(steps) if view.variant == Variant::Runner => {
            format!(
                "It was on the ring, {} away, and has sailed {} since.",
                count(steps, "step"),
                count(view.log.len() - index, "cell")
            )
        }
        Reading::Steps(steps) => {
            format!("No ship was nearer than {steps}. At least one was on the ring.")
        }
        Reading::Miss | Reading::Hit => "The first shot had nothing to be compared with.".into(),
    }
}
