//! The screen of a lesson: a small game with its script beside it. Nothing of it is saved.

use std::time::Instant;

use ratatui::layout::Rect;

use super::playing::{Playing, scope};
use crate::config::keys::{Action, Scope};
use crate::engine::game::Game;
use crate::engine::play::{Lesson, Playthrough};
use crate::text::Phrase;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct LessonScreen {
    game: Playthrough,
    playing: Playing,
}

impl LessonScreen {
    pub fn new(game: &'static Game, lesson: Lesson) -> Self {
        let title = lesson.title.clone();
        let game = Playthrough::of_lesson(game, lesson);
        // The lessons speak of what the bookkeeping shows, so it is left on, even if the
        // player has switched it off.
        let mut playing = Playing::new(&game);
        playing.pane.subtitle = title;
        playing.pane.code = None;
        Self { game, playing }
    }

    /// The lesson, once its last step has been done.
    fn finished(&self) -> Option<&Lesson> {
        let is_done = self.game.instruction()?.errand.is_none();
        self.game.lesson().filter(|_| is_done)
    }
}

impl Screen for LessonScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        self.playing.draw(surface, area, &self.game, None, context);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if self.finished().is_some() {
            return match message.action() {
                Some(Action::Select) => Transition::Return(Message::Confirmed),
                Some(Action::Back) => Transition::Pop,
                _ => Transition::Stay,
            };
        }
        let transition = self.playing.handle(message, &mut self.game, context);
        self.game.look_at(Some(self.playing.pane.cursor.cell));
        if let Some(lesson) = self.finished() {
            context
                .store
                .note_lesson_done(self.game.session().setup().game, lesson);
        }
        transition
    }

    fn needs_guard(&self, message: &Message) -> bool {
        match self.finished() {
            Some(_) => message.action() == Some(Action::Select),
            None => self.playing.needs_guard(message, &self.game),
        }
    }

    fn tips(&self) -> Vec<KeyTip> {
        let tips = match self.finished() {
            Some(_) => vec![KeyTip::of(Action::Select, "next lesson")],
            None => self.playing.tips(&self.game),
        };
        KeyTip::with_help_and_back(tips, "lessons")
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.playing.help(&self.game))
    }

    fn scope(&self) -> Scope {
        scope(&self.game)
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.playing.update(&mut self.game, context)
    }
}
