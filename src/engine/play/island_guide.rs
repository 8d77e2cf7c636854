//! Leads a player through the first marks of an island.
//!
//! It goes by the board alone and remembers nothing, so it needs no saving, and follows an undo.

use crate::engine::board::{Cell, Content};
use crate::engine::game::{IslandStep, Session};

/// The step that an island is waiting for.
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
        let (steps, puzzle) = (&session.setup().island?.steps, session.clues());
        let cells_left = |step: &IslandStep| {
            let names = step.cells.split(' ');
            let mut cells = Vec::from_iter(names.filter_map(|name| session.parse_cell(name).ok()));
            cells.retain(|&cell| puzzle.content_at(cell) != Some(step.mark));
            cells
        };
        // A player who has run ahead need not go back for empty cells, which a win can do without.
        let reached = steps
            .iter()
            .rposition(|step| cells_left(step).is_empty())
            .unwrap_or(0);
        for (index, step) in steps.iter().enumerate() {
            let cells = cells_left(step);
            if !cells.is_empty() && (index >= reached || step.mark == Content::Piece) {
                let heading = format!("Step {} of {}", index + 1, steps.len());
                return Some(Self {
                    step,
                    heading,
                    cells,
                });
            }
        }
        None
    }

    /// Why a mark is more likely a slip than meant. `None` if this step asks for it.
    pub fn warning_against(&self, content: Content, cell: Cell) -> Option<String> {
        let is_asked_for = content == self.step.mark && self.cells.contains(&cell);
        (!is_asked_for).then(|| "That is not what the step asks for.".into())
    }
}
