//! Pencil marks on a saved game. Both front ends make them through these, so both refuse alike.

use super::autosave::AutosavedGame;
use crate::engine::board::{Cell, Mark, Stroke};
use crate::engine::coaching::Advice;
use crate::text::Refused;

impl AutosavedGame {
    /// A mark shows only for as long as its cell is hidden.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let mark = self.tags().pencil.at(cell)?;
        self.session().can_mark(cell).then_some(mark)
    }

    pub fn cells_marked(&self, mark: Mark) -> Vec<Cell> {
        self.tags()
            .pencil
            .cells_with(mark)
            .filter(|&cell| self.session().can_mark(cell))
            .collect()
    }

    pub fn toggle_mark(&mut self, mark: Mark, cell: Cell) -> Result<(), Refused> {
        self.check_hidden(cell)?;
        self.record_mark(self.tags().pencil.toggle(mark, cell))
    }

    pub fn cycle_mark(&mut self, cell: Cell) -> Result<(), Refused> {
        self.check_hidden(cell)?;
        self.record_mark(self.tags().pencil.cycle(cell))
    }

    pub fn undo_mark(&mut self) -> Result<(), Refused> {
        if !self.tags().pencil.can_undo() {
            return Err(Refused(
                "There is no mark to undo. Moves cannot be taken back.".into(),
            ));
        }
        self.record_mark(Stroke::Undo)
    }

    /// Crosses out what the clue on a cell clears by itself, and returns how many cells that is.
    pub fn cross_out_by(&mut self, clue: Cell) -> Result<usize, Refused> {
        let name = self.session().labels().name(clue);
        let reminder = self
            .session()
            .reminder(clue)
            .ok_or_else(|| Refused(format!("There is no clue at {name}.")))?;
        let mut cells = reminder.cleared;
        cells.retain(|&cell| self.mark_at(cell) != Some(Mark::Cross));
        if cells.is_empty() {
            return Err(Refused(format!(
                "The clue at {name} clears no more cells by itself."
            )));
        }
        let count = cells.len();
        self.record_mark(Stroke::Set(Some(Mark::Cross), cells))?;
        Ok(count)
    }

    /// In a puzzle, a sentence about a mark that the coach knows to be wrong.
    pub fn wrong_mark(&self, advice: &Advice) -> Option<(Cell, String)> {
        let solution = &advice.proof()?.solution;
        let wrong_flag = self
            .cells_marked(Mark::Flag)
            .into_iter()
            .find(|&cell| !solution[cell]);
        let wrong_cross = self
            .cells_marked(Mark::Cross)
            .into_iter()
            .find(|&cell| solution[cell]);
        let (cell, mark) = wrong_flag
            .map(|cell| (cell, Mark::Flag))
            .or(wrong_cross.map(|cell| (cell, Mark::Cross)))?;
        Some((
            cell,
            format!(
                "Your {mark} at {} is wrong.",
                self.session().labels().name(cell)
            ),
        ))
    }

    fn check_hidden(&self, cell: Cell) -> Result<(), Refused> {
        if self.session().can_mark(cell) {
            return Ok(());
        }
        Err(Refused(format!(
            "Nothing is hidden at {} to mark.",
            self.session().labels().name(cell)
        )))
    }
}
