//! The unfinished games, to continue or delete.

use std::time::Instant;

use ratatui::layout::Constraint::{Length, Max, Min};
use ratatui::layout::{Layout, Rect};

use super::choice::ChoiceDialog;
use crate::catalog::short_title_width;
use crate::config::keys::{Action, Scope};
use crate::graphics::length;
use crate::store::SavedGame;
use crate::text::{Fault, Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::controls::{buttons, page};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};

/// The buttons below the list, which act on the chosen game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Button {
    Continue,
    Delete,
}

/// The list has first the games that could not be saved, latest first, and then those on disk.
pub struct Saved {
    on_disk: Vec<SavedGame>,
    /// Finding how far a game has got takes a replay of it, so that is done in the background.
    replays: Task<(SavedGame, Vec<Fault>)>,
    rows: Rows,
    button: Button,
}

/// Where the game in a row of the list is kept.
enum Kept<'a> {
    /// Only in memory, at this index of the context's unsaved games.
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

    fn place(&self, row: usize, context: &Context) -> Option<Kept<'_>> {
        let unsaved = context.unsaved.unfinished.len();
        if row < unsaved {
            return Some(Kept::Unsaved(unsaved - 1 - row));
        }
        self.on_disk.get(row - unsaved).map(Kept::OnDisk)
    }

    fn press(&self, button: Button, context: &mut Context) -> Transition {
        match (button, self.place(self.rows.chosen, context)) {
            (_, None) => Transition::Stay,
            (Button::Continue, Some(Kept::Unsaved(index))) => {
                Transition::play(context.unsaved.unfinished.remove(index))
            }
            (Button::Continue, Some(Kept::OnDisk(saved))) => {
                Transition::enter(context.store.resume(&saved.path), context)
            }
            (Button::Delete, Some(_)) => {
                let question = "Delete this game for good?";
                Transition::push(ChoiceDialog::confirm(question, Message::Confirmed))
            }
        }
    }

    /// Deletes the chosen game, and reads the list again.
    fn delete(&mut self, context: &mut Context) {
        match self.place(self.rows.chosen, context) {
            None => return,
            Some(Kept::Unsaved(index)) => context.unsaved.unfinished.remove(index).discard(),
            Some(Kept::OnDisk(saved)) => {
                if let Err(fault) = context.store.delete(saved) {
                    context.notify(fault);
                }
            }
        }
        let rows = self.rows;
        *self = Self::new(context);
        self.rows = rows;
    }

    /// The columns of a row: the game, its variant, its progress and when it was last played.
    fn texts(&self, row: usize, context: &Context) -> [String; 4] {
        match self.place(row, context) {
            Some(Kept::Unsaved(index)) => {
                let session = context.unsaved.unfinished[index].session();
                let (title, variant) = (
                    session.setup().game.short_title(),
                    session.setup().variant(),
                );
                [title, variant, session.progress(), "not on disk".into()]
            }
            Some(Kept::OnDisk(saved)) => {
                let variant = match saved.daily {
                    Some(date) => format!("{} · {date}", saved.setup.mode.name),
                    None => saved.setup.variant(),
                };
                let progress = saved.progress.clone().unwrap_or("…".into());
                let when = context.clock().local_time(saved.last_played);
                [saved.setup.game.short_title(), variant, progress, when]
            }
            None => Default::default(),
        }
    }
}

impl Screen for Saved {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let count = self.count(context);
        let status = Phrase::dim(format!("{count} unfinished"));
        let page = page::heading(surface, area, &page::title("Saved games"), &status);
        if count == 0 {
            let empty = "No unfinished games. Any game that you leave is kept here until it ends.";
            return surface.text(&Phrase::dim(empty), page);
        }
        let [list, below] = page.layout(&Layout::vertical([Max(length(count)), Min(2)]).spacing(1));
        // A narrow page leaves out when each game was played, unless one is not on disk at all.
        let shows_when = page.width >= 78 || !context.unsaved.unfinished.is_empty();
        let when_width = if shows_when { 16 } else { 0 };
        let widths = [
            Length(short_title_width()),
            Max(26),
            Max(26),
            Length(when_width),
        ];
        let tones = [Tone::Strong, Tone::Dim, Tone::Plain, Tone::Dim];
        let mut rows = self.rows;
        rows.draw(surface, list, &widths, count, |row| {
            let cells = tones.into_iter().zip(self.texts(row, context));
            cells.map(|(tone, text)| Phrase::new(tone, text)).collect()
        });
        self.rows = rows;
        let choices = buttons::numbered(["Continue", "Delete"]);
        buttons::draw(surface, below, &choices, self.button as usize);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        match message {
            Message::Button(0) => return self.press(Button::Continue, context),
            Message::Button(_) => return self.press(Button::Delete, context),
            Message::Action(Action::Select) => return self.press(self.button, context),
            Message::Action(Action::Delete) => return self.press(Button::Delete, context),
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Left) => self.button = Button::Continue,
            Message::Action(Action::Right) => self.button = Button::Delete,
            Message::Confirmed => self.delete(context),
            _ => self.rows.steer(&message, self.count(context)),
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let verb = match self.button {
            Button::Continue => "continue",
            Button::Delete => "delete",
        };
        let tips = vec![
            KeyTip::new(KeyTip::ARROWS, "choose"),
            KeyTip::of(Action::Select, verb),
            KeyTip::of(Action::Delete, "delete"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let text =
            "Every game is saved after each move, and stays here until it ends or you delete it.";
        Some(vec![text.into()])
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        while let Some((replayed, faults)) = self.replays.poll() {
            context.report(faults);
            let is_same = |saved: &SavedGame| saved.path == replayed.path;
            match self.on_disk.iter().position(is_same) {
                Some(index) if replayed.progress.is_some() => self.on_disk[index] = replayed,
                // The replay found the game damaged, or already over.
                _ => self.on_disk.retain(|saved| !is_same(saved)),
            }
        }
        None
    }

    fn scope(&self) -> Scope {
        Scope::SavedGames
    }
}
