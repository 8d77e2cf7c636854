//! The list of every game's lessons, from which the player starts one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::widgets::Row;

use super::play::LessonScreen;
use crate::catalog::lessons;
use crate::config::keys::Action;
use crate::engine::game::Game;
use crate::engine::play::Lesson;
use crate::graphics::split_top;
use crate::store::GameStore;
use crate::text::{Phrase, Tone};
use crate::tui::controls::page;
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct Learn {
    lessons: Vec<(&'static Game, Lesson)>,
    rows: Rows,
}

/// The words beside "Learn" on the menu.
pub fn progress(store: &GameStore, has_played: bool) -> Phrase {
    let mut undone = lessons();
    let total = undone.len();
    undone.retain(|(game, lesson)| !store.is_lesson_done(game, lesson));
    match undone.first() {
        Some(_) if undone.len() == total && !has_played => {
            Phrase::new(Tone::Good, "New here? A lesson takes a minute")
        }
        Some((_, next)) => Phrase::dim(format!("Next: {}", next.title)),
        None => Phrase::dim("Every lesson done"),
    }
}

impl Learn {
    /// Opens the list on the first lesson that is not done yet.
    pub fn new(store: &GameStore) -> Self {
        let lessons = lessons();
        let next = lessons
            .iter()
            .position(|(game, lesson)| !store.is_lesson_done(game, lesson));
        let rows = Rows::starting_at(next.unwrap_or(0));
        Self { lessons, rows }
    }

    fn open(&mut self, row: usize) -> Transition {
        let Some((game, lesson)) = self.lessons.get(row) else {
            return Transition::Stay;
        };
        self.rows.chosen = row;
        LessonScreen::new(game, lesson.clone()).map_or(Transition::Stay, Transition::push)
    }
}

impl Screen for Learn {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let is_done = |(game, lesson): &(&Game, Lesson)| context.store.is_lesson_done(game, lesson);
        let done: Vec<bool> = self.lessons.iter().map(is_done).collect();
        let done_count = done.iter().filter(|&&done| done).count();
        let status = Phrase::dim(format!("{done_count} of {} done", done.len()));
        let page = page::heading(surface, area, &page::title("Learn"), &status);
        let [top, list] = split_top(page, 2);
        let intro = "Each lesson is a tiny board that teaches one idea. Take them in any order.";
        surface.text(&Phrase::dim(intro), top);
        let theme = surface.theme;
        let widths = [Length(17), Length(28), Fill(1)];
        self.rows.draw(surface, list, &widths, done.len(), |index| {
            let (game, lesson) = &self.lessons[index];
            Row::new([
                theme.span(Tone::Dim, game.title),
                theme.span(Tone::Strong, &lesson.title),
                theme.span(Tone::Good, if done[index] { "done" } else { "" }),
            ])
        });
    }

    fn handle(&mut self, message: Message, _: &mut Context) -> Transition {
        match message {
            Message::Action(Action::Back) => Transition::Pop,
            Message::Action(Action::Select) => self.open(self.rows.chosen),
            Message::Row(row) => self.open(row),
            // A lesson has ended, and asks for the next.
            Message::Confirmed => self.open(self.rows.chosen + 1),
            _ => {
                self.rows.steer(&message, self.lessons.len());
                Transition::Stay
            }
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = vec![
            KeyTip::new(KeyTip::UP_DOWN, "choose"),
            KeyTip::of(Action::Select, "start"),
        ];
        KeyTip::with_help_and_back(tips, "back")
    }
}
