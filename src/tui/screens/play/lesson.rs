//! The screen of a lesson: a small game with its script beside it. Nothing of it is saved.

use std::time::Instant;

use ratatui::layout::Rect;

use super::playing::Playing;
use crate::config::keys::{Action, Scope};
use crate::engine::game::Game;
use crate::engine::play::{Goal, Lesson, LessonProgress, Playthrough};
use crate::engine::rules::Tool;

use crate::graphics::Card;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Transition};

pub struct LessonScreen {
    game: Playthrough,
    playing: Playing,
}

impl LessonScreen {
    pub fn new(game: &'static Game, lesson: Lesson) -> Option<Self> {
        let title = lesson.title.clone();
        let game = Playthrough::of_lesson(game, lesson)?;
        // The lessons speak of what the bookkeeping shows, so it stays on whatever the settings say.
        let mut playing = Playing::new(&game);
        playing.pane.subtitle = title;
        playing.pane.code = None;
        Some(Self { game, playing })
    }

    /// The lesson, once its last step has been done.
    fn finished(&self) -> Option<&Lesson> {
        let progress = self.game.lesson()?;
        progress.step().is_none().then_some(&progress.lesson)
    }
}

fn card(progress: &LessonProgress, has_cursor: bool, context: &Context) -> Card {
    let step = progress.step();
    let tone = if step.is_some() {
        Tone::Accent
    } else {
        Tone::Good
    };
    let mut lines = vec![progress.words().into()];
    lines.extend(step.map(|step| how_to(&step.goal, has_cursor, context)));
    Card::new(progress.heading()).toned(tone).with_lines(lines)
}

/// Names the player's own key for what a step asks.
fn how_to(goal: &Goal, has_cursor: bool, context: &Context) -> Phrase {
    let (keys, effect) = match goal {
        Goal::Look(_) => (KeyTip::ARROWS, "go there"),
        Goal::Play(_) if !has_cursor => (KeyTip::ARROWS, "walk"),
        Goal::Play(_) => (Keys::Of(Action::Select), "on that cell"),
        Goal::Flag(_) => (Keys::Of(Action::Tool(Tool::Flag)), "flags it"),
        Goal::Cross(_) => (Keys::Of(Action::Tool(Tool::Cross)), "crosses it out"),
        Goal::Clear(_) => (Keys::Of(Action::Tool(Tool::Clear)), "on the clue"),
    };
    context.prompt_for(keys, effect)
}

impl Screen for LessonScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let has_cursor = self.game.session().controls().has_cursor();
        let card = self
            .game
            .lesson()
            .map(|progress| card(progress, has_cursor, context));
        self.playing.draw(surface, area, &self.game, card, context);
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
        Scope::Board
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.playing.update(&mut self.game, context)
    }
}
