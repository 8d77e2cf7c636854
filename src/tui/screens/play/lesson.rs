//! The screen of a lesson: a small game with its script beside it. Nothing of it is saved.

use std::time::Instant;

use ratatui::layout::Rect;

use super::playing::Playing;
use crate::config::keys::{Action, Scope};
use crate::engine::formats::Record;
use crate::engine::game::Game;
use crate::engine::play::{Guidance, Lesson, LessonProgress, Playthrough};
use crate::engine::rules::Bookkeeping;
use crate::graphics::Card;
use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};

pub struct LessonScreen {
    game: Playthrough,
    playing: Playing,
}

impl LessonScreen {
    pub fn new(game: &'static Game, lesson: Lesson) -> Option<Self> {
        let mut game = Playthrough::new(Record::new(lesson.start(game)?));
        game.set_guidance(Guidance::Lesson(LessonProgress::new(lesson)));
        // The lessons speak of what the bookkeeping shows, so it is on whatever the settings say.
        let mut playing = Playing::new(&game, Bookkeeping::On);
        playing.pane.subtitle = "lesson".into();
        playing.pane.code = None;
        Some(Self { game, playing })
    }

    /// The lesson, once its last step has been done.
    fn finished(&self) -> Option<&Lesson> {
        let progress = self.game.lesson()?;
        progress.step().is_none().then_some(&progress.lesson)
    }
}

fn card(progress: &LessonProgress) -> Card {
    let lesson = &progress.lesson;
    let (card, words) = match progress.step() {
        Some(step) => {
            let heading = format!("Step {} of {}", progress.steps_done + 1, lesson.steps.len());
            (Card::new(heading).toned(Tone::Accent), &step.say)
        }
        None => (Card::new("Lesson done").toned(Tone::Good), &lesson.moral),
    };
    card.with_lines([
        Phrase::new(Tone::Strong, &lesson.title),
        words.as_str().into(),
    ])
}

impl Screen for LessonScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let card = self.game.lesson().map(card);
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
        self.game.look_at(self.playing.pane.cursor.cell);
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
        Some(self.playing.pane.help(self.game.session()))
    }

    fn scope(&self) -> Scope {
        Scope::Board
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.playing.update(&mut self.game, context)
    }
}
