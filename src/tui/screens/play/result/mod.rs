//! The screen after a game: its board, how it went, and what the player can do next.

mod card;
mod news;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::pane::BoardPane;
use crate::config::keys::{Action, Key, Scope};
use crate::engine::board::Direction;
use crate::engine::formats::Record;
use crate::engine::game::{Portable, Session, replay};
use crate::engine::review::{Finding, Review, find_par, grade_moves};
use crate::graphics::Overlay;
use crate::stats::next::{Choices, Next, Onward, Secret, way_back};
use crate::stats::{History, parting_lines, shared_lines};
use crate::text::Phrase;
use crate::tui::controls::copying::Copying;
use crate::tui::framework::{Context, KeyTip, Keys, Message, Screen, Surface, Task, Transition};
use crate::tui::screens::dealing::{deal, open};
use crate::tui::screens::review::{open_review, send_findings};
use crate::tui::screens::setup::start_usual;

use news::News;

/// Keys that come this soon after the result was drawn were typed before it was seen.
const UNSEEN: Duration = Duration::from_millis(250);
/// How long Enter waits for the history.
const PATIENCE: Duration = Duration::from_secs(2);

const YES: Key = Key::Char('y');
/// It is the no to a replay, too.
const NEW: Key = Key::Char('n');

pub struct ResultScreen {
    record: Record,
    pub pane: BoardPane,
    /// The review and the news are worked out in the background, and the card fills in.
    review: Review,
    findings: Task<Finding>,
    looking_back: Task<History>,
    history: Option<History>,
    news: News,
    secret: Secret,
    /// The choices as they were when the player began to choose. What is read later must not
    /// change what is under the cursor.
    steered: Option<Choices>,
    /// Whether the arrows move over the board, with the game's own cards in place of the result.
    is_looking: bool,
    /// When it was first drawn.
    shown: Option<Instant>,
    copying: Copying,
}

impl ResultScreen {
    pub fn new(record: Record, context: &Context) -> Self {
        let record = record.with_time_if(context.config().shows_times());
        let (store, shows_times) = (context.store.clone(), context.config().shows_times());
        let look_back = move || store.history(&mut Vec::new()).with_times_if(shows_times);
        Self {
            pane: BoardPane::new(&record, context.config().bookkeeping),
            review: Review::empty(record.to_review()),
            findings: par_and_grades(record.to_review(), context),
            looking_back: Task::spawn(&context.waker, look_back),
            secret: if record.session.keeps_its_secret() {
                Secret::Kept
            } else {
                Secret::Shown
            },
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

    fn choices(&self) -> Choices {
        let listed = || self.news.prospects.choices(&self.record, self.secret);
        self.steered.clone().unwrap_or_else(listed)
    }

    fn steer(&mut self, direction: Direction) {
        let mut choices = self.choices();
        choices.selected = match direction {
            Direction::Up | Direction::Left => choices.selected.saturating_sub(1),
            Direction::Down | Direction::Right => {
                (choices.selected + 1).min(choices.list.len() - 1)
            }
        };
        self.steered = Some(choices);
    }

    /// Takes in the player's other games, if they have been read within this time.
    fn take_history(&mut self, patience: Duration) {
        if let Some(history) = self.looking_back.wait(patience) {
            self.news = News::new(&self.record, &history);
            self.history = Some(history);
        }
    }

    fn reveal(&mut self) {
        if self.secret == Secret::Kept {
            self.pane.reveal(&self.record.session);
            (self.secret, self.steered) = (Secret::Shown, None);
        }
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
        let setup = self.game().setup();
        let outcome = match next {
            Next::Replay => replay(self.game())
                .map(|session| Transition::play(context.store.begin(Record::new(session)))),
            // The size of a map or a world was not the player's choice.
            Next::Again if setup.board.plan().is_some() => {
                start_usual(setup.game, setup.mode, None, context)
            }
            Next::Again => deal(context.config().draft_after(setup), false, context),
            Next::Onward(Onward::Mode(mode)) => start_usual(setup.game, mode, None, context),
            Next::Onward(Onward::Level(level)) => {
                start_usual(setup.game, setup.mode, Some(level), context)
            }
            Next::Onward(Onward::Board(board)) => open(board, context),
            Next::Back => Ok(Transition::Pop),
            Next::Reveal => {
                self.reveal();
                Ok(Transition::Stay)
            }
            Next::Review => {
                self.reveal();
                Ok(Transition::Push(open_review(
                    self.record.to_review(),
                    context,
                )))
            }
            Next::Copy => {
                self.copying = Copying::Wanted;
                self.advance_copy(context);
                Ok(Transition::Stay)
            }
        };
        Transition::or_notify(outcome, context)
    }

    /// A game that cannot be won has nothing to review or to share.
    fn has_a_score(&self) -> bool {
        self.game().setup().mode.can_be_won
    }
}

/// Par comes first, since the stars wait for it. The grades are only for a result that is copied.
fn par_and_grades(game: Session, context: &Context) -> Task<Finding> {
    Task::stream(&context.waker, move |reporter| {
        send_findings(find_par(&game).chain(grade_moves(&game)), reporter);
    })
}

impl Screen for ResultScreen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context) {
        let overlay = |cell| Overlay {
            tint: self.pane.effect_at(cell, context.now),
            ..Overlay::default()
        };
        let mut layout = self.pane.layout(&self.record, surface.theme, context.now);
        layout.board.overlay = &overlay;
        // The card has the score, so the status would only say it again.
        layout.status.clear();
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
        let (mode, choices) = (self.game().setup().mode, self.choices());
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
            Message::Action(Action::Select) => Some(choices.list[choices.selected]),
            Message::Action(Action::Review) => self.has_a_score().then_some(Next::Review),
            Message::Action(Action::Copy) => self.has_a_score().then_some(Next::Copy),
            Message::Key(YES) => mode.replay.and(Some(Next::Replay)),
            Message::Key(NEW) if self.secret == Secret::Kept => Some(Next::Reveal),
            Message::Key(NEW) => Some(Next::Again),
            Message::Row(index) => choices.list.get(index).copied(),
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
        let listed = self.choices().list;
        // The footer does not repeat what the card offers.
        let short_cut =
            |keys, meaning, next| KeyTip::new(keys, meaning).in_footer_if(!listed.contains(&next));
        let mut tips = vec![KeyTip::of(Action::Select, "go")];
        if self.secret == Secret::Shown {
            tips.push(short_cut(Keys::Fixed(NEW), "new game", Next::Again));
        }
        if self.has_a_score() {
            tips.push(short_cut(Keys::Of(Action::Review), "review", Next::Review));
            tips.push(short_cut(Keys::Of(Action::Copy), "copy", Next::Copy));
        }
        if self.game().setup().mode.replay.is_some() {
            let is_of_use = self.game().keeps_its_secret() && self.secret == Secret::Shown;
            tips.push(KeyTip::new(Keys::Fixed(YES), "replay").in_footer_if(is_of_use));
        }
        if self.pane.frame.is_a_board {
            tips.push(KeyTip::of(Action::Board, "look around").in_footer_if(false));
        }
        tips.insert(0, KeyTip::new(KeyTip::UP_DOWN, "choose"));
        KeyTip::with_help_and_back(tips, way_back(&self.record))
    }

    fn help(&self) -> Option<Vec<Phrase>> {
        Some(self.pane.help(self.game()))
    }

    fn portable(&self) -> Option<Portable> {
        self.game().setup().portable()
    }

    fn scope(&self) -> Scope {
        Scope::Result
    }

    /// A result that has been left does not come back, so only looking at it can be undone.
    fn needs_guard(&self, message: &Message) -> bool {
        let may_leave = matches!(
            message,
            Message::Action(Action::Select | Action::Back)
                | Message::Key(YES | NEW)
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
        self.take_history(Duration::ZERO);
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
