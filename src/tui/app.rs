//! The stack of screens: input goes to the top one, and it decides what happens next.

use std::time::Instant;

use ratatui::layout::{Position, Rect};

use super::canvas::{self, Canvas, centred, take_top};
use super::colour::Depth;
use super::context::Context;
use super::frame::Frame;
use super::screen::{Message, Screen, Transition};
use super::screens::{Menu, Pager, Play, ReviewScreen};
use super::theme::Theme;
use super::widgets::footer;
use crate::config::ThemeName;
use crate::config::keys::{Action, Key};
use crate::engine::grid::Direction;
use crate::engine::session::Session;
use crate::store::AutosavedGame;
use crate::text::{self, MAX_LINE, Phrase, Tone};

pub const LEAST_WIDTH: u16 = 60;
pub const LEAST_HEIGHT: u16 = 16;

pub enum Opening {
    Menu,
    Game(AutosavedGame),
    Review(Session),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Input {
    /// A character keeps its letter case here.
    Key(Key),
    Paste(String),
    Click(Position),
    Wheel(Direction),
}

pub struct App {
    pub context: Context,
    /// The menu is always at the bottom. It is empty once the player has quit.
    stack: Vec<Box<dyn Screen>>,
    depth: Depth,
    theme: (ThemeName, Theme),
    clicks: Vec<(Rect, Message)>,
    is_too_small: bool,
    notices_shown: usize,
}

impl App {
    pub fn new(opening: Opening, context: Context, depth: Depth) -> Self {
        let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        match opening {
            Opening::Menu => {}
            Opening::Game(autosaved) => stack.push(Box::new(Play::new(autosaved))),
            Opening::Review(game) => stack.push(Box::new(ReviewScreen::new(game, &context))),
        }
        let theme = (context.config().theme, Theme::new(context.config().theme, depth));
        Self {
            context,
            stack,
            depth,
            theme,
            clicks: Vec::new(),
            is_too_small: false,
            notices_shown: 0,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn quit(&mut self) {
        self.close_down_to(0);
    }

    /// What is left to tell the player once the screen has closed.
    pub fn last_words(mut self) -> Vec<String> {
        self.quit();
        self.context
            .notices
            .split_off(self.notices_shown)
            .into_iter()
            .chain(self.context.farewell)
            .collect()
    }

    pub fn handle(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.quit();
        }
        let Some(message) = self.message(input) else { return };
        // Nothing may happen that the player cannot see.
        if self.is_too_small && message != Message::Action(Action::Quit) {
            return;
        }
        self.context.notices.drain(..std::mem::take(&mut self.notices_shown));
        self.deliver(message);
    }

    fn message(&mut self, input: Input) -> Option<Message> {
        let screen = self.stack.last()?;
        let is_typing = screen.is_typing() && !self.is_too_small;
        Some(match input {
            Input::Click(at) => canvas::clicked(&self.clicks, at)?,
            Input::Wheel(direction) => Message::Wheel(direction),
            Input::Paste(text) if text.len() > MAX_LINE => {
                self.context.notify("That paste is too long: the limit is 4 KiB.");
                return None;
            }
            Input::Paste(text) => Message::Paste(text::clean(text.trim())),
            Input::Key(Key::Char(c)) if is_typing => Message::Typed(c),
            Input::Key(Key::Enter) if is_typing => Message::Action(Action::Select),
            Input::Key(Key::Esc) if is_typing => Message::Action(Action::Back),
            Input::Key(key) => {
                let key = key.folded();
                let action = self.context.config().keys.action(key, screen.scope());
                let edits = is_typing && matches!(key, Key::Backspace | Key::Delete);
                action.filter(|_| !edits).map_or(Message::Key(key), Message::Action)
            }
        })
    }

    fn deliver(&mut self, message: Message) {
        let Some(screen) = self.stack.last_mut() else { return };
        let step = match message {
            Message::Action(Action::Quit) => Transition::Quit,
            _ if !screen.admits(&message, &self.context) => Transition::Stay,
            Message::Action(Action::Help) => match screen.help() {
                Some(help) => {
                    Transition::push(Pager::help(help, &screen.tips(), &self.context.config().keys))
                }
                None => screen.handle(message, &mut self.context),
            },
            _ => screen.handle(message, &mut self.context),
        };
        let below = self.stack.len() - 1;
        match step {
            Transition::Stay => {}
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Pop => self.close_down_to(below.max(1)),
            Transition::Replace(screen) => {
                self.close_down_to(below.max(1));
                self.stack.push(screen);
            }
            Transition::Reply(message) => {
                self.close_down_to(below.max(1));
                self.deliver(message);
            }
            Transition::Start(screen) => {
                self.close_down_to(1);
                self.stack.push(screen);
            }
            Transition::Quit => self.quit(),
        }
    }

    fn close_down_to(&mut self, screens: usize) {
        for screen in self.stack.split_off(screens.min(self.stack.len())).into_iter().rev() {
            screen.close(&mut self.context);
            self.stack.last_mut().into_iter().for_each(|below| below.uncovered());
        }
    }

    /// Draws a frame, and returns when the next is due even if nothing happens.
    pub fn draw(&mut self, frame: &mut Frame) -> Option<Instant> {
        let config = self.context.config();
        if self.theme.0 != config.theme {
            self.theme = (config.theme, Theme::new(config.theme, self.depth));
        }
        frame.is_ascii = config.ascii;
        let mut area = frame.area();
        let mut canvas = Canvas::new(frame, &self.theme.1);
        self.is_too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        let mut due = None;
        if self.is_too_small {
            too_small(&mut canvas, area);
        } else {
            let base = self.stack.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0);
            let above_footer = area.height - 1;
            let body = take_top(&mut area, above_footer);
            for screen in &mut self.stack[base..] {
                due = due.into_iter().chain(screen.update(&mut self.context)).min();
                screen.draw(&mut canvas, body, &self.context);
            }
            let tips = self.stack.last().map(|screen| screen.tips()).unwrap_or_default();
            footer::draw(&mut canvas, area, &tips, &self.context.config().keys);
            footer::notices(&mut canvas, body, &self.context.notices);
            self.notices_shown = self.context.notices.len();
        }
        self.clicks = canvas.clicks;
        due
    }
}

fn too_small(canvas: &mut Canvas, area: Rect) {
    let message = Phrase::new(Tone::Accent, "Too small: ").plain(format!(
        "needs {LEAST_WIDTH}x{LEAST_HEIGHT}, has {}x{}. Enlarge the window, or use --plain.",
        area.width, area.height
    ));
    let height = super::wrap::wrap(&message, area.width.min(40)).len();
    canvas.paragraph(&mut centred(area, 40, super::wrap::columns_of(height)), &message);
}
