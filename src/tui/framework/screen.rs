//! What a screen is: something that draws itself and answers messages.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::context::Context;
use super::message::Message;
use super::surface::Surface;
use super::tips::KeyTip;
use crate::config::keys::Scope;
use crate::engine::game::Portable;
use crate::engine::play::Timing;
use crate::store::AutosavedGame;
use crate::text::{Fault, Phrase};

/// What the stack of screens does next.
pub enum Transition {
    Stay,
    Push(Box<dyn Screen>),
    Pop,
    /// Closes this dialog and hands a message to the screen below it.
    Return(Message),
    /// Closes this screen, and opens another in its place.
    Replace(Box<dyn Screen>),
    /// Goes back to the menu, and from there into a game, with a line to show at first.
    Play {
        game: Box<AutosavedGame>,
        news: Option<String>,
    },
    Quit,
}

impl Transition {
    pub fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn play(game: AutosavedGame) -> Self {
        let game = Box::new(game);
        Self::Play { game, news: None }
    }

    /// Goes into a game, or says why not.
    pub fn enter(game: Result<AutosavedGame, Fault>, context: &mut Context) -> Self {
        Self::or_notify(game.map(Self::play), context)
    }

    /// Follows a transition that may have failed, or says why it has.
    pub fn or_notify(outcome: Result<Self, Fault>, context: &mut Context) -> Self {
        outcome.unwrap_or_else(|fault| {
            context.notify(fault);
            Self::Stay
        })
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

    /// The puzzle that its help page offers to pass on.
    fn portable(&self) -> Option<Portable> {
        None
    }

    fn scope(&self) -> Scope {
        Scope::Everywhere
    }

    /// A dialog is drawn over the screen below it.
    fn is_dialog(&self) -> bool {
        false
    }

    /// True for a dialog that is read rather than played in, so that it stops a puzzle's clock.
    fn hides_the_board(&self) -> bool {
        false
    }

    fn timing(&self) -> Timing {
        Timing::Untimed
    }

    /// Told of time that the player has spent in front of it.
    fn spend(&mut self, _lap: Duration) {}

    /// Called when its clock stops.
    fn pause(&mut self) {}

    /// While a text field has the keyboard, letters are letters.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether keys that come all at once and spell a grid were pasted. On a board they are moves.
    fn takes_a_grid(&self) -> bool {
        false
    }

    /// Whether a message might do what cannot be undone, so that no held key or stray click may send it.
    fn needs_guard(&self, _message: &Message) -> bool {
        false
    }

    /// Whether the screen has been up long enough for the player to have read it. Until then, guarded
    /// keys and clicks are dropped, since they were aimed at the screen before it.
    fn is_seen(&self, _now: Instant) -> bool {
        true
    }

    /// Called before every draw, to collect background work and advance with time. Returns when
    /// it must be drawn again even if nothing happens.
    fn update(&mut self, _context: &mut Context) -> Option<Instant> {
        None
    }

    /// Called on the top screen before every draw, so that it can move on when its work is done.
    fn move_on(&mut self, _context: &mut Context) -> Transition {
        Transition::Stay
    }

    /// Called when the screen above it has closed.
    fn uncovered(&mut self) {}

    fn close(self: Box<Self>, _context: &mut Context) {}
}
