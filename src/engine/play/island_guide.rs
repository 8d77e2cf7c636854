//! Leads a player through the first marks of an island.
//!
//! It goes by the board alone and remembers nothing, so it needs no saving, and follows an undo.

use crate::engine::board::Cell;
use crate::engine::game::{IslandStep, Session};

/// The first step whose marks are not all on the board.
pub struct GuidedStep {
    pub step: &'static IslandStep,
    /// "Step 2 of 4".
    pub heading: String,
    /// The cells that it still waits for.
    pub cells: Vec<Cell>,
}

impl GuidedStep {
    /// `None` in a game without steps, and once they are done.
    pub fn of(session: &Session) -> Option<Self> {
        let (steps, puzzle) = (&session.setup().island?.steps, session.puzzle()?);
        (1..).zip(steps).find_map(|(number, step)| {
            let names = step.cells.split(' ');
            let mut cells = Vec::from_iter(names.filter_map(|name| session.parse_cell(name).ok()));
            cells.retain(|&cell| puzzle.content_at(cell) != Some(step.mark));
            let heading = format!("Step {number} of {}", steps.len());
            (!cells.is_empty()).then_some(Self {
                step,
                heading,
                cells,
            })
        })
    }
}
