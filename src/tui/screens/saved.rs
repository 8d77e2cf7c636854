//! The unfinished games, to continue or delete.

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Row;

use super::choice::ChoiceDialog;
use crate::config::keys::{Action, Scope};
use crate::engine::board::Direction;
use crate::graphics::length;
use crate::store::SavedGame;
use crate::text::{Fault, Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::{buttons, page};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

/// What to do with the chosen game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Continue,
    AskToDelete,
    Delete,
}

/// The rows are the games that are only in memory, latest first, and then those on disk.
pub struct Saved {
    on_disk: Vec<SavedGame>,
    /// Each game's progress takes a replay, so it is filled in from the background.
    replays: Task<(SavedGame, Vec<Fault>)>,
    rows: Rows,
    button: Button,
}

enum Place<'a> {
    /// Its index among the parked games.
    Unsaved(usize),
    OnDisk(&'a SavedGame),
}

impl Saved {
    pub fn new(context: &mut Context) -> Self {
        let mut faults = Vec::new();
        let on_disk = context.store.saved(&mut faults);
        context.report(faults);
        let (store, to_replay) = (context.store.clone(), on_disk.clone());
        let replays = Task::stream(&context.waker, move |reporter| {
            for mut saved in to_replay.into_iter().take_while(|_| reporter.is_wanted()) {
                let mut faults = Vec::new();
                saved.progress = store.progress_of(&saved, &mut faults);
                reporter.send((saved, faults));
            }
        });
        Self {
            on_disk,
            replays,
            rows: Rows::default(),
            button: Button::Continue,
        }
    }

    fn count(&self, context: &Context) -> usize {
        context.unsaved.unfinished.len() + self.on_disk.len()
    }

    fn place(&self, row: usize, context: &Context) -> Option<Place<'_>> {
        match context.unsaved.unfinished.len().checked_sub(row + 1) {
            Some(index) => Some(Place::Unsaved(index)),
            None => self
                .on_disk
                .get(row - context.unsaved.unfinished.len())
                .map(Place::OnDisk),
        }
    }

    fn obey(&mut self, button: Button, context: &mut Context) -> Transition {
        let Some(place) = self.place(self.rows.chosen, context) else {
            return Transition::Stay;
        };
        match (button, place) {
            (Button::AskToDelete, _) => {
                return Transition::push(ChoiceDialog::confirm(
                    "Delete this game for good?",
                    Message::Confirmed,
                ));
            }
            (Button::Continue, Place::Unsaved(index)) => {
                return Transition::play(context.unsaved.unfinished.remove(index));
            }
            (Button::Continue, Place::OnDisk(saved)) => {
                let resumed = context.store.resume(&saved.path);
                return Transition::enter(resumed, context);
            }
            (Button::Delete, Place::Unsaved(index)) => {
                context.unsaved.unfinished.remove(index).discard()
            }
            (Button::Delete, Place::OnDisk(saved)) => {
                if let Err(fault) = context.store.delete(saved) {
                    context.notify(fault);
                }
            }
        }
        *self = Self {
            rows: self.rows,
            ..Self::new(context)
        };
        Transition::Stay
    }

    /// The game, its variant, its progress and when it was last played.
    fn texts(&self, row: usize, context: &Context) -> [String; 4] {
        match self.place(row, context) {
            Some(Place::Unsaved(index)) => {
                let session = context.unsaved.unfinished[index].session();
                let setup = session.setup();
                [
                    setup.game.title.into(),
                    setup.variant(),
                    session.progress(),
                    "not on disk".into(),
                ]
            }
            Some(Place::OnDisk(saved)) => {
                let variant = saved
                    .daily
                    .map_or_else(|| saved.setup.variant(), |date| format!("daily {date}"));
                [
                    saved.setup.game.title.into(),
                    variant,
                    saved.progress.clone().unwrap_or("…".into()),
                    context.clock().local_time(saved.last_played),
                ]
            }
            None => Default::default(),
        }
    }
}

impl Screen for Saved {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let count = self.count(context);
        let page = page::heading(
            surface,
            area,
            &page::title("Saved games"),
            &Phrase::dim(format!("{count} unfinished")),
        );
        if count == 0 {
            let empty = "No unfinished games. Any game that you leave is kept here until it ends.";
            return surface.text(&Phrase::dim(empty), page);
        }
        let [list, below] = page.layout(
            &Layout::vertical([Constraint::Max(length(count)), Constraint::Min(2)]).spacing(1),
        );
        let widths = [
            Constraint::Length(15),
            Constraint::Max(22),
            Constraint::Max(23),
            Constraint::Max(16),
        ];
        let (theme, mut rows) = (surface.theme, self.rows);
        rows.draw(surface, list, &widths, count, |row| {
            let tones = [Tone::Strong, Tone::Dim, Tone::Plain, Tone::Dim];
            Row::new(
                tones
                    .into_iter()
                    .zip(self.texts(row, context))
                    .map(|(tone, text)| theme.span(tone, text)),
            )
        });
        self.rows = rows;
        let choices = buttons::numbered(["Continue", "Delete"]);
        buttons::draw(
            surface,
            below,
            choices,
            usize::from(self.button != Button::Continue),
        );
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Button(0) => return self.obey(Button::Continue, context),
            Message::Button(_) => return self.obey(Button::AskToDelete, context),
            Message::Confirmed => return self.obey(Button::Delete, context),
            Message::Action(Action::Select) => return self.obey(self.button, context),
            Message::Action(Action::Delete) => return self.obey(Button::AskToDelete, context),
            Message::Action(Action::Back) => return Transition::Pop,
            _ => {}
        }
        match message.side() {
            Some(Direction::Left) => self.button = Button::Continue,
            Some(_) => self.button = Button::AskToDelete,
            None => {
                self.rows.steer(&message, self.count(context));
            }
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(
                Action::Select,
                if self.button == Button::Continue {
                    "continue"
                } else {
                    "delete"
                },
            ),
            KeyTip::of(Action::Delete, "delete"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(vec![
            "Every game is saved after each move, and stays here until it ends or you delete it."
                .into(),
        ])
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        while let Some((replayed, faults)) = self.replays.poll() {
            context.report(faults);
            let Some(place) = self
                .on_disk
                .iter()
                .position(|saved| saved.path == replayed.path)
            else {
                continue;
            };
            if replayed.progress.is_some() {
                self.on_disk[place] = replayed;
            } else {
                self.on_disk.remove(place);
            }
        }
        None
    }

    fn scope(&self) -> Scope {
        Scope::SavedGames
    }
}
