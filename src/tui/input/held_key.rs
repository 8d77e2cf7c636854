//! Keeps a held key from carrying on into something that cannot be undone.
//!
//! Terminals do not say which presses are repeats, and timing cannot tell them from quick taps.
//! So whatever can be undone always acts, and the game itself holds back a move that is repeated.
//! One case is left for this file: the key that opens a game may still be down, and its next
//! repeat looks like a first move. Such a press waits, to see whether more of them follow. So
//! does one that would leave a result, or play a cell that the coach has moved the cursor to.

use std::time::{Duration, Instant};

use crate::config::keys::Key;

/// Systems start to repeat a key within a second. After a longer silence, it has been let go.
const LET_GO: Duration = Duration::from_millis(1100);
/// Repeats come at most 170 ms apart. The rest allows for an uneven link.
const NEXT_REPEAT: Duration = Duration::from_millis(250);
/// Once repeats have begun, a shorter silence than at first shows that they have ended.
const REPEATS_OVER: Duration = Duration::from_millis(500);

/// The latest key, which is the only one that can be repeating.
pub struct HeldKey {
    key: Key,
    last_seen: Instant,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Tapped,
    /// It has come again, and has not been acted on yet.
    Waiting,
    /// It came once more during the wait.
    Held,
}

impl HeldKey {
    /// The Enter that launched the program may still be down.
    pub fn after_launch(now: Instant) -> Self {
        Self {
            key: Key::Enter,
            last_seen: now,
            state: State::Tapped,
        }
    }

    pub fn is(&self, key: Key) -> bool {
        self.key == key
    }

    /// Takes a press, and says whether to act on it now.
    pub fn admit(&mut self, key: Key, now: Instant, needs_guard: bool) -> bool {
        let may_be_repeat = self.is(key) && now < self.last_seen + LET_GO;
        (self.key, self.last_seen) = (key, now);
        self.state = match self.state {
            _ if !may_be_repeat => State::Tapped,
            State::Tapped if !needs_guard => State::Tapped,
            State::Tapped => State::Waiting,
            State::Waiting | State::Held => State::Held,
        };
        !needs_guard || self.state == State::Tapped
    }

    /// Notes a press that will not be acted on, since its repeats may yet follow.
    pub fn pass_over(&mut self, key: Key, now: Instant) {
        (self.key, self.last_seen, self.state) = (key, now, State::Tapped);
    }

    /// The key whose presses are being passed over.
    pub fn held(&self) -> Option<Key> {
        (self.state == State::Held).then_some(self.key)
    }

    /// When to call [`Self::expire`].
    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            State::Tapped => None,
            State::Waiting => Some(self.last_seen + NEXT_REPEAT),
            State::Held => Some(self.last_seen + REPEATS_OVER),
        }
    }

    /// Returns the key that was waiting, if the silence since shows that it was a tap.
    pub fn expire(&mut self, now: Instant) -> Option<Key> {
        if now < self.deadline()? {
            return None;
        }
        let waiting = self.take_waiting();
        self.state = State::Tapped;
        waiting
    }

    /// Returns the key that was waiting, which must act before whatever the player has done since.
    pub fn take_waiting(&mut self) -> Option<Key> {
        if self.state != State::Waiting {
            return None;
        }
        self.state = State::Tapped;
        Some(self.key)
    }
}
