//! What the keys and clicks do while a game goes on.

use super::tutor::Tutor;
use super::{Play, dialogs};
use crate::config::keys::{Action, Key};
use crate::engine::board::{Cell, Mark};
use crate::engine::rules::{BoardInput, Intent, Question, Steering};
use crate::text::{Phrase, Tone};
use crate::tui::controls::footer;
use crate::tui::framework::{Context, Keys, Message, Transition};
use crate::tui::screens::Pager;
use crate::tui::screens::choice::ChoiceDialog;

/// The reply to a menu choice gets a page of its own if it has more characters than this.
const LONG_MESSAGE: usize = 140;

impl Play {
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
            Intent::Ask(Question::YesOrNo { question, command }) => {
                return Transition::push(ChoiceDialog::confirm(
                    question,
                    Message::Intent(Intent::Play(command)),
                ));
            }
            Intent::Ask(Question::Cell { title, read }) => {
                return dialogs::ask_cell(session.setup(), title, self.cursor.cell, read);
            }
            Intent::Ask(Question::Name { title, cell, read }) => {
                return dialogs::ask_name(session.setup(), title, cell, read);
            }
            Intent::Ask(Question::Menu {
                title,
                items,
                first,
            }) => return dialogs::menu(title, items, first),
            Intent::Ask(Question::FileToSave) => return dialogs::save_board(session.clone()),
            Intent::Ask(Question::FileToLoad) => return dialogs::load_board(session.setup()),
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
        let is_crossed_out = self.session().steering() == Steering::Aim
            && self.autosaved.mark_at(cell) == Some(Mark::Cross);
        match self.session().intent_of(BoardInput::Choose(cell)) {
            Some(Intent::Play(command)) if is_crossed_out => {
                let warning = format!("You crossed {} out.", self.session().labels().name(cell));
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

    pub(super) fn look_around(&mut self, message: &Message) {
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
        if !self.session().setup().mode.has_coach {
            return self.warn("There is no coach in this mode.");
        }
        if action == Action::Odds && !self.session().setup().mode.has_odds() {
            return self
                .warn("A puzzle has one solution, so there are no odds. Ask for a hint instead.");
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
    pub(super) fn follow_hint(&mut self) {
        let Some((asked_at, cell)) = self.coaching.arrival(&self.autosaved) else {
            return;
        };
        if asked_at == self.cursor.cell && !self.is_walking() {
            self.cursor.cell = cell;
        }
    }

    pub(super) fn handle_in_play(&mut self, message: Message, context: &mut Context) -> Transition {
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
                return dialogs::goto(self.session().clone(), self.session().steering());
            }
            Message::Cell(cell) => return self.choose(cell, context),
            Message::Click(position) => {
                if let Some(cell) = self.cursor.board.cell_at(position) {
                    return self.choose(cell, context);
                }
            }
            _ if self.holds_pencil => self.look_around(&message),
            Message::Key(Key::Char(key)) => {
                if let Some(intent) = self.session().intent_of(BoardInput::Key(key)) {
                    return self.follow_menu_choice(intent, context);
                }
            }
            Message::Intent(intent) => return self.follow_menu_choice(intent, context),
            Message::Told(news) => self.remark = Some(news.into()),
            _ => {
                let direction = message.action().and_then(Action::direction);
                match direction.and_then(|direction| {
                    self.session().intent_of(BoardInput::Direction(direction))
                }) {
                    Some(intent) => return self.follow(intent, context),
                    None => self.look_around(&message),
                }
            }
        }
        Transition::Stay
    }

    pub(super) fn handle_in_lesson(
        &mut self,
        message: Message,
        context: &mut Context,
    ) -> Transition {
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
}
