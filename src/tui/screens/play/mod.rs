//! The screen on which every game is played.

mod coaching;
mod dialogs;
mod ending;
mod picture;

use std::time::Instant;

use ratatui::layout::Rect;

use super::Pager;
use super::choice::Choice;
use crate::catalog::GAMES;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::code;
use crate::engine::controls::{Controls, Effect, Steering};
use crate::engine::grid::{Cell, Direction};
use crate::engine::scene::{Aids, Cue, Scene};
use crate::engine::session::Session;
use crate::store::{AutosavedGame, History, stats};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Message, Screen, Transition};
use crate::tui::widgets::board::Viewport;
use crate::tui::widgets::effects::Effects;
use crate::tui::wrap;
use coaching::Coaching;
use ending::Ending;

/// A command's reply that is wider than this gets a page of its own.
const LONG_MESSAGE: u16 = 140;

pub struct Play {
    autosaved: AutosavedGame,
    code: Option<String>,
    /// These three follow from the position, and are kept so that moving the cursor is cheap.
    scene: Scene,
    controls: Controls,
    message: Phrase,
    cursor: Cell,
    viewport: Viewport,
    coaching: Coaching,
    effects: Option<Effects>,
    ending: Option<Ending>,
}

impl Play {
    pub fn new(autosaved: AutosavedGame) -> Self {
        let session = autosaved.session();
        let scene = session.scene(Aids::Shown);
        Self {
            code: code::encode(GAMES, session.setup()),
            cursor: scene.focus.unwrap_or_default(),
            scene,
            controls: session.controls(),
            message: session.message(),
            viewport: Viewport::default(),
            coaching: Coaching::default(),
            effects: None,
            ending: session.status().is_over().then(|| Ending::new(session)),
            autosaved,
        }
    }

    /// With a hint before every move.
    pub fn coached(mut autosaved: AutosavedGame) -> Self {
        let coaching = Coaching::constant(&mut autosaved);
        Self { coaching, ..Self::new(autosaved) }
    }

    fn session(&self) -> &Session {
        self.autosaved.session()
    }

    fn is_walking(&self) -> bool {
        matches!(self.controls.steering, Steering::Walk(_))
    }

    fn play(&mut self, command: &str, context: &Context) {
        if let Err(why) = self.autosaved.play(command) {
            self.message = Phrase::new(Tone::Warm, why.0);
            return;
        }
        let session = self.autosaved.session();
        (self.scene, self.controls) = (session.scene(Aids::Shown), session.controls());
        let acted_on = session.cues().pop().map(Cue::cell);
        self.cursor = self.scene.focus.or(acted_on).unwrap_or(self.cursor);
        self.coaching.moved(self.cursor);
        self.message = session.message();
        self.effects =
            context.config().animations.then(|| Effects::new(session.cues(), context.now));
        self.ending = session.status().is_over().then(|| Ending::new(session));
    }

    fn move_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        let note = self.scene.notes.get(&cell).filter(|_| self.ending.is_none());
        self.message = note.cloned().unwrap_or_else(|| self.coaching.message(self.session()));
    }

    /// Moves the cursor or scrolls, if that is what the message does.
    fn look_around(&mut self, message: &Message) {
        let size = self.scene.board.size();
        let (direction, steps) = match (message, message.direction()) {
            (&Message::Wheel(direction), _) => {
                self.viewport.scroll(direction, size);
                if !self.is_walking() {
                    self.cursor = self.viewport.confine(self.cursor);
                }
                return;
            }
            (Message::Action(Action::PageUp), _) => (Direction::Up, 10),
            (Message::Action(Action::PageDown), _) => (Direction::Down, 10),
            (Message::Action(Action::First), _) => (Direction::Left, size.cols),
            (Message::Action(Action::Last), _) => (Direction::Right, size.cols),
            (Message::Action(_), Some(direction)) => (direction, 1),
            _ => return,
        };
        if !self.is_walking() || self.ending.is_some() {
            self.move_cursor(size.slide(self.cursor, direction, steps));
        }
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Transition {
        match self.controls.steering {
            Steering::Aim { .. } => {
                self.cursor = cell;
                self.play(&self.session().setup().game.labels.notation(cell), context);
            }
            Steering::Walk(command) if cell != self.cursor => {
                self.play(command(self.cursor.direction_to(cell)), context)
            }
            Steering::Walk(_) | Steering::Survey => {
                self.move_cursor(cell);
                return Transition::push(dialogs::menu(self.session(), &self.controls, cell));
            }
        }
        Transition::Stay
    }

    /// A command from the menu of a cell is about that cell. One from its key asks which.
    fn run(&mut self, command: usize, is_pointed_at: bool, context: &mut Context) -> Transition {
        match self.controls.commands[command].effect.clone() {
            Effect::Play(command) => {
                self.play(command, context);
                if wrap::width(&self.message) > LONG_MESSAGE && self.ending.is_none() {
                    return Transition::push(Pager::new(
                        self.session().setup().game.title,
                        vec![self.message.clone()],
                    ));
                }
            }
            Effect::Confirm { question, command } => {
                return Transition::push(Choice::confirm(
                    question,
                    Message::Command(command.into()),
                ));
            }
            Effect::Ask(question) if is_pointed_at && !question.needs_name => {
                self.play(&question.command(self.cursor, ""), context);
            }
            Effect::Ask(question) => {
                let title = self.controls.commands[command].label;
                return dialogs::ask(
                    self.session().clone(),
                    title,
                    question,
                    self.cursor,
                    is_pointed_at,
                );
            }
            Effect::Unavailable(why) => self.message = Phrase::new(Tone::Warm, why),
            Effect::SaveBoard => return dialogs::save_board(self.session().clone()),
            Effect::LoadBoard => return dialogs::load_board(self.session().setup()),
        }
        Transition::Stay
    }

    fn handle_in_play(&mut self, message: Message, context: &mut Context) -> Transition {
        let keyed =
            |key| self.controls.commands.iter().position(|command| Key::Char(command.key) == key);
        match (&message, self.controls.steering, message.direction()) {
            (Message::Action(_), Steering::Walk(command), Some(direction)) => {
                self.play(command(direction), context)
            }
            (Message::Action(Action::Select), ..) => return self.choose(self.cursor, context),
            (Message::Action(Action::Back), ..) => return Transition::Pop,
            (Message::Action(Action::Hint | Action::Odds), ..)
                if !self.session().setup().is_contest() =>
            {
                self.message =
                    Phrase::new(Tone::Warm, "There is no coach here: this mode cannot be lost.");
            }
            (Message::Action(Action::Hint), ..) => {
                self.coaching.ask_for_hint(&mut self.autosaved, self.cursor, context);
                self.message = self.coaching.message(self.session());
                self.follow_hint();
            }
            (Message::Action(Action::Odds), ..) => self.coaching.next_layer(&mut self.autosaved),
            (Message::Action(Action::Goto), ..) if !self.is_walking() => {
                return dialogs::goto(self.session().clone());
            }
            (&Message::Cell(cell), ..) => return self.choose(cell, context),
            (&Message::Item(command), ..) => return self.run(command, true, context),
            (&Message::Key(key), ..) => {
                return keyed(key)
                    .map_or(Transition::Stay, |command| self.run(command, false, context));
            }
            (Message::Command(command), ..) => self.play(command, context),
            (Message::Told(news), ..) => self.message = news.as_str().into(),
            _ => self.look_around(&message),
        }
        Transition::Stay
    }

    /// Shows a hint that has just arrived. It takes the cursor, unless the player has moved on.
    fn follow_hint(&mut self) {
        let Some((asked_at, cell)) = self.coaching.arrival(self.autosaved.session()) else {
            return;
        };
        self.message = self.coaching.message(self.session());
        if asked_at == self.cursor && !self.is_walking() {
            self.cursor = cell;
        }
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut viewport = self.viewport;
        picture::draw(self, canvas, area, &mut viewport, context);
        self.viewport = viewport;
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        let Some(ending) = &mut self.ending else { return self.handle_in_play(message, context) };
        ending.handle(&message, self.autosaved.session(), &self.viewport, context).unwrap_or_else(
            || {
                self.look_around(&message);
                Transition::Stay
            },
        )
    }

    fn tips(&self) -> Vec<KeyTip> {
        let mut tips = match (&self.ending, self.controls.steering) {
            (Some(ending), _) => ending.tips(),
            (None, Steering::Walk(_)) => {
                vec![KeyTip::new(KeyTip::ARROWS, "walk"), KeyTip::of(Action::Select, "options")]
            }
            (None, steering) => vec![
                KeyTip::new(KeyTip::ARROWS, "move"),
                KeyTip::of(
                    Action::Select,
                    if let Steering::Aim { verb } = steering { verb } else { "options" },
                ),
                KeyTip::of(Action::Goto, "go to"),
            ],
        };
        if self.ending.is_none() && self.session().setup().is_contest() {
            tips.extend([
                KeyTip::of(Action::Hint, "hint"),
                KeyTip::of(Action::Odds, self.coaching.next_layer_name()),
            ]);
        }
        tips.extend([KeyTip::of(Action::Help, "help"), KeyTip::of(Action::Back, "menu")]);
        tips
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        let setup = self.session().setup();
        let code = self
            .code
            .iter()
            .map(|code| Phrase::from("Share this board: arcade play ").then(Tone::Accent, code));
        Some(setup.game.rules_of(setup.mode).into_iter().map(Phrase::from).chain(code).collect())
    }

    fn scope(&self) -> Scope {
        if self.ending.is_some() { Scope::Result } else { Scope::Board }
    }

    fn admits(&mut self, message: &Message, context: &Context) -> bool {
        self.ending.as_mut().is_none_or(|ending| ending.admits(message, context.now))
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        context.notices.extend(self.autosaved.take_complaint());
        self.coaching.update(self.autosaved.session(), &self.scene, context);
        self.follow_hint();
        if let Some(ending) = &mut self.ending {
            ending.update(&self.autosaved, context);
        }
        self.effects.as_ref()?.next_frame(context.now)
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        context.notices.extend(self.autosaved.take_complaint());
        if self.ending.is_some() && self.autosaved.tags().daily.is_some() {
            let history = History::load(&context.store, &mut Vec::new());
            context.farewell = stats::daily_line(&self.autosaved, &history);
        }
        // A game with no moves is not worth keeping once another has been opened.
        context.parked.retain(|parked| parked.session().move_count() > 0);
        if self.ending.is_none() && !self.autosaved.is_on_disk() {
            context.parked.push(self.autosaved);
        }
    }
}
