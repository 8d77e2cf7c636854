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
use crate::store::{History, Sitting, stats};
use crate::text::{Phrase, Tone};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::screen::{Gesture, KeyTip, Screen, Step};
use crate::tui::widgets::board::Viewport;
use crate::tui::widgets::effects::Effects;
use crate::tui::wrap;
use coaching::Coaching;
use ending::Ending;

/// A command's reply that is wider than this gets a page of its own.
const LONG_MESSAGE: u16 = 140;

pub struct Play {
    sitting: Sitting,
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
    pub fn new(sitting: Sitting) -> Self {
        let session = sitting.session();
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
            sitting,
        }
    }

    /// With a hint before every move.
    pub fn coached(mut sitting: Sitting) -> Self {
        let coaching = Coaching::constant(&mut sitting);
        Self { coaching, ..Self::new(sitting) }
    }

    fn session(&self) -> &Session {
        self.sitting.session()
    }

    fn is_walking(&self) -> bool {
        matches!(self.controls.steering, Steering::Walk(_))
    }

    fn play(&mut self, command: &str, context: &Context) {
        if let Err(why) = self.sitting.play(command) {
            self.message = Phrase::new(Tone::Warm, why.0);
            return;
        }
        let session = self.sitting.session();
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

    /// Moves the cursor or scrolls, if that is what the gesture does.
    fn look_around(&mut self, gesture: &Gesture) {
        let size = self.scene.board.size();
        let (direction, steps) = match (gesture, gesture.direction()) {
            (&Gesture::Wheel(direction), _) => {
                self.viewport.scroll(direction, size);
                if !self.is_walking() {
                    self.cursor = self.viewport.confine(self.cursor);
                }
                return;
            }
            (Gesture::Action(Action::PageUp), _) => (Direction::Up, 10),
            (Gesture::Action(Action::PageDown), _) => (Direction::Down, 10),
            (Gesture::Action(Action::First), _) => (Direction::Left, size.cols),
            (Gesture::Action(Action::Last), _) => (Direction::Right, size.cols),
            (Gesture::Action(_), Some(direction)) => (direction, 1),
            _ => return,
        };
        if !self.is_walking() || self.ending.is_some() {
            self.move_cursor(size.slide(self.cursor, direction, steps));
        }
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Step {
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
                return Step::push(dialogs::menu(self.session(), &self.controls, cell));
            }
        }
        Step::Stay
    }

    /// A command from the menu of a cell is about that cell. One from its key asks which.
    fn run(&mut self, command: usize, is_pointed_at: bool, context: &mut Context) -> Step {
        match self.controls.commands[command].effect.clone() {
            Effect::Play(command) => {
                self.play(command, context);
                if wrap::width(&self.message) > LONG_MESSAGE && self.ending.is_none() {
                    return Step::push(Pager::new(
                        self.session().setup().game.title,
                        vec![self.message.clone()],
                    ));
                }
            }
            Effect::Confirm { question, command } => {
                return Step::push(Choice::confirm(question, Gesture::Command(command.into())));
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
        Step::Stay
    }

    fn handle_in_play(&mut self, gesture: Gesture, context: &mut Context) -> Step {
        let keyed =
            |key| self.controls.commands.iter().position(|command| Key::Char(command.key) == key);
        match (&gesture, self.controls.steering, gesture.direction()) {
            (Gesture::Action(_), Steering::Walk(command), Some(direction)) => {
                self.play(command(direction), context)
            }
            (Gesture::Action(Action::Select), ..) => return self.choose(self.cursor, context),
            (Gesture::Action(Action::Back), ..) => return Step::Pop,
            (Gesture::Action(Action::Hint | Action::Odds), ..)
                if !self.session().setup().is_contest() =>
            {
                self.message =
                    Phrase::new(Tone::Warm, "There is no coach here: this mode cannot be lost.");
            }
            (Gesture::Action(Action::Hint), ..) => {
                self.coaching.ask_for_hint(&mut self.sitting, self.cursor, context);
                self.message = self.coaching.message(self.session());
                self.follow_hint();
            }
            (Gesture::Action(Action::Odds), ..) => self.coaching.next_layer(&mut self.sitting),
            (Gesture::Action(Action::Goto), ..) if !self.is_walking() => {
                return dialogs::goto(self.session().clone());
            }
            (&Gesture::Cell(cell), ..) => return self.choose(cell, context),
            (&Gesture::Item(command), ..) => return self.run(command, true, context),
            (&Gesture::Key(key), ..) => {
                return keyed(key).map_or(Step::Stay, |command| self.run(command, false, context));
            }
            (Gesture::Command(command), ..) => self.play(command, context),
            (Gesture::Told(news), ..) => self.message = news.as_str().into(),
            _ => self.look_around(&gesture),
        }
        Step::Stay
    }

    /// Shows a hint that has just arrived. It takes the cursor, unless the player has moved on.
    fn follow_hint(&mut self) {
        let Some((asked_at, cell)) = self.coaching.arrival(self.sitting.session()) else { return };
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

    fn handle(&mut self, gesture: Gesture, context: &mut Context) -> Step {
        let Some(ending) = &mut self.ending else { return self.handle_in_play(gesture, context) };
        ending.handle(&gesture, self.sitting.session(), &self.viewport, context).unwrap_or_else(
            || {
                self.look_around(&gesture);
                Step::Stay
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

    fn admits(&mut self, gesture: &Gesture, context: &Context) -> bool {
        self.ending.as_mut().is_none_or(|ending| ending.admits(gesture, context.now))
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        context.notices.extend(self.sitting.take_complaint());
        self.coaching.update(self.sitting.session(), &self.scene, context);
        self.follow_hint();
        if let Some(ending) = &mut self.ending {
            ending.update(&self.sitting, context);
        }
        self.effects.as_ref()?.next_frame(context.now)
    }

    fn close(mut self: Box<Self>, context: &mut Context) {
        context.notices.extend(self.sitting.take_complaint());
        if self.ending.is_some() && self.sitting.tags().daily.is_some() {
            let history = History::load(&context.library, &mut Vec::new());
            context.farewell = stats::daily_line(&self.sitting, &history);
        }
        // A game with no moves is not worth keeping once another has been opened.
        context.parked.retain(|parked| parked.session().move_count() > 0);
        if self.ending.is_none() && !self.sitting.is_on_disk() {
            context.parked.push(self.sitting);
        }
    }
}
