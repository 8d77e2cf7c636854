//! The screen on which every game is played.

mod coaching;
mod dialogs;
mod drawing;
pub mod ending;
mod marking;
mod tutor;

use std::time::Instant;

use ratatui::layout::Rect;

use super::Pager;
use super::choice::Choice;
use crate::catalog::{self, games};
use crate::config::keys::{Action, Key, Scope};
use crate::engine::game::Game;
use crate::engine::grid::Cell;
use crate::engine::intent::{Command, Intent};
use crate::engine::lesson::Lesson;
use crate::engine::pencil::Mark;
use crate::engine::session::Session;
use crate::engine::{code, puzzle};
use crate::store::{AutosavedGame, stats};
use crate::text::{Phrase, Tone};
use crate::tui::context::Context;
use crate::tui::message::Message;
use crate::tui::screen::{KeyTip, Keys, Screen, Transition};
use crate::tui::surface::Surface;
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::footer;
use crate::ui::card::Card;
use crate::ui::effect::Animation;
use crate::ui::game_widget::{BoardInput, Bookkeeping, GameWidget, Steering};
use coaching::Coaching;
use ending::Ending;
use tutor::Tutor;

/// The reply to a menu choice gets a page of its own if it has more characters than this.
const LONG_MESSAGE: usize = 140;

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
    warned_of: Option<Command>,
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
        let has_odds = autosaved.session().setup().mode.puzzle.is_none();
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
        self.widget.steering() == Steering::Walk && self.ending.is_none() && !self.holds_pencil
    }

    fn message(&self) -> Phrase {
        self.remark
            .clone()
            .unwrap_or_else(|| self.coaching.message(self.session()))
    }

    fn warn(&mut self, text: impl Into<String>) {
        self.remark = Some(Phrase::new(Tone::Warm, text));
    }

    fn play(&mut self, command: &Command, context: &Context) {
        if let Some(tutor) = &mut self.tutor
            && !tutor.allows(command.as_str())
        {
            tutor.is_pointing = true;
            return self.warn("Not that one. Read the step again: its cell is marked now.");
        }
        if let Err(why) = self.autosaved.play(command.as_str()) {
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

    fn follow(&mut self, intent: Intent, context: &Context) -> Transition {
        let session = self.autosaved.session();
        match intent {
            Intent::Play(command) => self.play(&command, context),
            Intent::Refuse(why) => self.warn(why.0),
            Intent::Warn { warning, command } => {
                let key = footer::main_name(Keys::Of(Action::Select), &context.config().keys);
                self.remark =
                    Some(Phrase::new(Tone::Warm, warning).plain(format!(" {key} does it anyway.")));
                self.warned_of = Some(command);
            }
            Intent::Confirm { question, command } => {
                return Transition::push(Choice::confirm(
                    question,
                    Message::Intent(Intent::Play(command)),
                ));
            }
            Intent::AskCell { title, read } => {
                return dialogs::ask_cell(session.setup(), title, self.cursor.cell, read);
            }
            Intent::AskName { title, cell, read } => {
                return dialogs::ask_name(session.setup(), title, cell, read);
            }
            Intent::Choose {
                title,
                items,
                first,
            } => return dialogs::menu(title, items, first),
            Intent::SaveBoard => return dialogs::save_board(session.clone()),
            Intent::LoadBoard => return dialogs::load_board(session.setup()),
        }
        Transition::Stay
    }

    /// A menu choice may answer with a long list.
    fn follow_menu_choice(&mut self, intent: Intent, context: &Context) -> Transition {
        let moves = self.session().move_count();
        let transition = self.follow(intent, context);
        if self.session().move_count() > moves && self.ending.is_none() {
            let reply = self.session().message();
            if reply.to_string().chars().count() > LONG_MESSAGE {
                return Transition::push(Pager::new(
                    self.session().setup().game.title,
                    vec![reply],
                ));
            }
        }
        transition
    }

    fn choose(&mut self, cell: Cell, context: &Context) -> Transition {
        if !self.is_walking() {
            self.cursor.cell = cell;
        }
        if self.holds_pencil {
            return Transition::Stay;
        }
        let is_crossed_out = self.widget.steering() == Steering::Aim
            && self.autosaved.mark_at(cell) == Some(Mark::Cross);
        match self.widget.respond(BoardInput::Choose(cell)) {
            Some(Intent::Play(command)) if is_crossed_out => {
                let warning = format!(
                    "You crossed {} out.",
                    self.session().setup().game.labels.name(cell)
                );
                self.follow(Intent::Warn { warning, command }, context)
            }
            Some(intent) => self.follow(intent, context),
            None => Transition::Stay,
        }
    }

    /// Whether a message chooses the cursor's cell.
    fn is_second_press(&self, message: &Message) -> bool {
        match *message {
            Message::Action(Action::Select) => true,
            Message::Cell(cell) => cell == self.cursor.cell,
            Message::Click(position) => {
                !self.is_walking() && self.cursor.board.cell_at(position) == Some(self.cursor.cell)
            }
            _ => false,
        }
    }

    fn look_around(&mut self, message: &Message) {
        if self.is_walking() {
            if let Message::Wheel(direction) = message {
                self.cursor.board.scroll(*direction);
            }
        } else if self.cursor.steer(message) && self.ending.is_none() {
            self.remark = None;
        }
    }

    fn consult_coach(&mut self, action: Action, context: &Context) {
        if let Some(tutor) = &mut self.tutor {
            tutor.is_pointing = true;
            return;
        }
        if !self.session().setup().is_contest() {
            return self.warn("There is no coach here: this mode cannot be lost.");
        }
        if action == Action::Odds && self.session().setup().mode.puzzle.is_some() {
            return self.warn(puzzle::NO_ODDS);
        }
        self.autosaved.mark_assisted();
        self.remark = None;
        if action == Action::Odds {
            self.coaching.next_layer();
        } else {
            self.coaching
                .ask_for_hint(self.autosaved.session(), self.cursor.cell, context);
            self.follow_hint();
        }
    }

    /// A hint that has just arrived takes the cursor, unless the player has moved on.
    fn follow_hint(&mut self) {
        let Some((asked_at, cell)) = self.coaching.arrival(&self.autosaved) else {
            return;
        };
        if asked_at == self.cursor.cell && !self.is_walking() {
            self.cursor.cell = cell;
        }
    }

    fn handle_in_play(&mut self, message: Message, context: &mut Context) -> Transition {
        if let Some(command) = self.warned_of.take() {
            self.remark = None;
            if self.is_second_press(&message) {
                return self.follow(Intent::Play(command), context);
            }
        }
        match message {
            Message::Action(Action::Back | Action::Select) if self.holds_pencil => {
                self.put_pencil_away()
            }
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => {
                // The key after a hint is meant for the cell that the hint points at.
                self.coaching.await_hint(self.autosaved.session(), context);
                self.follow_hint();
                return self.choose(self.cursor.cell, context);
            }
            Message::Action(
                action @ (Action::Flag | Action::Cross | Action::Undo | Action::Clear),
            ) => self.use_pencil(action),
            Message::RightClick(position) => {
                if let Some(cell) = self.cursor.board.cell_at(position)
                    && let Err(why) = self.autosaved.cycle_mark(cell)
                {
                    self.warn(why.0);
                }
            }
            Message::Action(action @ (Action::Hint | Action::Odds)) => {
                self.consult_coach(action, context)
            }
            Message::Action(Action::Goto) if !self.is_walking() => {
                return dialogs::goto(self.session().clone(), self.widget.steering());
            }
            Message::Cell(cell) => return self.choose(cell, context),
            Message::Click(position) => {
                if let Some(cell) = self.cursor.board.cell_at(position) {
                    return self.choose(cell, context);
                }
            }
            _ if self.holds_pencil => self.look_around(&message),
            Message::Key(Key::Char(key)) => {
                if let Some(intent) = self.widget.respond(BoardInput::Key(key)) {
                    return self.follow_menu_choice(intent, context);
                }
            }
            Message::Intent(intent) => return self.follow_menu_choice(intent, context),
            Message::Told(news) => self.remark = Some(news.into()),
            _ => {
                let direction = message.action().and_then(Action::direction);
                match direction
                    .and_then(|direction| self.widget.respond(BoardInput::Direction(direction)))
                {
                    Some(intent) => return self.follow(intent, context),
                    None => self.look_around(&message),
                }
            }
        }
        Transition::Stay
    }

    fn handle_in_lesson(&mut self, message: Message, context: &mut Context) -> Transition {
        if self.tutor.as_ref().is_some_and(Tutor::is_done) {
            return match message.action() {
                Some(Action::Select) => Transition::Reply(Message::Start),
                Some(Action::Back) => Transition::Pop,
                _ => Transition::Stay,
            };
        }
        let transition = self.handle_in_play(message, context);
        if let Some(tutor) = &mut self.tutor {
            tutor.follow(&self.autosaved, self.cursor.cell);
            if tutor.is_done() {
                context.store.note_lesson_done(tutor.game, &tutor.lesson);
            }
        }
        transition
    }

    fn tips_in_play(&self) -> Vec<KeyTip> {
        let steering = self.widget.steering();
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
        if self.session().setup().is_contest() && !self.holds_pencil {
            tips.push(KeyTip::of(Action::Hint, "hint"));
            if self.session().setup().mode.puzzle.is_none() && self.tutor.is_none() {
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
        let complaint = context.parked.leave(self.autosaved);
        context.notices.extend(complaint);
    }
}
