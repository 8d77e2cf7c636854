//! Turns keys and clicks into requests while a board is played, and shows the replies.

mod drawing;
mod puzzle;

use std::time::{Duration, Instant};

use super::coaching::CoachView;
use super::dialogs;
use super::pane::BoardPane;
use crate::config::ClockShown;
use crate::config::keys::{Action, Key};
use crate::engine::board::{Cell, Mark};
use crate::engine::play::{GuidedStep, Playthrough, Reply, Request};
use crate::engine::rules::{BoardInput, Bookkeeping, Intent, PuzzleStyle, Question, Steering};
use crate::text::{Phrase, Tone, count};
use crate::tui::framework::{Button, Context, KeyTip, Message, Transition};
use crate::tui::screens::goto::goto;
use crate::tui::screens::pager::Pager;

/// The reply to a menu choice gets a page of its own if it has more characters than this.
const LONG_MESSAGE: usize = 140;
/// Too short to feel, and enough for a hint on any standard board. A slower one comes later.
const PATIENCE: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Playing {
    pub pane: BoardPane,
    coach: CoachView,
    /// Someone who walks has no cursor. While this is true they have one, to make marks with.
    holds_pencil: bool,
    /// The cells that are being dragged over. They are marked when the button comes up.
    run: Vec<Cell>,
    /// Stands in for the game's own message until the player does something else.
    pub remark: Option<Phrase>,
    /// The words of a hint or a lesson that the last frame had no room for. The help shows them.
    cut_off: Vec<Phrase>,
}

/// The time on the clock, if the player wants to see it run.
pub fn running_time(game: &Playthrough, context: &Context) -> Option<Duration> {
    game.elapsed()
        .filter(|_| context.config().clock == ClockShown::Running)
}

impl Playing {
    pub fn new(game: &Playthrough, bookkeeping: Bookkeeping) -> Self {
        let pane = BoardPane::new(game.record(), bookkeeping);
        let coach = CoachView::new(game, pane.cursor.cell, bookkeeping);
        Self {
            pane,
            coach,
            holds_pencil: false,
            run: Vec::new(),
            remark: None,
            cut_off: Vec::new(),
        }
    }

    fn is_walking(&self, game: &Playthrough) -> bool {
        game.session().steering() == Steering::Walk && !self.holds_pencil
    }

    /// Whether the message could play a move. Steps are left out, since they are meant to repeat.
    pub fn needs_guard(&self, message: &Message, game: &Playthrough) -> bool {
        if let Some(needs_guard) = puzzle::needs_guard(message, game) {
            return needs_guard;
        }
        if self.holds_pencil || game.session().steering() == Steering::Browse {
            return false;
        }
        match message {
            // The game holds back a cell that was just played, unless a hint moves the cursor first.
            Message::Action(Action::Select) => {
                !game.has_just_played(self.pane.cursor.cell) || self.coach.awaits_hint()
            }
            Message::Action(Action::Confirm) => game.is_warning(),
            Message::Cell(_) => true,
            _ => false,
        }
    }

    pub fn handle(
        &mut self,
        message: Message,
        game: &mut Playthrough,
        context: &Context,
    ) -> Transition {
        let request = match message {
            Message::Action(Action::Back | Action::Select) if self.holds_pencil => {
                self.holds_pencil = false;
                self.pane.return_cursor();
                Some(Request::Cancel)
            }
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Goto) if !self.is_walking(game) => {
                self.apply(Request::Cancel, game, context);
                return goto(game.session().clone());
            }
            message => self
                .puzzle_request(&message, game)
                .or_else(|| self.request_for(message, game, context)),
        };
        match request {
            Some(request) => self.apply(request, game, context),
            None => Transition::Stay,
        }
    }

    /// `None` for a message that only changes what is on the screen.
    fn request_for(
        &mut self,
        message: Message,
        game: &mut Playthrough,
        context: &Context,
    ) -> Option<Request> {
        let (cursor, is_walking) = (self.pane.cursor, self.is_walking(game));
        match message {
            Message::Action(Action::Confirm) => game.is_warning().then_some(Request::Confirm),
            // A step is made with another key, so here this one cannot be a repeat of it.
            Message::Action(Action::Select) if is_walking && game.is_warning() => {
                Some(Request::Confirm)
            }
            Message::Action(Action::Select) => {
                // The key after a hint is meant for the cell that the hint points at.
                self.await_hint(game, LONGEST_WAIT, context);
                self.choose(self.pane.cursor.cell, game)
            }
            Message::Cell(cell) => self.choose(cell, game),
            Message::Marking(button, cells)
                if button == Button::Marking
                    || game.session().puzzle_style() == Some(PuzzleStyle::Paper) =>
            {
                self.run = cells;
                None
            }
            Message::Marked(Button::Marking, cells) => {
                self.run.clear();
                match cells[..] {
                    [] => None,
                    [cell] => Some(Request::CycleMark(cell)),
                    _ => Some(Request::MarkRun(cells)),
                }
            }
            Message::Action(Action::Flag | Action::Cross) if is_walking => {
                self.apply(Request::Cancel, game, context);
                self.holds_pencil = true;
                self.remark = Some("Move the pencil to a cell, and mark it.".into());
                None
            }
            Message::Action(Action::Flag) => Some(Request::Mark(Mark::Flag, cursor.cell)),
            Message::Action(Action::Cross) => Some(Request::Mark(Mark::Cross, cursor.cell)),
            Message::Action(Action::Clear) => {
                Some(Request::CrossOutBy(cursor.cell, self.pane.bookkeeping))
            }
            Message::Action(Action::Undo) => Some(Request::Undo),
            Message::Action(Action::Hint) => Some(Request::Hint),
            Message::Action(Action::Odds) => Some(Request::Odds),
            Message::Intent(intent) => Some(Request::Follow(intent)),
            Message::Told(news) => {
                self.remark = Some(news.into());
                None
            }
            Message::Key(Key::Char(key)) if !self.holds_pencil => {
                let intent = game.session().intent_of(BoardInput::Key(key));
                intent.map(Request::Follow)
            }
            Message::Action(action) if is_walking => {
                Some(Request::Input(BoardInput::Direction(action.direction()?)))
            }
            Message::Wheel(direction) if is_walking => {
                self.pane.cursor.board.scroll(direction);
                None
            }
            _ => self.pane.cursor.steer(&message).then_some(Request::Cancel),
        }
    }

    fn choose(&mut self, cell: Cell, game: &Playthrough) -> Option<Request> {
        if !self.is_walking(game) {
            self.pane.cursor.cell = cell;
        }
        (!self.holds_pencil).then_some(Request::Input(BoardInput::Choose(cell)))
    }

    fn apply(&mut self, request: Request, game: &mut Playthrough, context: &Context) -> Transition {
        let is_menu_choice = matches!(request, Request::Follow(_));
        // A repeat must not wipe away what the move itself has just told.
        let news = match request {
            Request::Input(BoardInput::Choose(cell)) if game.has_just_played(cell) => {
                game.session().message().plain(" ")
            }
            _ => Phrase::default(),
        };
        self.remark = None;
        match game.apply(request) {
            Reply::Moved => {
                self.pane.show_move(game.session(), context);
                self.coach.expect_hint(game, self.pane.cursor.cell);
                let (title, message) =
                    (game.session().setup().game.title, game.session().message());
                if is_menu_choice && message.to_string().chars().count() > LONG_MESSAGE {
                    return Transition::push(Pager::new(title, message.lines()));
                }
            }
            Reply::ShowHint => {
                self.coach.expect_hint(game, self.pane.cursor.cell);
                self.await_hint(game, PATIENCE, context);
            }
            Reply::ShowOdds => self.coach.next_layer(),
            Reply::Done => {}
            Reply::Warned(warning) => {
                let key = context.key_for(Action::Confirm);
                let words = format!("{warning} Press {key} to do it anyway.");
                self.remark = Some(news.then(Tone::Warm, words));
            }
            Reply::Ask(Question::Cell(read)) => {
                let intent = read(self.pane.cursor.cell).unwrap_or_else(Intent::Refuse);
                return self.apply(Request::Follow(intent), game, context);
            }
            Reply::Ask(question) => return dialogs::ask(question, game.session(), &context.folder),
            Reply::CrossedOut(cells) => {
                self.remark = Some(format!("Crossed out {}.", count(cells, "cell")).into())
            }
            Reply::Undone(sentence) => self.remark = Some(sentence.into()),
            Reply::Refused(why) => self.remark = Some(news.then(Tone::Warm, why.0)),
        }
        Transition::Stay
    }

    /// A hint that arrives within this time takes the cursor, unless the player has moved on.
    fn await_hint(&mut self, game: &mut Playthrough, patience: Duration, context: &Context) {
        let answer = self
            .coach
            .collect(game, patience, self.pane.cursor.cell, context);
        if let Some(cell) = answer
            && !self.is_walking(game)
        {
            self.pane.cursor.cell = cell;
        }
    }

    /// Returns when the next frame is due.
    pub fn update(&mut self, game: &mut Playthrough, context: &Context) -> Option<Instant> {
        self.await_hint(game, Duration::ZERO, context);
        self.pane.next_frame(context.now)
    }

    pub fn help(&self, game: &Playthrough) -> Vec<Phrase> {
        [self.cut_off.clone(), self.pane.help(game.session())].concat()
    }

    pub fn tips(&self, game: &Playthrough) -> Vec<KeyTip> {
        if let Some(puzzle) = game.session().puzzle() {
            let mut tips = puzzle::tips(puzzle, game.is_warning());
            // These may be a player's first moves.
            if GuidedStep::of(game.session()).is_some() {
                tips.sort_by_key(|tip| tip.keys != KeyTip::ARROWS);
            }
            return tips;
        }
        let (setup, steering) = (game.session().setup(), game.session().steering());
        let (arrows, select) = match steering {
            Steering::Aim => ("move", setup.game.verb),
            Steering::Browse => ("move", "options"),
            Steering::Walk if self.holds_pencil => ("move", "walk on"),
            Steering::Walk => ("walk", "options"),
        };
        let mut tips = vec![KeyTip::new(KeyTip::ARROWS, arrows)];
        // The key that asked keeps its place, so that a second click on it cannot confirm.
        if !(game.is_warning() && self.is_walking(game)) {
            tips.push(KeyTip::of(Action::Select, select));
        }
        if game.is_warning() {
            tips.push(KeyTip::of(Action::Confirm, "do it anyway"));
        }
        if setup.mode.has_coach && !self.holds_pencil {
            tips.push(KeyTip::of(Action::Hint, "hint"));
            if game.has_odds() {
                tips.push(KeyTip::of(Action::Odds, self.coach.next_layer_name()));
            }
        }
        if steering != Steering::Browse {
            tips.extend([
                KeyTip::of(Action::Flag, "flag"),
                KeyTip::of(Action::Cross, "cross"),
                KeyTip::of(Action::Undo, "undo"),
                KeyTip::of(Action::Clear, "clear by clue"),
            ]);
        }
        if !self.is_walking(game) {
            tips.push(KeyTip::of(Action::Goto, "go to"));
        }
        tips
    }
}
