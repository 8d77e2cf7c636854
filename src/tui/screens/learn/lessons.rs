//! The page of Learn that lists every game's short lessons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use crate::catalog::{lessons, place_of};
use crate::config::keys::Action;
use crate::engine::game::Game;
use crate::engine::play::Lesson;
use crate::graphics::split_top;
use crate::store::GameStore;
use crate::text::{Phrase, Tone};
use crate::tui::controls::rows::Rows;
use crate::tui::framework::{Message, Surface, Transition};
use crate::tui::screens::play::LessonScreen;

const INTRO: &str = "A minute each. Start with the game that you want to play.";

pub struct LessonList {
    lessons: Vec<(&'static Game, Lesson)>,
    rows: Rows,
}

impl LessonList {
    /// The originals come first. It opens on the first lesson that is not done yet.
    pub fn new(store: &GameStore) -> Self {
        let mut lessons = lessons();
        lessons.sort_by_key(|(game, lesson)| (game.group_of(lesson.mode(game)), place_of(game)));
        let next = lessons
            .iter()
            .position(|(game, lesson)| !store.is_lesson_done(game, lesson));
        let rows = Rows::starting_at(next.unwrap_or(0));
        Self { lessons, rows }
    }

    /// "3 of 12 done".
    pub fn status(&self, store: &GameStore) -> Phrase {
        let done = self
            .lessons
            .iter()
            .filter(|(game, lesson)| store.is_lesson_done(game, lesson));
        Phrase::dim(format!("{} of {} done", done.count(), self.lessons.len()))
    }

    fn open(&mut self, row: usize) -> Transition {
        let Some((game, lesson)) = self.lessons.get(row) else {
            return Transition::Stay;
        };
        self.rows.chosen = row;
        Transition::push(LessonScreen::new(game, lesson.clone()))
    }

    pub fn draw(&mut self, surface: &mut Surface, area: Rect, store: &GameStore) {
        let [_, page] = split_top(area, u16::from(area.height > 14));
        let [top, list] = split_top(page, 2);
        surface.text(&Phrase::dim(INTRO), top);
        let widths = [Length(15), Length(25), Length(10), Fill(1)];
        self.rows
            .draw(surface, list, &widths, self.lessons.len(), |index| {
                let (game, lesson) = &self.lessons[index];
                let is_done = store.is_lesson_done(game, lesson);
                vec![
                    Phrase::dim(game.title),
                    Phrase::new(Tone::Strong, &lesson.title),
                    Phrase::dim(kind_of(game, lesson)),
                    Phrase::new(Tone::Good, if is_done { "✓" } else { "" }),
                ]
            });
    }

    pub fn handle(&mut self, message: &Message) -> Transition {
        match *message {
            Message::Action(Action::Select) => self.open(self.rows.chosen),
            Message::Row(row) => self.open(row),
            // A lesson has ended, and asks for the next.
            Message::Confirmed => self.open(self.rows.chosen + 1),
            _ => {
                self.rows.steer(message, self.lessons.len());
                Transition::Stay
            }
        }
    }
}

/// Empty for a lesson on the original.
fn kind_of(game: &Game, lesson: &Lesson) -> &'static str {
    match lesson.mode(game) {
        mode if mode == game.original() => "",
        mode => mode.group.noun().unwrap_or(mode.name),
    }
}
