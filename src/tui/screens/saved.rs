//! The unfinished games, to continue or delete.

use ratatui::layout::Rect;

use super::choice::Choice;
use crate::config::keys::{Action, Scope};
use crate::engine::grid::Direction;
use crate::store::{self, SavedGame};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::{Canvas, take_top};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::list::List;
use crate::tui::widgets::page;

/// The buttons below the list, and the reply to the question before deleting.
const CONTINUE: usize = 0;
const DELETE: usize = 1;
const REALLY_DELETE: Message = Message::Tab(2);

/// The rows are the games that are only in memory, latest first, and then those on disk.
pub struct Saved {
    on_disk: Vec<SavedGame>,
    list: List,
    button: usize,
}

enum Row<'a> {
    /// Its place among the parked games.
    Parked(usize),
    OnDisk(&'a SavedGame),
}

impl Saved {
    pub fn new(context: &mut Context) -> Self {
        let mut faults = Vec::new();
        let on_disk = context.store.saved(&mut faults);
        context.report(faults);
        Self { on_disk, list: List::default(), button: CONTINUE }
    }

    fn length(&self, context: &Context) -> usize {
        context.parked.len() + self.on_disk.len()
    }

    fn row(&self, index: usize, context: &Context) -> Option<Row<'_>> {
        match context.parked.len().checked_sub(index + 1) {
            Some(place) => Some(Row::Parked(place)),
            None => self.on_disk.get(index - context.parked.len()).map(Row::OnDisk),
        }
    }

    fn press(&mut self, button: usize, context: &mut Context) -> Transition {
        let autosaved = match self.row(self.list.chosen, context) {
            None => return Transition::Stay,
            Some(_) if button == DELETE => {
                return Transition::push(Choice::confirm(
                    "Delete this game for good?",
                    REALLY_DELETE,
                ));
            }
            Some(Row::Parked(place)) => Ok(context.parked.remove(place)),
            Some(Row::OnDisk(saved)) => context.store.resume(&saved.path),
        };
        context.enter(autosaved)
    }

    fn delete(&mut self, context: &mut Context) {
        match self.row(self.list.chosen, context) {
            Some(Row::Parked(place)) => drop(context.parked.remove(place)),
            Some(Row::OnDisk(saved)) => {
                context.store.delete(saved).unwrap_or_else(|fault| context.notify(fault))
            }
            None => {}
        }
        *self = Self { list: self.list, ..Self::new(context) };
        self.list.chosen = self.list.chosen.min(self.length(context).saturating_sub(1));
    }

    /// The game, its variant, its progress and when it was last played.
    fn columns(&self, index: usize, context: &Context) -> Option<[String; 4]> {
        Some(match self.row(index, context)? {
            Row::Parked(place) => {
                let session = context.parked[place].session();
                [
                    session.setup().game.title.into(),
                    session.setup().variant(),
                    session.progress(),
                    "not on disk".into(),
                ]
            }
            Row::OnDisk(saved) => {
                let variant = saved
                    .daily
                    .map_or_else(|| saved.variant.clone(), |date| format!("daily {date}"));
                [
                    saved.game.title.into(),
                    variant,
                    saved.progress.clone(),
                    store::local_time(saved.last_played),
                ]
            }
        })
    }
}

impl Screen for Saved {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let length = self.length(context);
        let status = Phrase::new(Tone::Dim, format!("{length} unfinished"));
        let mut page = page::heading(canvas, area, &page::title("Saved games"), &status);
        if length == 0 {
            let empty = "No unfinished games. Any game that you leave is kept here until it ends.";
            return canvas.paragraph(&mut page, &Phrase::new(Tone::Dim, empty));
        }
        let list_height = (page.height - 3).min(crate::tui::wrap::columns_of(length));
        for (index, line) in self.list.rows(take_top(&mut page, list_height), length) {
            let Some([game, variant, progress, when]) = self.columns(index, context) else {
                continue;
            };
            let rest = canvas.row(line, index == self.list.chosen, Message::Item(index));
            let columns = [
                (16, Tone::Strong, game),
                (20, Tone::Dim, variant),
                (24, Tone::Plain, progress),
                (16, Tone::Dim, when),
            ];
            canvas.columns(rest, columns);
        }
        take_top(&mut page, 1);
        page::tabs(canvas, &mut page, &["Continue", "Delete"], self.button);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match (&message, message.direction()) {
            (&REALLY_DELETE, _) => self.delete(context),
            (Message::Action(Action::Back), _) => return Transition::Pop,
            (Message::Action(Action::Select), _) => return self.press(self.button, context),
            (Message::Action(Action::Delete), _) => return self.press(DELETE, context),
            (&Message::Tab(button), _) => return self.press(button, context),
            (&Message::Item(row), _) => self.list.chosen = row,
            (_, Some(Direction::Left)) => self.button = CONTINUE,
            (_, Some(Direction::Right)) => self.button = DELETE,
            _ => drop(self.list.steer(&message, self.length(context))),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, if self.button == DELETE { "delete" } else { "continue" }),
            KeyTip::of(Action::Delete, "delete"),
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(Action::Back, "back"),
        ]
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            "Every game is saved after each move, and stays here until it ends or you delete it."
                .into(),
        ])
    }

    fn scope(&self) -> Scope {
        Scope::SavedGames
    }
}
