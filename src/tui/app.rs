//! The stack of screens: input goes to the top one, and it decides what happens next.

use std::time::Instant;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use super::context::Context;
use super::message::Message;
use super::screen::{Screen, Transition};
use super::screens::{Menu, Pager, Play, ReviewScreen};
use super::surface::{Clicks, Surface};
use super::widgets::{footer, notices};
use crate::config::keys::{Action, Key};
use crate::engine::grid::Direction;
use crate::engine::session::Session;
use crate::store::AutosavedGame;
use crate::text::{self, MAX_LINE, Phrase, Tone};
use crate::ui::theme::Theme;
use crate::ui::{centred, length};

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
    theme: Theme,
    clicks: Clicks,
    is_too_small: bool,
    notices_shown: usize,
    /// When the next frame is due even if nothing happens.
    frame_due: Option<Instant>,
}

impl App {
    pub fn new(opening: Opening, context: Context) -> Self {
        let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Menu::default())];
        match opening {
            Opening::Menu => {}
            Opening::Game(autosaved) => stack.push(Box::new(Play::new(autosaved))),
            Opening::Review(game) => stack.push(Box::new(ReviewScreen::new(game, &context))),
        }
        Self {
            theme: Theme::new(context.config().theme, context.depth),
            context,
            stack,
            clicks: Clicks::default(),
            is_too_small: false,
            notices_shown: 0,
            frame_due: None,
        }
    }

    pub fn has_quit(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn frame_due(&self) -> Option<Instant> {
        self.frame_due
    }

    /// What is left to tell the player once the screen has closed.
    pub fn last_words(mut self) -> Vec<String> {
        self.close_down_to(0);
        let mut lines = self.context.notices.split_off(self.notices_shown);
        lines.extend(self.context.farewell);
        lines
    }

    pub fn handle(&mut self, input: Input) {
        if input == Input::Key(Key::Ctrl('c')) {
            return self.close_down_to(0);
        }
        let Some(message) = self.message_of(input) else { return };
        // Nothing may happen that the player cannot see.
        if self.is_too_small && message.action() != Some(Action::Quit) {
            return;
        }
        self.context.notices.drain(..self.notices_shown);
        self.notices_shown = 0;
        self.deliver(message);
    }

    fn message_of(&mut self, input: Input) -> Option<Message> {
        match input {
            Input::Click(position) => Some(self.clicks.at(position)),
            Input::Wheel(direction) => Some(Message::Wheel(direction)),
            Input::Paste(text) if text.len() > MAX_LINE => {
                self.context.notify("That paste is too long: the limit is 4 KiB.");
                None
            }
            Input::Paste(text) => Some(Message::Paste(text::clean(text.trim()))),
            Input::Key(key) => self.message_of_key(key),
        }
    }

    fn message_of_key(&self, key: Key) -> Option<Message> {
        let screen = self.stack.last()?;
        let is_typing = screen.is_typing() && !self.is_too_small;
        if is_typing && !matches!(key, Key::Function(_)) {
            return Some(match key {
                Key::Enter => Message::Action(Action::Select),
                Key::Esc => Message::Action(Action::Back),
                _ => Message::Key(key),
            });
        }
        let key = key.folded();
        let action = self.context.config().keys.action(key, screen.scope());
        Some(action.map_or(Message::Key(key), Message::Action))
    }

    fn deliver(&mut self, message: Message) {
        let Some(screen) = self.stack.last_mut() else { return };
        let transition = if message.action() == Some(Action::Quit) {
            Transition::Quit
        } else if !screen.admits(&message, &self.context) {
            Transition::Stay
        } else if message.action() == Some(Action::Help)
            && let Some(help) = screen.help()
        {
            Transition::push(Pager::help(help, &screen.tips(), &self.context.config().keys))
        } else {
            screen.handle(message, &mut self.context)
        };
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        let without_top = (self.stack.len() - 1).max(1);
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.stack.push(screen),
            Transition::Pop => self.close_down_to(without_top),
            Transition::Reply(message) => {
                self.close_down_to(without_top);
                self.deliver(message);
            }
            Transition::Start(screen) => {
                self.close_down_to(1);
                self.stack.push(screen);
            }
            Transition::Quit => self.close_down_to(0),
        }
    }

    fn close_down_to(&mut self, screens: usize) {
        while self.stack.len() > screens
            && let Some(screen) = self.stack.pop()
        {
            screen.close(&mut self.context);
            if let Some(below) = self.stack.last_mut() {
                below.uncovered();
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        if self.theme.name != self.context.config().theme {
            self.theme = Theme::new(self.context.config().theme, self.context.depth);
        }
        let area = frame.area();
        frame.buffer_mut().set_style(area, self.theme.text(Tone::Plain));
        let mut surface = Surface { frame, theme: &self.theme, clicks: Clicks::default() };
        self.is_too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
        self.frame_due = None;
        if self.is_too_small {
            draw_too_small(&mut surface, area);
        } else {
            let [body, bottom] =
                area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
            let base = self.stack.iter().rposition(|screen| !screen.is_dialog()).unwrap_or(0);
            for screen in &mut self.stack[base..] {
                let due = screen.update(&mut self.context);
                self.frame_due = self.frame_due.into_iter().chain(due).min();
                screen.draw(&mut surface, body, &self.context);
            }
            let tips = self.stack.last().map(|screen| screen.tips()).unwrap_or_default();
            footer::draw(&mut surface, bottom, &tips, &self.context.config().keys);
            notices::draw(&mut surface, body, &self.context.notices);
            self.notices_shown = self.context.notices.len();
        }
        self.clicks = surface.clicks;
        if self.context.config().ascii {
            reduce_to_ascii(frame.buffer_mut());
        }
    }
}

fn draw_too_small(surface: &mut Surface, area: Rect) {
    let message = Phrase::new(Tone::Accent, "Too small: ").plain(format!(
        "needs {LEAST_WIDTH}x{LEAST_HEIGHT}, has {}x{}. Enlarge the window, or use --plain.",
        area.width, area.height
    ));
    let paragraph = surface.theme.paragraph([&message]);
    let height = length(paragraph.line_count(area.width.min(40)));
    surface.render(paragraph, centred(area, 40, height));
}

fn reduce_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if !cell.symbol().is_ascii() {
            let first = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(text::to_ascii(first));
        }
    }
}
