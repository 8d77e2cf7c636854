//! What the readings at one cell say, spelled out.

use super::rules::{Reading, Trend, Variant, View};
use super::{LABELS, notation};
use crate::engine::board::Cell;
use crate::engine::rules::Reminder;
use crate::text::{Phrase, count};

/// The latest miss there is spelled out, and any earlier ones are quoted.
pub fn at(view: &View, cell: Cell) -> Option<Reminder> {
    let is_miss_here =
        |index: &usize| view.log[*index].cell == cell && view.log[*index].reading != Reading::Hit;
    let misses: Vec<usize> = (0..view.log.len()).filter(is_miss_here).collect();
    let (&index, earlier) = misses.split_last()?;
    let reading = view.log[index].reading;
    let previous = index.checked_sub(1).map(|before| view.log[before].cell);

    let mut reminder = Reminder::new(
        format!("Reading at {}", LABELS.name(cell)),
        meaning(view, index, previous),
    );
    for other in view.size.cells() {
        let fits = view.variant.read(other, cell, previous) == reading;
        if fits && reading != Reading::Miss {
            reminder.lit.push(other);
        } else if !fits && is_cleared(view.variant, reading, cell.steps_to(other)) {
            reminder.cleared.push(other);
        }
    }
    for &index in earlier.iter().take(2) {
        let sentence = notation::sentence(view.variant, view.log[index].reading);
        reminder
            .lines
            .push(Phrase::dim(format!("Shot {} {sentence}.", index + 1)));
    }
    Some(reminder)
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
