//! The screen on which every game is played.

mod coaching;
mod dialogs;
mod drawing;
pub mod ending;
mod input;
mod marking;
mod tutor;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::catalog::{self, games};
use crate::config::keys::{Action, Scope};
use crate::engine::formats::code;
use crate::engine::game::{Game, Session};
use crate::engine::play::Lesson;
use crate::engine::rules::{Bookkeeping, Steering};
use crate::graphics::{Animation, Card, GameWidget};
use crate::store::{AutosavedGame, stats};
use crate::text::{Phrase, Tone};
use crate::tui::controls::cursor::Cursor;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Transition};
use coaching::Coaching;
use ending::Ending;
use tutor::Tutor;

pub struct Play {
    autosaved: AutosavedGame,
    code: Option<String>,
    /// These two follow from the position, and are kept so that moving the cursor is cheap.
    widget: Box<dyn GameWidget>,
    cards: Vec<Card>,
    bookkeeping: Bookkeeping,
    /// In a game of walking, the arrows move a cursor for now.
    holds_pencil: bool,
    /// Stands in for the game's own message until the player does something else.
    remark: Option<Phrase>,
    /// A move that has been warned of. Enter plays it, and anything else forgets it.
    warned_of: Option<String>,
    cursor: Cursor,
    coaching: Coaching,
    animation: Option<Animation>,
    ending: Option<Ending>,
    tutor: Option<Tutor>,
}

impl Play {
    pub fn new(autosaved: AutosavedGame) -> Self {
        let session = autosaved.session();
        let widget = catalog::widget_of(session, session.hindsight(), Bookkeeping::On);
        Self {
            bookkeeping: Bookkeeping::On,
            holds_pencil: false,
            code: code::encode(games(), session.setup()),
            cursor: Cursor::new(widget.focus().unwrap_or_default(), session.setup().size()),
            cards: widget.cards(),
            widget,
            remark: None,
            warned_of: None,
            coaching: Coaching::default(),
            animation: None,
            ending: Ending::of(&autosaved),
            tutor: None,
            autosaved,
        }
    }

    /// With a hint before every move.
    pub fn coached(mut autosaved: AutosavedGame) -> Self {
        autosaved.mark_assisted();
        let has_odds = autosaved.session().setup().mode.has_odds();
        Self {
            coaching: Coaching::constant(has_odds),
            ..Self::new(autosaved)
        }
    }

    pub fn lesson(game: &'static Game, lesson: Lesson) -> Option<Self> {
        let play = Self::new(AutosavedGame::unsaved(lesson.start(game)?));
        Some(Self {
            code: None,
            tutor: Some(Tutor::new(game, lesson)),
            ..play
        })
    }

    fn session(&self) -> &Session {
        self.autosaved.session()
    }

    fn is_walking(&self) -> bool {
        self.session().steering() == Steering::Walk && self.ending.is_none() && !self.holds_pencil
    }

    fn message(&self) -> Phrase {
        self.remark
            .clone()
            .unwrap_or_else(|| self.coaching.message(self.session()))
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.remark = Some(Phrase::new(Tone::Warm, text));
    }

    fn play(&mut self, command: &str, context: &Context) {
        if let Some(tutor) = &mut self.tutor
            && !tutor.allows(command)
        {
            tutor.is_pointing = true;
            return self.warn("Not that one. Read the step again: its cell is marked now.");
        }
        if let Err(why) = self.autosaved.play(command) {
            return self.warn(why.0);
        }
        self.remake_widget();
        self.cursor.cell = self.widget.focus().unwrap_or(self.cursor.cell);
        self.coaching.moved(self.cursor.cell);
        self.remark = None;
        if self.tutor.is_none() {
            self.ending = Ending::of(&self.autosaved);
        }
        if context.config().animations {
            self.animation = Some(Animation::new(self.widget.effects(), context.now));
        }
    }

    fn remake_widget(&mut self) {
        self.widget =
            catalog::widget_of(self.session(), self.session().hindsight(), self.bookkeeping);
        self.cards = self.widget.cards();
    }

    fn tips_in_play(&self) -> Vec<KeyTip> {
        let steering = self.session().steering();
        let (arrows, select) = match steering {
            Steering::Aim => ("move", self.session().setup().game.verb),
            Steering::Browse => ("move", "options"),
            Steering::Walk if self.holds_pencil => ("move", "walk on"),
            Steering::Walk => ("walk", "options"),
        };
        let mut tips = vec![
            KeyTip::new(KeyTip::ARROWS, arrows),
            KeyTip::of(Action::Select, select),
        ];
        if self.session().setup().mode.can_be_won() && !self.holds_pencil {
            tips.push(KeyTip::of(Action::Hint, "hint"));
            if self.session().setup().mode.has_odds() && self.tutor.is_none() {
                tips.push(KeyTip::of(Action::Odds, self.coaching.next_layer_name()));
            }
        }
        if steering != Steering::Browse {
            let pencil = [
                (Action::Flag, "flag"),
                (Action::Cross, "cross"),
                (Action::Undo, "undo"),
                (Action::Clear, "clear by clue"),
            ];
            tips.extend(pencil.map(|(action, meaning)| KeyTip::of(action, meaning)));
        }
        if !self.is_walking() {
            tips.push(KeyTip::of(Action::Goto, "go to"));
        }
        tips
    }
}

impl Screen for Play {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        self.draw_game(surface, area, context);
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        if self.tutor.is_some() {
            return self.handle_in_lesson(message, context);
        }
        let Some(ending) = &mut self.ending else {
            return self.handle_in_play(message, context);
        };
        if let Some(transition) = ending.handle(&message, &self.autosaved, context) {
            return transition;
        }
        self.look_around(&message);
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = match &self.ending {
            Some(ending) => ending.tips(),
            None if self.tutor.as_ref().is_some_and(Tutor::is_done) => {
                vec![KeyTip::of(Action::Select, "next lesson")]
            }
            None => self.tips_in_play(),
        };
        tips.extend([
            KeyTip::of(Action::Help, "help"),
            KeyTip::of(
                Action::Back,
                if self.tutor.is_some() {
                    "lessons"
                } else {
                    "menu"
                },
            ),
        ]);
        tips
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let setup = self.session().setup();
        let mut paragraphs: Vec<Phrase> = setup
            .game
            .rules_of(setup.mode)
            .into_iter()
            .map(Phrase::from)
            .collect();
        paragraphs.extend(
            include_str!("../../../../assets/help/board.txt")
                .lines()
                .map(Phrase::from),
        );
        if let Some(code) = &self.code {
            paragraphs
                .push(Phrase::from("Share this board: arcade play ").then(Tone::Accent, code));
        }
        Some(paragraphs)
    }

    fn scope(&self) -> Scope {
        if self.ending.is_some() {
            Scope::Result
        } else {
            Scope::Board
        }
    }

    fn is_ready(&self, now: Instant) -> bool {
        self.ending
            .as_ref()
            .is_none_or(|ending| ending.has_been_seen(now))
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        context.notices.extend(self.autosaved.take_complaint());
        // The lessons speak of what the bookkeeping shows.
        if self.bookkeeping != context.config().bookkeeping && self.tutor.is_none() {
            self.bookkeeping = context.config().bookkeeping;
            self.remake_widget();
        }
        self.coaching.update(self.autosaved.session(), context);
        self.follow_hint();
        if let Some(ending) = &mut self.ending {
            ending.update(&self.autosaved, context);
        }
        self.animation.as_ref()?.next_frame(context.now)
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        if self.tutor.is_some() {
            return;
        }
        self.autosaved.save();
        let shared = stats::parting_lines(&self.autosaved, &context.store);
        if !shared.is_empty() {
            context.farewell = shared;
        }
        let complaint = context.unsaved.leave(self.autosaved);
        context.notices.extend(complaint);
    }
}
