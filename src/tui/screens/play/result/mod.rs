//! The screen after a game: the revealed board, the scores, and what the player can do next.

mod card;

mod news;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::pane::BoardPane;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::board::Direction;
use crate::engine::formats::Record;
use crate::engine::game::replay;
use crate::engine::game::{LEVEL, Session, SetupDraft};
use crate::engine::review::{Finding, Review};
use crate::graphics::Overlay;
use crate::stats::next::{Next, Onward, short_cuts, way_back};
use crate::stats::{History, Past, ScoreBook, parting_lines, shared_lines};
use crate::text::Phrase;
use crate::tui::controls::copying::Copying;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Task, Transition};
use crate::tui::screens::dealing::{deal, open};
use crate::tui::screens::review::{Retry, analysis, open_review};
use crate::tui::screens::setup::ModeChooser;

use news::News;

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
    /// The choices as they were when the player began to choose, and the row that they are on. Grades
    /// that come in later must not change what is under the cursor.
    steered: Option<([Next; 3], usize)>,
    /// Whether the arrows move over the board, with the game's own cards in place of the result.
    is_looking: bool,
    /// When it was first drawn.
    shown: Option<Instant>,
    copying: Copying,
}

impl ResultScreen {
    pub fn new(record: Record, context: &Context) -> Self {
        let record = record.with_time_if(context.config().shows_times());
        let (session, setup) = (record.to_review(), record.session.setup());
        Self {
            pane: BoardPane::new(&record, context.config().bookkeeping),
            review: Review::empty(session.clone()),
            findings: analysis(&session, context),
            looking_back: news::look_back(setup, context),
            history: None,
            news: News::default(),
            steered: None,
            is_looking: false,
            shown: None,
            copying: Copying::NotAsked,
            record,
        }
    }

    fn game(&self) -> &Session {
        &self.record.session
    }

    /// What is listed, and the row of the cursor.
    fn choices(&self) -> ([Next; 3], usize) {
        let prospects = &self.news.prospects;
        self.steered.unwrap_or_else(|| {
            (
                prospects.choices(&self.record, &self.review),
                prospects.likeliest(&self.record),
            )
        })
    }

    fn steer(&mut self, direction: Direction) {
        let (choices, row) = self.choices();
        let row = match direction {
            Direction::Up | Direction::Left => row.saturating_sub(1),
            Direction::Down | Direction::Right => (row + 1).min(choices.len() - 1),
        };
        self.steered = Some((choices, row));
    }

    /// Takes in what the look at the player's other games has found, if it reports within this time.
    fn take_history(&mut self, patience: Duration) -> bool {
        let Some((history, scores)) = self.looking_back.wait(patience) else {
            return false;
        };
        self.news = News::new(
            &self.record,
            Past {
                history: &history,
                scores: &scores,
            },
        );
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
                let game =
                    replay(self.game()).map(|session| context.store.begin(Record::new(session)));
                Transition::enter(game, context)
            }
            Next::NoReplay | Next::Back => Transition::Pop,
            Next::NewGame => Transition::push(ModeChooser::like(draft, context)),
            Next::Onward(Onward::Mode(mode)) => {
                Transition::push(ModeChooser::on(draft.game, mode, context))
            }
            Next::Puzzle | Next::Again => start(&draft, context),
            Next::Onward(Onward::Level(level)) => {
                draft.chosen = [(LEVEL.key, level)].into();
                start(&draft, context)
            }
            Next::Onward(Onward::Board(board)) => {
                Transition::or_notify(open(board, context), context)
            }
            Next::Retry(index) => {
                Retry::new(&self.review, index, context).map_or(Transition::Stay, Transition::push)
            }
            Next::Review => Transition::Push(open_review(self.record.to_review(), context)),
            Next::Copy => {
                self.copying = Copying::Wanted;
                self.advance_copy(context);
                Transition::Stay
            }
        }
    }
}

impl Screen for ResultScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let overlay = |cell| Overlay {
            tint: self.pane.effect_at(cell, context.now),
            ..Overlay::default()
        };
        let mut layout = self.pane.layout(&self.record, surface.theme, context.now);
        layout.board.overlay = &overlay;
        // The card's title has the score, so the status would only say it again.
        layout.status.clear();
        if self.pane.frame.is_a_board {
            layout.caption = self.pane.code_caption();
        } else {
            layout.score = Some(self.pane.code_caption());
        }
        layout.message = self.copying.remark().unwrap_or(layout.message);
        layout.board.cursor = self.is_looking.then_some(self.pane.cursor.cell);
        let mut state = self.pane.cursor.board;
        let side = surface.board(&layout, area, &mut state);
        self.pane.cursor.board = state;
        if self.is_looking {
            surface.cards(&self.pane.cards, side);
        } else {
            self.draw_card(surface, side, context);
        }
    }

    fn handle(&mut self, message: Message, context: &mut Context) -> Transition {
        self.copying.put_away();
        // What is selected at first depends on the history.
        if message.action() == Some(Action::Select)
            && self.steered.is_none()
            && self.history.is_none()
        {
            self.take_history(PATIENCE);
        }
        let (mode, (choices, row)) = (self.game().setup().mode, self.choices());
        let next = match message {
            Message::Action(Action::Select | Action::Back | Action::Board) if self.is_looking => {
                self.is_looking = false;
                None
            }
            Message::Action(Action::Board) => {
                self.is_looking = self.pane.frame.is_a_board;
                None
            }
            Message::Action(Action::Back) => Some(Next::Back),
            Message::Action(Action::Select) => Some(choices[row]),
            Message::Action(Action::Review) => Some(Next::Review),
            Message::Action(Action::Copy) => short_cuts(&self.record)
                .contains(&Next::Copy)
                .then_some(Next::Copy),
            Message::Key(Key::Char('y')) => mode.replay.and(Some(Next::Replay)),
            Message::Key(Key::Char('n')) => mode.replay.and(Some(Next::NoReplay)),
            Message::Row(index) => choices.get(index).copied(),
            _ => None,
        };
        if let Some(next) = next {
            return self.follow(next, context);
        }
        if let Some(direction) = message.direction().filter(|_| !self.is_looking) {
            self.steer(direction);
        } else {
            self.pane.cursor.steer(&message);
        }
        Transition::Stay
    }

    fn tips(&self) -> Vec<KeyTip> {
        if self.is_looking {
            return KeyTip::with_help_and_back(vec![KeyTip::new(KeyTip::ARROWS, "look")], "result");
        }
        let mut tips = vec![KeyTip::of(Action::Select, "go")];
        let (short_cuts, yes) = (short_cuts(&self.record), Keys::Fixed(Key::Char('y')));
        for (next, tip) in [
            (Next::Review, KeyTip::of(Action::Review, "review")),
            (Next::Copy, KeyTip::of(Action::Copy, "copy")),
            (Next::Replay, KeyTip::new(yes, "replay")),
        ] {
            tips.extend(short_cuts.contains(&next).then_some(tip));
        }
        tips.extend(
            self.pane
                .frame
                .is_a_board
                .then(|| KeyTip::of(Action::Board, "look around")),
        );
        tips.push(KeyTip::new(KeyTip::UP_DOWN, "choose"));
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
                | Message::Row(_)
        );
        may_leave && !self.is_looking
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
