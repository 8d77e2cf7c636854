//! Turns keys and clicks into requests while a board is played, and shows the replies.

mod drawing;
mod run;

use std::time::{Duration, Instant};

use super::coaching::CoachView;
use super::dialogs;
use super::pane::BoardPane;
use crate::config::ClockShown;
use crate::config::keys::{Action, Scope};
use crate::engine::board::Cell;
use crate::engine::play::{Playthrough, Reply, Request};
use crate::engine::rules::{BoardInput, Control, Intent, PencilUse, Question, Tip, Tool};
use crate::text::{Phrase, Tone, count};
use crate::tui::framework::{Context, KeyTip, Keys, Message, Transition};
use crate::tui::screens::goto::goto;
use crate::tui::screens::pager::Pager;
use run::{Run, Step};

/// The reply to a menu choice gets a page of its own if it has more characters than this.
const LONG_MESSAGE: usize = 140;
/// Too short to feel, and enough for a hint on any standard board. A slower one comes later.
const PATIENCE: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_secs(1);

pub struct Playing {
    pub pane: BoardPane,
    coach: CoachView,
    /// The drag that the mouse is making. It is passed on when the button comes up.
    drag: Option<BoardInput>,
    run: Run,
    /// Stands in for the game's own message until the player does something else.
    pub remark: Option<Phrase>,
    /// The words of a hint or a lesson that the last frame had no room for. The help shows them.
    cut_off: Vec<Phrase>,
    /// Whether the game became assisted in this very position.
    is_help_new: bool,
}

/// The time on the clock, if the player wants to see it run.
pub fn running_time(game: &Playthrough, context: &Context) -> Option<Duration> {
    game.elapsed()
        .filter(|_| context.config().clock == ClockShown::Running)
}

impl Playing {
    pub fn new(game: &Playthrough) -> Self {
        let bookkeeping = game.bookkeeping();
        let pane = BoardPane::new(game.record(), bookkeeping);
        let coach = CoachView::new(game, pane.cursor.cell, bookkeeping);
        Self {
            pane,
            coach,
            drag: None,
            run: Run::None,
            remark: None,
            cut_off: Vec::new(),
            is_help_new: false,
        }
    }

    /// `None` while the arrows move a figure on the board instead.
    fn cursor(&self, game: &Playthrough) -> Option<Cell> {
        game.controls()
            .has_cursor()
            .then_some(self.pane.cursor.cell)
    }

    /// Puts the cursor on a cell, if there is a cursor.
    fn point_at(&mut self, cell: Cell, game: &Playthrough) {
        if self.cursor(game).is_some() {
            self.pane.cursor.cell = cell;
        }
    }

    /// Whether the message could play a move that a held key or a stray click must not.
    pub fn needs_guard(&self, message: &Message, game: &Playthrough) -> bool {
        let cursor = self.pane.cursor.cell;
        match message.action() {
            // A held key must not play out the whole puzzle.
            Some(Action::Hint) => game.hint().is_some_and(|hint| hint.is_ready_to_play()),
            Some(Action::Tool(Tool::Confirm)) => game.is_warning(),
            // The game holds back a cell that was just played, unless a hint moves the cursor first.
            Some(Action::Select) if game.has_just_played(cursor) && !self.coach.awaits_hint() => {
                false
            }
            _ => message
                .as_input(cursor)
                .is_some_and(|input| game.needs_guard(&input)),
        }
    }

    pub fn handle(
        &mut self,
        message: Message,
        game: &mut Playthrough,
        context: &Context,
    ) -> Transition {
        match self.run.follow(&message, &mut self.pane.cursor) {
            Step::Marks(input) => return self.apply(Request::Input(input), game, context),
            Step::Ends => return Transition::Stay,
            Step::Unrelated => {}
        }
        let request = match message {
            Message::Action(Action::Back | Action::Select) if game.holds_pencil() => {
                self.pane.return_cursor();
                Some(Request::Follow(Intent::Pencil(PencilUse::PutDown)))
            }
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Goto)
                if self.cursor(game).is_some() && self.pane.frame.is_a_board =>
            {
                self.apply(Request::Cancel, game, context);
                return goto(game.session().clone(), game.controls().goto_verb());
            }
            message => self.request_for(message, game, context),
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
        match message {
            Message::Action(Action::Tool(Tool::Confirm)) if game.is_warning() => {
                Some(Request::Confirm)
            }
            Message::Action(Action::Select) if game.is_confirmed_by_select() => {
                Some(Request::Confirm)
            }
            Message::Action(Action::Select) => {
                // The key after a hint is meant for the cell that the hint points at.
                self.await_hint(game, LONGEST_WAIT, context);
                self.pass_to_the_board(&message, game)
            }
            Message::Action(Action::Hint) => {
                Some(match game.hint().filter(|hint| hint.is_ready_to_play()) {
                    Some(hint) => {
                        self.point_at(hint.advice.choice.cell, game);
                        Request::TakeHint
                    }
                    None => Request::Hint,
                })
            }
            Message::Action(Action::Odds) => Some(Request::Odds),
            Message::Intent(intent) => Some(Request::Follow(intent)),
            Message::Marking(button, cells) => {
                self.drag = Some(BoardInput::Drag(button, cells));
                None
            }
            Message::Told(news) => {
                self.remark = Some(news.into());
                None
            }
            _ => self.pass_to_the_board(&message, game),
        }
    }

    /// What the game has no use for moves the cursor or scrolls the board.
    fn pass_to_the_board(&mut self, message: &Message, game: &Playthrough) -> Option<Request> {
        let input = message.as_input(self.pane.cursor.cell);
        let intent = input
            .as_ref()
            .and_then(|input| game.controls().respond(input));
        // The cursor follows moves, and not notes.
        let is_a_move = !matches!(intent, None | Some(Intent::Pencil(_)));
        match input {
            Some(BoardInput::Choose(cell)) => self.point_at(cell, game),
            Some(BoardInput::RightClick(cell)) if is_a_move => self.point_at(cell, game),
            Some(BoardInput::Drag(_, ref cells)) => {
                self.drag = None;
                if let Some(&last) = cells.last().filter(|_| is_a_move) {
                    self.point_at(last, game);
                }
            }
            // Such a key is a short cut to an item of the game's menu.
            Some(BoardInput::Key(_)) => return intent.map(Request::Follow),
            _ => {}
        }
        if intent.is_some() {
            return input.map(Request::Input);
        }
        if self.cursor(game).is_some() {
            return self.pane.cursor.steer(message).then_some(Request::Cancel);
        }
        if let Message::Wheel(direction) = *message {
            self.pane.cursor.board.scroll(direction);
        }
        None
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
        let would_help_count = game.would_help_count();
        let reply = game.apply(request);
        self.is_help_new |= would_help_count && !game.would_help_count();
        match reply {
            Reply::Moved => {
                self.is_help_new = false;
                if game.session().frame() != self.pane.frame {
                    self.coach = CoachView::new(game, Cell::default(), game.bookkeeping());
                }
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
            Reply::TookPencil => {
                self.remark = Some("Move the pencil to a cell, and mark it.".into())
            }
            Reply::Warned(warning) => {
                let key = context.key_for(Action::Tool(Tool::Confirm));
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
            Reply::Undone(sentence, cell) => {
                self.remark = Some(sentence.into());
                self.point_at(cell, game);
            }
            Reply::Refused(why) => self.remark = Some(news.then(Tone::Warm, why.0)),
        }
        Transition::Stay
    }

    /// A hint that arrives within this time takes the cursor, unless the player has moved on.
    fn await_hint(&mut self, game: &mut Playthrough, patience: Duration, context: &Context) {
        let answer = self
            .coach
            .collect(game, patience, self.pane.cursor.cell, context);
        if let Some(cell) = answer {
            self.point_at(cell, game);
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
        let named = |tip| match tip {
            Tip(Control::Odds, _) => KeyTip::of(Action::Odds, self.coach.next_layer_name()),
            Tip(control, _) => KeyTip::from(tip).in_footer_if(!game.is_idle(control)),
        };
        let mut tips = game.tips();
        if self.run.banner().is_some() {
            tips.retain(|tip| ![Control::Arrows, Control::Run].contains(&tip.0));
            tips.splice(
                ..0,
                [
                    Tip(Control::Arrows, "mark"),
                    Tip(Control::Run, "end the run"),
                ],
            );
        }
        tips.into_iter().map(named).collect()
    }
}

/// The keys that are listened to: those of every board, and any others that this one lists.
pub fn scope(game: &Playthrough) -> Scope {
    let tips = game.controls().tips().into_iter();
    Scope::of_board_with(tips.filter_map(|Tip(control, _)| Keys::from(control).action()))
}
