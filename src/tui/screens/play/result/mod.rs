//! The screen after a game: the revealed board, the scores, and what the player can do next.

mod card;

mod news;
mod options;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::pane::{BoardPane, way_back};

use crate::config::keys::{Action, Key, Scope};
use crate::engine::formats::Record;
use crate::engine::game::{LEVEL, Session, SetupDraft};
use crate::engine::review::{Finding, Review};
use crate::engine::rules::Status;
use crate::graphics::Overlay;
use crate::stats::{History, ScoreBook, parting_lines, shared_lines};
use crate::text::Phrase;
use crate::tui::controls::copying::Copying;
use crate::tui::framework::{Context, KeyTip, Message, Screen, Surface, Task, Transition};
use crate::tui::screens::dealing::{deal, open};
use crate::tui::screens::review::{Retry, ReviewScreen, analysis};
use crate::tui::screens::setup::ModeChooser;

use news::News;
use options::Next;

/// Keys that come this soon after the result was drawn were typed before it was seen.
const UNSEEN: Duration = Duration::from_millis(250);
/// How long Enter waits for the history.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct ResultScreen {
    record: Record,
    pub pane: BoardPane,
    /// The review and the news are worked out in the background, and the card fills in.
    review: Review,
    findings: Task<Finding>,
    looking_back: Task<(History, ScoreBook)>,
    history: Option<History>,
    news: News,
    /// `None` until the player moves, so that the likeliest choice can still change.
    chosen: Option<Next>,
    showing: Showing,
    /// When it was first drawn.
    shown: Option<Instant>,
    copying: Copying,
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    /// The card fills the screen.
    Card,
    /// The card stands beside the revealed board.
    Board,
    /// The same, but the arrows move over a board that is too large to see at once.
    LookingAround,
}

impl ResultScreen {
    pub fn new(record: Record, context: &Context) -> Self {
        let record = record.with_time_if(context.config().shows_times());
        let (session, setup) = (&record.session, record.session.setup());
        // The original rules end on the revealed board. It is also what matters after a loss, and
        // what a solver has just finished.
        let is_original = setup.mode == setup.game.original();
        let shows_board = is_original || setup.mode.is_puzzle() || session.status() != Status::Won;
        Self {
            pane: BoardPane::new(&record, context.config().bookkeeping),
            review: Review::empty(session.clone()),
            findings: analysis(session, context),
            looking_back: news::look_back(setup, context),
            history: None,
            news: News::default(),
            chosen: None,
            showing: if shows_board {
                Showing::Board
            } else {
                Showing::Card
            },
            shown: None,
            copying: Copying::NotAsked,
            record,
        }
    }

    fn game(&self) -> &Session {
        &self.record.session
    }

    fn is_looking(&self) -> bool {
        self.showing == Showing::LookingAround
    }

    /// Takes in what the look at the player's other games has found, if it reports within this time.
    fn take_history(&mut self, patience: Duration) -> bool {
        let Some((history, scores)) = self.looking_back.wait(patience) else {
            return false;
        };
        self.news = News::new(&self.record, &history, &scores);
        self.history = Some(history);
        true
    }

    /// Takes a copy that the player has asked for as far as it can go now.
    fn advance_copy(&mut self, context: &mut Context) {
        self.copying.collect(Duration::ZERO);
        if let (Copying::Wanted, Some(history)) = (&self.copying, &self.history)
            && self.review.is_graded()
        {
            self.copying =
                Copying::begin(shared_lines(&self.record, history, &self.review), context);
        }
    }

    fn follow(&mut self, next: Next, context: &mut Context) -> Transition {
        let mut draft = context.config().draft_after(self.game().setup());
        let start = |draft: &SetupDraft, context: &mut Context| {
            let setup = draft.resolve_fresh((context.fresh_seed)());
            Transition::or_notify(setup.and_then(|setup| deal(setup, false, context)), context)
        };
        match next {
            Next::Replay => {
                let game = self
                    .game()
                    .replay()
                    .map(|session| context.store.begin(Record::new(session)));
                Transition::enter(game, context)
            }
            Next::NoReplay | Next::Menu => Transition::Pop,
            Next::NewGame => Transition::push(ModeChooser::like(draft, context)),
            Next::Try(index) => Transition::push(ModeChooser::on(
                draft.game,
                &draft.game.modes[index],
                context,
            )),
            Next::Puzzle => start(&draft, context),
            Next::Level(level) => {
                draft.chosen = [(LEVEL.key, level)].into();
                start(&draft, context)
            }
            Next::Board(board) => Transition::or_notify(open(board, context), context),
            Next::Retry(index) => {
                Retry::new(&self.review, index, context).map_or(Transition::Stay, Transition::push)
            }
            Next::Review => Transition::push(ReviewScreen::new(self.game().clone(), context)),
            Next::Copy => {
                self.copying = Copying::Wanted;
                self.advance_copy(context);
                Transition::Stay
            }
            Next::LookAround => {
                self.showing = if self.is_looking() {
                    Showing::Board
                } else {
                    Showing::LookingAround
                };
                Transition::Stay
            }
        }
    }
}

impl Screen for ResultScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        if self.showing == Showing::Card {
            return self.draw_wide(surface, area);
        }
        let overlay = |cell| Overlay {
            tint: self.pane.effect_at(cell, context.now),
            ..Overlay::default()
        };
        let mut layout = self.pane.layout(&self.record, surface.theme);
        layout.board.overlay = &overlay;
        // In a small window the card beside the board has no room for this.
        layout.message = self.copying.remark().unwrap_or(layout.message);
        layout.board.cursor = self.is_looking().then_some(self.pane.cursor.cell);
        let mut state = self.pane.cursor.board;
        let side = surface.board(&layout, area, &mut state);
        self.pane.cursor.board = state;
        let side = self.draw_beside(surface, side);
        if side.height >= 4 {
            surface.cards(&self.pane.cards, side);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.copying.put_away();
        // What is selected at first depends on the history.
        if message.action() == Some(Action::Select)
            && self.chosen.is_none()
            && self.history.is_none()
        {
            self.take_history(PATIENCE);
        }
        let options = self.options();
        let wanted = match message {
            Message::Action(Action::Select | Action::Back) if self.is_looking() => {
                return self.follow(Next::LookAround, context);
            }
            Message::Action(Action::Back) => return Transition::Pop,
            Message::Action(Action::Select) => Some(self.chosen()),
            Message::Action(Action::Review) => Some(Next::Review),
            Message::Action(Action::Copy) => Some(Next::Copy),
            Message::Key(Key::Char('y')) => Some(Next::Replay),
            Message::Key(Key::Char('n')) => Some(Next::NoReplay),
            Message::Button(index) => options.get(index).copied(),
            _ => None,
        };
        if let Some(next) = wanted.filter(|next| options.contains(next)) {
            return self.follow(next, context);
        }
        if message.action() == Some(Action::Board) {
            let is_card = self.showing == Showing::Card;
            self.showing = if is_card {
                Showing::Board
            } else {
                Showing::Card
            };
        } else if let Some(direction) = message.direction().filter(|_| !self.is_looking()) {
            self.steer(direction);
        } else {
            self.pane.cursor.steer(&message);
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        let (arrows, select, other_view) = match self.showing {
            Showing::Card => ("choose", "go", "board"),
            Showing::Board => ("choose", "go", "card"),
            Showing::LookingAround => ("look", "done", "card"),
        };
        let mut tips = vec![
            KeyTip::new(KeyTip::ARROWS, arrows),
            KeyTip::of(Action::Select, select),
            KeyTip::of(Action::Review, "review"),
            KeyTip::of(Action::Board, other_view),
        ];
        if self.game().setup().mode.can_be_won() {
            tips.push(KeyTip::of(Action::Copy, "copy"));
        }
        KeyTip::with_help_and_back(tips, way_back(&self.record))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.pane.help(self.game()))
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    /// A result that has been left does not come back, so only looking at it can be undone.
    fn needs_guard(&self, message: &Message) -> bool {
        let may_leave = matches!(
            message,
            Message::Action(Action::Select | Action::Back)
                | Message::Key(Key::Char('y' | 'n'))
                | Message::Button(_)
        );
        may_leave && !self.is_looking()
    }

    fn is_seen(&self, now: Instant) -> bool {
        self.shown.is_some_and(|at| now >= at + UNSEEN)
    }

    fn update(&mut self, context: &mut Context) -> Option<Instant> {
        self.shown.get_or_insert(context.now);
        while let Some(finding) = self.findings.poll() {
            self.review.add(finding);
        }
        while self.take_history(Duration::ZERO) {}
        self.advance_copy(context);
        self.pane.next_frame(context.now)
    }

    fn close(self: Box<Self>, context: &mut Context) {
        let shows_times = context.config().shows_times();
        let history = || {
            context
                .store
                .history(&mut Vec::new())
                .with_times_if(shows_times)
        };
        let shared = parting_lines(&self.record, history);
        if !shared.is_empty() {
            context.farewell = shared;
        }
    }
}
