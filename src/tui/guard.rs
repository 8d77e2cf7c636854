//! Keeps input that was meant for one thing from acting on another: the repeats of a held key,
//! the second half of a double click, and the click that only brings the window forward.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::config::keys::Key;

/// A held key starts to repeat within this range after it went down.
const EARLIEST_REPEAT: Duration = Duration::from_millis(200);
const LATEST_REPEAT: Duration = Duration::from_millis(750);
/// How long to wait for another repeat: the usual pace, and the slowest that systems ship with.
const USUAL_PACE: Duration = Duration::from_millis(50);
const SLOWEST_PACE: Duration = Duration::from_millis(100);
/// After this much silence, a held key may have been let go.
const LET_GO: Duration = Duration::from_millis(150);
/// Keys closer together than this were typed ahead, or sent by a program.
const ONE_BURST: Duration = Duration::from_millis(5);

const DOUBLE_CLICK: Duration = Duration::from_millis(450);
/// A click this soon after the window gained the focus is the click that focused it.
const FOCUS_CLICK: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub at: Instant,
    /// Goes up at each change of screen, so that a repeat cannot act on a new one.
    pub screen: u64,
    /// Whether holding this key is harmless, as when it moves the cursor.
    pub may_repeat: bool,
}

/// Terminals do not mark a repeat, and the first one looks just like a second press. So a second
/// press waits a moment: if a third follows at a machine's pace, the key is being held.
pub struct HeldKeys {
    last: Press,
    state: State,
}

#[derive(Debug, Clone, Copy)]
enum State {
    Free,
    /// The last key came again. It acts at `until`, unless one more shows that it is being held.
    Waiting {
        until: Instant,
        was_held: bool,
    },
    /// The last key is being held, so its repeats are dropped.
    Held,
}

impl HeldKeys {
    /// The Enter that launched the program may still be down.
    pub fn new(launched: Instant) -> Self {
        let last = Press {
            key: Key::Enter,
            at: launched,
            screen: u64::MAX,
            may_repeat: false,
        };
        Self {
            last,
            state: State::Free,
        }
    }

    /// Takes a key press, and returns the keys to act on now: perhaps one that was waiting, and
    /// then this one, unless it may be a repeat.
    pub fn admit(&mut self, press: Press) -> Vec<Key> {
        let gap = press.at.saturating_duration_since(self.last.at);
        let is_harmless = press.may_repeat && press.screen == self.last.screen;
        if press.key != self.last.key || gap > LATEST_REPEAT || is_harmless {
            return self.accept(press);
        }
        let is_burst = gap < ONE_BURST;
        let mut keys = Vec::new();
        self.state = match self.state {
            State::Held if gap <= LET_GO => State::Held,
            State::Waiting { until, was_held } if press.at < until && (was_held || !is_burst) => {
                State::Held
            }
            State::Free | State::Waiting { .. } if is_burst => return self.accept(press),
            state => {
                keys.extend(self.release());
                let is_late = gap >= EARLIEST_REPEAT;
                let wait = if is_late { SLOWEST_PACE } else { USUAL_PACE };
                State::Waiting {
                    until: press.at + wait,
                    was_held: matches!(state, State::Held),
                }
            }
        };
        self.last.at = press.at;
        keys
    }

    fn accept(&mut self, press: Press) -> Vec<Key> {
        let mut keys = Vec::from_iter(self.release());
        keys.push(press.key);
        self.last = press;
        keys
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            State::Waiting { until, .. } => Some(until),
            State::Free | State::Held => None,
        }
    }

    /// Ends any wait, and returns the key that was waiting. Other input shows that it was not held.
    pub fn release(&mut self) -> Option<Key> {
        let waiting = self.deadline().map(|_until| self.last.key);
        self.state = State::Free;
        waiting
    }

    pub fn release_if_due(&mut self, now: Instant) -> Option<Key> {
        if now < self.deadline()? {
            return None;
        }
        self.release()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Click {
    pub position: Position,
    pub at: Instant,
    /// Goes up at each change of screen, so that a repeat cannot act on a new one.
    pub screen: u64,
    pub may_repeat: bool,
}

#[derive(Debug, Default)]
pub struct StrayClicks {
    last: Option<Click>,
    is_unfocused: bool,
    focused_at: Option<Instant>,
}

impl StrayClicks {
    pub fn focus_lost(&mut self) {
        self.is_unfocused = true;
    }

    pub fn focus_gained(&mut self, now: Instant) {
        self.is_unfocused = false;
        self.focused_at = Some(now);
    }

    /// Whether a click now is the one that focuses the window. The terminal may report the focus
    /// before that click or after it.
    pub fn is_focusing(&mut self, now: Instant) -> bool {
        let focused_at = self.focused_at.take();
        let was_just_focused = focused_at.is_some_and(|at| now < at + FOCUS_CLICK);
        std::mem::take(&mut self.is_unfocused) || was_just_focused
    }

    /// Whether to act on a click.
    pub fn admit(&mut self, click: Click) -> bool {
        if let Some(last) = &mut self.last
            && click.is_double_of(last)
        {
            last.at = click.at;
            return false;
        }
        self.last = Some(click);
        !self.is_focusing(click.at)
    }
}

impl Click {
    fn is_double_of(&self, first: &Self) -> bool {
        let is_soon = self.at < first.at + DOUBLE_CLICK;
        let across = self.position.x.abs_diff(first.position.x);
        let down = self.position.y.abs_diff(first.position.y);
        if self.screen == first.screen {
            is_soon && across <= 1 && down == 0 && !self.may_repeat
        } else {
            is_soon && across <= 2 && down <= 1
        }
    }
}
