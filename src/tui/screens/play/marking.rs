//! Pencil marks and reminders on the play screen.

use super::Play;
use crate::config::keys::{Action, Keymap};
use crate::engine::board::{Cell, Grid, Mark, Size};
use crate::engine::rules::{Bookkeeping, Reminder};
use crate::graphics::{Card, TileRole};
use crate::text::{Phrase, Refused, Tone, count};
use crate::tui::controls::footer;
use crate::tui::framework::Keys;

impl Play {
    pub(super) fn use_pencil(&mut self, action: Action) {
        if self.is_walking() && matches!(action, Action::Flag | Action::Cross) {
            // Someone who walks has no cursor, so the first press brings one out.
            self.holds_pencil = true;
            self.remark = Some("Move the pencil to a cell, and mark it.".into());
            return;
        }
        let cell = self.cursor.cell;
        self.remark = None;
        let outcome = match action {
            Action::Flag => self.autosaved.toggle_mark(Mark::Flag, cell),
            Action::Cross => self.autosaved.toggle_mark(Mark::Cross, cell),
            Action::Clear => self.cross_out_by(cell),
            _ => self.autosaved.undo_mark(),
        };
        if let Err(why) = outcome {
            self.warn(why.0);
        }
    }

    fn cross_out_by(&mut self, clue: Cell) -> Result<(), Refused> {
        if self.bookkeeping == Bookkeeping::Off {
            return Err(Refused(
                "Bookkeeping is switched off in the settings.".into(),
            ));
        }
        let crossed = self.autosaved.cross_out_by(clue)?;
        self.remark = Some(format!("Crossed out {}.", count(crossed, "cell")).into());
        Ok(())
    }

    pub(super) fn put_pencil_away(&mut self) {
        self.holds_pencil = false;
        self.remark = None;
        self.cursor.cell = self.widget.focus().unwrap_or(self.cursor.cell);
    }

    /// What the clue under the cursor says.
    pub(super) fn reminder(&self) -> Option<Reminder> {
        if self.bookkeeping == Bookkeeping::Off || self.ending.is_some() {
            return None;
        }
        self.session().reminder(self.cursor.cell)
    }

    pub(super) fn tints_of(&self, reminder: &Reminder) -> Grid<Option<TileRole>> {
        let is_open = |cell: &Cell| {
            let is_ruled_out = self.autosaved.mark_at(*cell) == Some(Mark::Cross)
                || self.widget.tile(*cell).role == TileRole::Empty;
            self.session().can_mark(*cell) && !is_ruled_out
        };
        let open =
            |cells: &[Cell]| -> Vec<Cell> { cells.iter().copied().filter(is_open).collect() };
        // Underfoot, the cleared ground would only flicker along with every step.
        let cleared = if self.is_walking() {
            Vec::new()
        } else {
            open(&reminder.cleared)
        };
        let lit = open(&reminder.lit);
        let layers = vec![
            (&cleared, TileRole::Empty),
            (&reminder.threatened, TileRole::Threat),
            (&lit, TileRole::Lit),
        ];
        tinting(self.session().setup().size(), layers)
    }

    pub(super) fn card_of(&self, reminder: &Reminder, keys: &Keymap) -> Card {
        let mut card = Card::new(&reminder.title).with_lines(reminder.lines.clone());
        let uncrossed = reminder
            .cleared
            .iter()
            .filter(|&&cell| {
                self.autosaved.mark_at(cell) != Some(Mark::Cross)
                    && self.widget.tile(cell).role != TileRole::Empty
            })
            .count();
        let key = footer::main_name(Keys::Of(Action::Clear), keys);
        if uncrossed > 0 && !key.is_empty() {
            card = card.with(
                Phrase::new(Tone::Accent, key).then(Tone::Dim, format!(" crosses out {uncrossed}")),
            );
        }
        card
    }
}

/// Later layers lie on top of earlier ones.
pub fn tinting(size: Size, layers: Vec<(&Vec<Cell>, TileRole)>) -> Grid<Option<TileRole>> {
    let mut tints = Grid::filled(size, None);
    for (cells, role) in layers {
        for &cell in cells {
            tints[cell] = Some(role);
        }
    }
    tints
}
