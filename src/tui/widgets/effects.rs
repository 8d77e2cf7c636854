//! Short animations after a move. They only recolour tiles, so they hide nothing and no key
//! has to wait for them.

use std::time::{Duration, Instant};

use crate::engine::grid::Cell;
use crate::engine::scene::{Cue, TileRole};

const FRAME: Duration = Duration::from_millis(55);

#[derive(Debug, Clone)]
pub struct Effects {
    cues: Vec<Cue>,
    started: Instant,
}

impl Effects {
    pub fn new(cues: Vec<Cue>, started: Instant) -> Self {
        Self { cues, started }
    }

    /// `None` once they are over.
    pub fn next_frame(&self, now: Instant) -> Option<Instant> {
        let frame = self.frame(now);
        let is_running = self.cues.iter().any(|&cue| frame < frames(cue));
        is_running.then(|| self.started + FRAME * (frame as u32 + 1))
    }

    pub fn ink(&self, cell: Cell, now: Instant) -> Option<TileRole> {
        let frame = self.frame(now);
        self.cues.iter().filter(|&&cue| frame < frames(cue)).find_map(|&cue| ink(cue, frame, cell))
    }

    fn frame(&self, now: Instant) -> usize {
        (now.saturating_duration_since(self.started).as_millis() / FRAME.as_millis()) as usize
    }
}

fn frames(cue: Cue) -> usize {
    match cue {
        Cue::Dig(_) => 3,
        Cue::Splash(_) => 4,
        Cue::Sighting(_) => 4,
        Cue::Capture(_) => 6,
        Cue::Win(_) => 10,
    }
}

fn ink(cue: Cue, frame: usize, cell: Cell) -> Option<TileRole> {
    let square = |centre: Cell| cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col));
    let (is_lit, ink) = match cue {
        // Earth flies out over the eight neighbours.
        Cue::Dig(centre) => {
            (square(centre) <= 1 && cell.steps_to(centre) == frame, TileRole::Trail)
        }
        Cue::Splash(centre) => (cell.steps_to(centre) == frame, TileRole::Water),
        // A spyglass closes in.
        Cue::Sighting(centre) => (cell.steps_to(centre) + frame == 4, TileRole::Threat),
        Cue::Capture(centre) => (square(centre) + frame == 5, TileRole::Enemy),
        Cue::Win(centre) => ((frame..frame + 2).contains(&cell.steps_to(centre)), TileRole::Prize),
    };
    is_lit.then_some(ink)
}
