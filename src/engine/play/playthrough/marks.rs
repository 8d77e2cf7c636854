//! Pencil marks, and the clues that the board restates. Neither counts as help.

use super::Playthrough;
use crate::engine::board::{Cell, Mark, Stroke};
use crate::engine::formats::Note;
use crate::engine::play::request::Reply;
use crate::engine::rules::{Bookkeeping, PencilUse, Reminder};
use crate::text::{Refused, count};

impl Playthrough {
    /// A mark shows only for as long as its cell is hidden.
    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        let mark = self.record.tags.pencil.at(cell)?;
        self.session().can_mark(cell).then_some(mark)
    }

    pub fn cells_marked(&self, mark: Mark) -> Vec<Cell> {
        let cells = self.record.tags.pencil.cells_with(mark);
        cells
            .filter(|&cell| self.session().can_mark(cell))
            .collect()
    }

    pub fn holds_pencil(&self) -> bool {
        self.holds_pencil
    }

    /// It is on until a front end passes on the player's setting.
    pub fn set_bookkeeping(&mut self, bookkeeping: Bookkeeping) {
        self.bookkeeping = bookkeeping;
    }

    pub fn bookkeeping(&self) -> Bookkeeping {
        self.bookkeeping
    }

    /// What the clue on a cell says, spelled out.
    pub fn restate(&self, cell: Cell) -> Result<Reminder, Refused> {
        if self.bookkeeping == Bookkeeping::Off {
            return Err("Auto notes are switched off in the settings.".into());
        }
        let name = self.session().labels().name(cell);
        let no_clue = || Refused(format!("There is no clue at {name}."));
        self.session().reminder(cell).ok_or_else(no_clue)
    }

    pub(super) fn use_pencil(&mut self, pencil_use: PencilUse) -> Result<Reply, Refused> {
        match pencil_use {
            PencilUse::Toggle(mark, cell) => self.toggle_mark(mark, cell),
            PencilUse::Cycle(cell) => self.cycle_mark(cell),
            PencilUse::Run(run) => self.mark_run(&run),
            PencilUse::ClearBy(clue) => self.cross_out_by(clue),
            PencilUse::Undo => self.undo(),
            PencilUse::PickUp => {
                self.holds_pencil = true;
                Ok(Reply::TookPencil)
            }
            PencilUse::PutDown => {
                self.holds_pencil = false;
                Ok(Reply::Done)
            }
        }
    }

    fn toggle_mark(&mut self, mark: Mark, cell: Cell) -> Result<Reply, Refused> {
        let is_there = self.mark_at(cell) == Some(mark);
        self.set_mark(if is_there { None } else { Some(mark) }, cell)
    }

    fn cycle_mark(&mut self, cell: Cell) -> Result<Reply, Refused> {
        let next = match self.mark_at(cell) {
            None => Some(Mark::Flag),
            Some(Mark::Flag) => Some(Mark::Cross),
            Some(Mark::Cross) => None,
        };
        self.set_mark(next, cell)
    }

    /// The mark that a run would leave, and the cells that it would change. Flags stay as they are.
    pub fn plan_run(&self, run: &[Cell]) -> (Option<Mark>, Vec<Cell>) {
        let mut cells = run.to_vec();
        cells.retain(|&cell| self.session().can_mark(cell));
        let (old, new) = match run.first().and_then(|&first| self.mark_at(first)) {
            Some(Mark::Cross) => (Some(Mark::Cross), None),
            _ => (None, Some(Mark::Cross)),
        };
        cells.retain(|&cell| self.mark_at(cell) == old);
        (new, cells)
    }

    fn mark_run(&mut self, run: &[Cell]) -> Result<Reply, Refused> {
        let (mark, cells) = self.plan_run(run);
        if cells.is_empty() {
            return Err("Nothing there is left to cross out.".into());
        }
        self.record_mark(Stroke::Set(mark, cells))?;
        Ok(Reply::Done)
    }

    fn set_mark(&mut self, mark: Option<Mark>, cell: Cell) -> Result<Reply, Refused> {
        if !self.session().can_mark(cell) {
            let name = self.session().labels().name(cell);
            return Err(Refused(format!("Nothing is hidden at {name} to mark.")));
        }
        self.record_mark(Stroke::Set(mark, vec![cell]))?;
        Ok(Reply::Done)
    }

    fn cross_out_by(&mut self, clue: Cell) -> Result<Reply, Refused> {
        let mut cells = self.restate(clue)?.cleared;
        cells.retain(|&cell| self.mark_at(cell) != Some(Mark::Cross));
        let crossed = cells.len();
        if crossed == 0 {
            let name = self.session().labels().name(clue);
            let why = format!("The clue at {name} has nothing more to cross out for you.");
            return Err(Refused(why));
        }
        self.record_mark(Stroke::Set(Some(Mark::Cross), cells))?;
        Ok(Reply::CrossedOut(crossed))
    }

    /// Takes back the latest stroke that still shows. Later ones, whose cells have been played
    /// since, go with it: undoing one of those alone would seem to do nothing.
    fn undo(&mut self) -> Result<Reply, Refused> {
        let (strokes, cells) = self
            .stroke_to_undo()
            .ok_or("There is no mark to undo. Moves cannot be taken back.")?;
        for _ in 0..strokes {
            self.record_mark(Stroke::Undo)?;
        }
        let place = match cells[..] {
            [cell] => format!("at {}", self.session().labels().name(cell)),
            _ => format!("on {}", count(cells.len(), "cell")),
        };
        let sentence = format!("Undid your last pencil stroke, {place}.");
        Ok(Reply::Undone(sentence, cells[0]))
    }

    /// How many strokes an undo would take back, and the cells that it would be seen to change.
    pub(super) fn stroke_to_undo(&self) -> Option<(usize, Vec<Cell>)> {
        let pencil = &self.record.tags.pencil;
        pencil.latest_stroke_on(|cell| self.session().can_mark(cell))
    }

    fn record_mark(&mut self, stroke: Stroke) -> Result<(), Refused> {
        self.check_room()?;
        self.record.tags.pencil.check_room(&stroke)?;
        self.note_time();
        self.text += &Note::Pencil.line(&stroke);
        self.record.tags.pencil.apply(stroke);
        Ok(())
    }
}
