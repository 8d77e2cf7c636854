//! The result of a game, and what the player can do next. It never covers the revealed board.

use std::time::{Duration, Instant};

use crate::config::keys::{Action, Key};
use crate::engine::grid::Direction;
use crate::engine::rules::Status;
use crate::engine::session::Session;
use crate::store::{AutosavedGame, History, stats};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::context::Context;
use crate::tui::screen::{KeyTip, Keys, Message, Transition};
use crate::tui::screens::ReviewScreen;
use crate::tui::screens::setup::SetupDialog;
use crate::tui::task::Task;
use crate::tui::widgets::board::Viewport;
use crate::tui::widgets::cards::{Button, Card};
use crate::tui::widgets::footer;

/// Keys that come this soon after the result was drawn were typed before it was seen.
const UNSEEN: Duration = Duration::from_millis(250);
/// The key that ends games gets longer, which covers the wait before a held key repeats.
const STILL_PRESSING: Duration = Duration::from_millis(700);
const REPEAT_GAP: Duration = Duration::from_millis(100);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Next {
    Replay,
    NoReplay,
    NewGame,
    Review,
    Menu,
    LookAround,
}

pub struct Ending {
    title: String,
    tone: Tone,
    lines: Vec<Phrase>,
    has_replay: bool,
    chosen: usize,
    /// The arrows move over a board that is too large to see at once.
    pub is_looking: bool,
    /// When the result was first drawn, and until when Enter counts as held.
    shown: Option<(Instant, Instant)>,
    history: Option<Task<History>>,
}

impl Ending {
    pub fn new(session: &Session) -> Self {
        let replay = session.setup().mode.replay;
        Self {
            title: capitalise(&session.result()),
            tone: if session.status() == Status::Lost { Tone::Danger } else { Tone::Good },
            lines: Vec::from_iter(
                replay.map(|question| Phrase::new(Tone::Strong, format!("{question} (Y/N)"))),
            ),
            has_replay: replay.is_some(),
            chosen: 0,
            is_looking: false,
            shown: None,
            history: None,
        }
    }

    pub fn admits(&mut self, message: &Message, now: Instant) -> bool {
        let Some((shown_at, held_until)) = &mut self.shown else { return false };
        if *message == Message::Action(Action::Select) && now < *held_until {
            *held_until = (*held_until).max(now + REPEAT_GAP);
            return false;
        }
        now >= *shown_at + UNSEEN
    }

    pub fn update(&mut self, autosaved: &AutosavedGame, context: &Context) {
        self.shown.get_or_insert((context.now, context.now + STILL_PRESSING));
        // Only a daily or a win can have news that depends on the other games.
        if autosaved.tags().daily.is_none() && autosaved.session().status() != Status::Won {
            return;
        }
        let load = || {
            let store = context.store.clone();
            Task::spawn(&context.waker, move || History::load(&store, &mut Vec::new()))
        };
        let Some(history) = self.history.get_or_insert_with(load).poll() else { return };
        if let Some(line) = stats::daily_line(autosaved, &history) {
            self.lines.insert(0, line.into());
        } else if history.is_new_best(autosaved) {
            self.lines.insert(0, Phrase::new(Tone::Accent, "A new best!"));
        }
    }

    fn options(&self, viewport: &Viewport) -> Vec<Next> {
        let usual: &[Next] = match self.has_replay {
            true => &[Next::Replay, Next::NoReplay, Next::Review, Next::NewGame],
            false => &[Next::NewGame, Next::Review, Next::Menu],
        };
        usual.iter().copied().chain(viewport.is_partial.then_some(Next::LookAround)).collect()
    }

    pub fn buttons(&self, viewport: &Viewport, context: &Context) -> Vec<Button> {
        let key_of = |action| footer::main_name(Keys::Of(action), &context.config().keys);
        let button = |(index, next)| {
            let (key, label) = match next {
                Next::Replay => ("y".into(), "Yes"),
                Next::NoReplay => ("n".into(), "No, to the menu"),
                Next::NewGame => (String::new(), "New game"),
                Next::Review => (key_of(Action::Review), "Review"),
                Next::Menu => (key_of(Action::Back), "Menu"),
                Next::LookAround => (String::new(), "Look around"),
            };
            Button { key, label: label.into(), message: Message::Item(index) }
        };
        self.options(viewport).into_iter().enumerate().map(button).collect()
    }

    pub fn card<'a>(&'a self, buttons: &'a [Button]) -> Card<'a> {
        Card::buttons(&self.title, &self.lines, buttons, Some(self.chosen.min(buttons.len() - 1)))
            .toned(self.tone)
    }

    /// `None` for a message that is about the board.
    pub fn handle(
        &mut self,
        message: &Message,
        session: &Session,
        viewport: &Viewport,
        context: &mut Context,
    ) -> Option<Transition> {
        let options = self.options(viewport);
        self.chosen = self.chosen.min(options.len() - 1);
        let next = match (message, message.direction()) {
            (Message::Action(Action::Select | Action::Back), _) if self.is_looking => {
                Next::LookAround
            }
            (Message::Action(Action::Select), _) => options[self.chosen],
            (Message::Action(Action::Back), _) => Next::Menu,
            (Message::Action(Action::Review), _) => Next::Review,
            (Message::Key(Key::Char('y')), _) if self.has_replay => Next::Replay,
            (Message::Key(Key::Char('n')), _) if self.has_replay => Next::NoReplay,
            (&Message::Item(option), _) => *options.get(option)?,
            (_, Some(direction)) if !self.is_looking => {
                let back = matches!(direction, Direction::Up | Direction::Left);
                self.chosen = if back {
                    self.chosen.saturating_sub(1)
                } else {
                    (self.chosen + 1).min(options.len() - 1)
                };
                return Some(Transition::Stay);
            }
            _ => return None,
        };
        Some(match next {
            Next::Replay => context.start(session.replay()?),
            Next::NoReplay | Next::Menu => Transition::Pop,
            Next::NewGame => {
                Transition::push(SetupDialog::new(context.config().request_after(session.setup())))
            }
            Next::Review => Transition::push(ReviewScreen::new(session.clone(), context)),
            Next::LookAround => {
                self.is_looking = !self.is_looking;
                Transition::Stay
            }
        })
    }

    pub fn tips(&self) -> Vec<KeyTip> {
        let (arrows, select) =
            if self.is_looking { ("look", "done") } else { ("choose", "confirm") };
        vec![
            KeyTip::new(KeyTip::ARROWS, arrows),
            KeyTip::of(Action::Select, select),
            KeyTip::of(Action::Review, "review"),
        ]
    }
}
