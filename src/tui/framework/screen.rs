//! What a screen is: something that draws itself and answers messages.

use std::time::Instant;

use ratatui::layout::Rect;

use super::context::Context;
use super::message::Message;
use super::surface::Surface;
use crate::config::keys::{Action, Key, Scope};
use crate::store::AutosavedGame;
use crate::text::Phrase;
use crate::tui::screens::Play;

/// What the stack of screens does next.
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,

    /// Closes this dialog and hands a message to the screen below it.
    Reply(Message),
    /// Goes back to the menu, and from there to this screen.
    Start(Box<dyn Screen>),
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn play(autosaved: AutosavedGame) -> Self {
        Self::Start(Box::new(Play::new(autosaved)))
    }
}

/// A key as the footer and the help show it.
#[derive(Debug, Clone)]
pub struct KeyTip {
    pub keys: Keys,
    pub meaning: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Of(Action),
    /// Several actions that belong together, such as the four directions.
    Group(&'static [Action]),
    Fixed(Key),
}

impl KeyTip {
    pub const ARROWS: Keys = Keys::Group(&[Action::Left, Action::Up, Action::Down, Action::Right]);
    pub const UP_DOWN: Keys = Keys::Group(&[Action::Up, Action::Down]);
    pub const LEFT_RIGHT: Keys = Keys::Group(&[Action::Left, Action::Right]);

    pub fn new(keys: Keys, meaning: &'static str) -> Self {
        Self { keys, meaning }
    }

    pub fn of(action: Action, meaning: &'static str) -> Self {
        Self::new(Keys::Of(action), meaning)
    }
}

pub trait Screen {
    fn draw(&mut self, surface: &mut Surface, area: Rect, context: &Context);

    /// Quit never gets here, and Help only on a screen that has no help page.
    fn handle(&mut self, message: Message, context: &mut Context) -> Transition;

    /// The keys that work now, the most important first.
    fn tips(&self) -> Vec<KeyTip>;

    /// The paragraphs above the keys on the help page. `None` for no such page.
    fn help(&self) -> Option<Vec<Phrase>> {
        Some(Vec::new())
    }

    fn scope(&self) -> Scope {
        Scope::Everywhere
    }

    /// A dialog is drawn over the screen below it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// While a text field has the keyboard, letters are letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// False while input can only have been meant for what was there before.
    fn is_ready(&self, _now: Instant) -> bool {
        true
    }

    /// Called before every draw, to collect background work and advance with time. Returns when
    /// it must be drawn again even if nothing happens.
    fn update(&mut self, _context: &mut Context) -> Option<Instant> {
        None
    }

    /// Called when the screen above it has closed.
    fn uncovered(&mut self) {}

    fn close(self: Box<Self>, _context: &mut Context) {}
}
