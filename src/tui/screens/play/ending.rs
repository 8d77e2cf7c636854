//! The result of a game, and what the player can do next. It never covers the revealed board.

use crate::catalog::cabinet_of;
use crate::engine::game::Mode;
use crate::ui::art;
use crate::ui::game_widget::{Cabinet, Scene};
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Row;

use crate::config::keys::{Action, Key};
use crate::engine::grid::Direction;
use crate::engine::rules::Status;
use crate::engine::session::Session;
use crate::store::{AutosavedGame, History, stats};
use crate::text::{Phrase, Tone, capitalise};
use crate::tui::context::Context;
use crate::tui::message::Message;
use crate::tui::screen::{KeyTip, Keys, Transition};
use crate::tui::screens::ReviewScreen;
use crate::tui::screens::setup::SetupDialog;
use crate::tui::surface::Surface;
use crate::tui::task::Task;
use crate::tui::widgets::footer;
use crate::tui::widgets::rows::Rows;
use crate::ui::length;

/// Keys that come this soon after the result was drawn were typed before it was seen.
const UNSEEN: Duration = Duration::from_millis(250);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Replay,
    NoReplay,
    NewGame,
    Review,
    Menu,
    LookAround,
    /// The next mode up.
    Try(&'static str),
}

pub struct Ending {
    title: String,
    tone: Tone,
    lines: Vec<Phrase>,
    picture: (&'static Cabinet, Scene),
    has_replay: bool,
    suggestion: Option<&'static Mode>,
    rows: Rows,
    pub is_board_partial: bool,
    /// The arrows move over a board that is too large to see at once.
    pub is_looking: bool,
    /// When the result was first drawn.
    shown: Option<Instant>,
    history: Option<Task<History>>,
}

impl Ending {
    /// `None` while the game goes on.
    pub fn of(session: &Session) -> Option<Self> {
        session.hindsight()?;
        let replay = session.setup().mode.replay;
        Some(Self {
            title: capitalise(&session.result()),
            tone: if session.status() == Status::Lost { Tone::Danger } else { Tone::Good },
            lines: Vec::from_iter(
                replay.map(|question| Phrase::new(Tone::Strong, format!("{question} (Y/N)"))),
            ),
            has_replay: replay.is_some(),
            // A map that has been won holds no more surprises.
            rows: Rows::starting_at(if replay.is_some() && session.status() == Status::Won {
                3
            } else {
                0
            }),
            picture: (
                cabinet_of(session.setup().game),
                if session.status() == Status::Lost { Scene::Lost } else { Scene::Won },
            ),
            suggestion: None,
            is_board_partial: false,
            is_looking: false,
            shown: None,
            history: None,
        })
    }

    pub fn has_been_seen(&self, now: Instant) -> bool {
        self.shown.is_some_and(|shown| now >= shown + UNSEEN)
    }

    pub fn update(&mut self, autosaved: &AutosavedGame, context: &Context) {
        self.shown.get_or_insert(context.now);

        let load = || {
            let store = context.store.clone();
            Task::spawn(&context.waker, move || History::load(&store, &mut Vec::new()))
        };
        let Some(history) = self.history.get_or_insert_with(load).poll() else { return };
        self.suggestion = history.next_mode_up(autosaved.session());
        if let Some(line) = stats::daily_line(autosaved, &history) {
            self.lines.insert(0, line.into());
        } else if history.is_new_best(autosaved) {
            self.lines.insert(0, Phrase::new(Tone::Accent, "A new best!"));
        }
    }

    fn options(&self) -> Vec<Next> {
        let mut options = if self.has_replay {
            vec![Next::Replay, Next::NoReplay, Next::Review, Next::NewGame]
        } else {
            vec![Next::NewGame, Next::Review, Next::Menu]
        };
        if self.is_board_partial {
            options.push(Next::LookAround);
        }
        options.extend(self.suggestion.map(|mode| Next::Try(mode.name)));
        options
    }

    /// Draws the card at the top of a column, and returns the rest.
    pub fn draw(&mut self, surface: &mut Surface, column: Rect, context: &Context) -> Rect {
        let options = self.options();
        let paragraph = surface.theme.paragraph(&self.lines);
        let height = length(paragraph.line_count(column.width - 4) + options.len() + 2);
        let picture_lines = if surface.theme.has_art() {
            column.height.saturating_sub(height).min(column.width / 4)
        } else {
            0
        };
        let [card, rest] = column.layout(&Layout::vertical([
            Constraint::Length(height + picture_lines),
            Constraint::Fill(1),
        ]));
        let inside = surface.panel(card, &self.title, self.tone);
        let (cabinet, scene) = self.picture;
        let picture =
            Rect { height: picture_lines, ..inside }.outer(ratatui::layout::Margin::new(1, 0));
        art::draw(picture, surface.frame.buffer_mut(), surface.theme, |brush| {
            (cabinet.picture)(scene, brush)
        });
        let [_, text, list] = inside.layout(&Layout::vertical([
            Constraint::Length(picture_lines),
            Constraint::Fill(1),
            Constraint::Length(length(options.len())),
        ]));
        surface.render(paragraph, text);

        let key_of = |action| footer::main_name(Keys::Of(action), &context.config().keys);
        let theme = surface.theme;
        self.rows.draw(
            surface,
            list,
            &[Constraint::Fill(1), Constraint::Length(3)],
            options.len(),
            |index| {
                let (label, key) = match options[index] {
                    Next::Replay => ("Yes", "y".into()),
                    Next::NoReplay => ("No, to the menu", "n".into()),
                    Next::NewGame => ("New game", String::new()),
                    Next::Review => ("Review", key_of(Action::Review)),
                    Next::Menu => ("Menu", key_of(Action::Back)),
                    Next::LookAround => ("Look around", String::new()),
                    Next::Try(mode) => {
                        return Row::new([theme.span(Tone::Plain, format!("Try {mode} next"))]);
                    }
                };
                Row::new([theme.span(Tone::Plain, label), theme.span(Tone::Accent, key)])
            },
        );
        for (next, line) in options.into_iter().zip(list.rows()) {
            surface.clicks.add(line, Message::Ending(next));
        }
        rest
    }

    /// `None` for a message that is about the board.
    pub fn handle(
        &mut self,
        message: &Message,
        session: &Session,
        context: &mut Context,
    ) -> Option<Transition> {
        let options = self.options();
        let next = match *message {
            Message::Action(Action::Select | Action::Back) if self.is_looking => Next::LookAround,
            Message::Action(Action::Select) => *options.get(self.rows.chosen)?,
            Message::Action(Action::Back) => Next::Menu,
            Message::Action(Action::Review) => Next::Review,
            Message::Key(Key::Char('y')) if self.has_replay => Next::Replay,
            Message::Key(Key::Char('n')) if self.has_replay => Next::NoReplay,
            Message::Ending(next) => next,
            _ if self.is_looking => return None,
            _ => {
                let is_back = matches!(message.direction()?, Direction::Up | Direction::Left);
                self.rows.steer(
                    &Message::Action(if is_back { Action::Up } else { Action::Down }),
                    options.len(),
                );
                return Some(Transition::Stay);
            }
        };
        Some(match next {
            Next::Replay => context.start(session.replay()?),
            Next::NoReplay | Next::Menu => Transition::Pop,
            Next::NewGame => {
                Transition::push(SetupDialog::new(context.config().request_after(session.setup())))
            }
            Next::Try(mode) => {
                let mut request = context.config().request(session.setup().game);
                request.set_mode(request.game.mode(mode).ok()?);
                Transition::push(SetupDialog::new(request))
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
