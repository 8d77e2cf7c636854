//! What the readings at one cell say, spelled out.

use super::rules::{Reading, Shot, Trend, Variant, View};
use super::{LABELS, notation};
use crate::engine::board::{Cell, Grid};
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
        let title = format!("Miss at {}", LABELS.name(cell));
        let mut reminder = Reminder::new(title, meaning(self, index));
        // In the original game, turning a miss into cells is all that the player has to do.
        if self.variant != Variant::Classic {
            let cells = || self.size.cells();
            reminder.lit = cells()
                .filter(|&other| self.points_at(index, other))
                .collect();
            reminder.cleared = cells()
                .filter(|&other| self.rules_out(index, other))
                .collect();
        }
        for &index in earlier.iter().take(2) {
            let sentence = notation::sentence(self.variant, self.log[index].reading);
            let line = format!("Shot {} {sentence}.", index + 1);
            reminder.lines.push(Phrase::dim(line));
        }
        Some(reminder)
    }
}

/// Each `index` is that of a shot in the log.
impl View {
    fn shot_before(&self, index: usize) -> Option<Cell> {
        Some(self.log[index.checked_sub(1)?].cell)
    }

    /// Whether a ship on this cell would have given the shot its reading.
    fn fits(&self, index: usize, cell: Cell) -> bool {
        let Shot {
            cell: shot,
            reading,
        } = self.log[index];
        self.variant.read(cell, shot, self.shot_before(index)) == reading
    }

    fn rules_out(&self, index: usize, cell: Cell) -> bool {
        match (self.variant, self.log[index].reading) {
            // The ship has sailed since the reading, so it may be on any cell.
            (Variant::Runner, _) | (_, Reading::Hit) => false,
            (Variant::Fleet, Reading::Steps(nearest)) => {
                self.log[index].cell.steps_to(cell) < nearest
            }
            _ => !self.fits(index, cell),
        }
    }

    /// Whether the cell fits the shot's reading, and no other reading has ruled it out.
    fn points_at(&self, index: usize, cell: Cell) -> bool {
        self.log[index].reading != Reading::Miss
            && self.fits(index, cell)
            && !(0..self.log.len()).any(|other| self.rules_out(other, cell))
    }

    /// The cells of a fleet's sea that a miss rules out, unless it would leave only one by itself.
    pub fn dimmed(&self) -> Grid<bool> {
        let mut dimmed = Grid::filled(self.size, false);
        for index in (0..self.log.len()).filter(|_| self.variant == Variant::Fleet) {
            let ruled_out = Vec::from_iter(
                self.size
                    .cells()
                    .filter(|&cell| self.rules_out(index, cell)),
            );
            if ruled_out.len() + 1 < self.size.area() {
                ruled_out.into_iter().for_each(|cell| dimmed[cell] = true);
            }
        }
        dimmed
    }
}

/// What the reading of the shot at `index` in the log says about the ship.
fn meaning(view: &View, index: usize) -> String {
    let before = view
        .shot_before(index)
        .map(|cell| LABELS.name(cell))
        .unwrap_or_default();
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
