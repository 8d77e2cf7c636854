//! Measures the time that the player spends in front of a screen, and covers a puzzle whose clock
//! has stopped. It needs no ticks: each input and each frame hands over the time since the one before.

use std::time::Instant;

use super::App;
use crate::engine::play::{LONGEST_SILENCE, Timing};
use crate::tui::framework::Screen;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Here,
    /// In another window or program. It ends by itself when the player comes back.
    Away,
    /// By the pause key or by a long silence. Only a key or a click ends it.
    Paused,
}

impl App {
    /// Gives the screen in view the time that has passed. Call it before anything changes.
    pub(super) fn count_time(&mut self) {
        let (now, deadline) = (self.context.now, self.silence_deadline());
        // A machine that has slept may wake long after the deadline.
        let until = deadline.map_or(now, |deadline| deadline.min(now));
        let lap = until.saturating_duration_since(self.counted_to);
        self.counted_to = self.counted_to.max(now);
        if self.is_being_watched()
            && let Some(screen) = self.full_screen()
        {
            screen.spend(lap);
        }
        if deadline.is_some_and(|deadline| deadline <= now) {
            self.stop_the_clock(match self.timing() {
                Timing::ForABest => Presence::Paused,
                Timing::Untimed | Timing::ForTheRecord => Presence::Away,
            });
        }
    }

    /// When a clock that is running will stop, unless some input comes first.
    pub(super) fn silence_deadline(&self) -> Option<Instant> {
        let is_running = self.timing() != Timing::Untimed && self.is_being_watched();
        is_running.then(|| self.last_input + LONGEST_SILENCE)
    }

    /// Whether the player can be looking at the top full screen.
    pub(super) fn is_being_watched(&self) -> bool {
        let is_hidden = self.stack.last().is_some_and(|top| top.hides_the_board());
        self.presence == Presence::Here && !self.is_too_small && !is_hidden
    }

    /// Whether the pause screen stands in for all others.
    pub(super) fn is_covered(&self) -> bool {
        match self.presence {
            Presence::Here => false,
            Presence::Away => self.timing() == Timing::ForABest,
            Presence::Paused => true,
        }
    }

    pub(super) fn timing(&self) -> Timing {
        let screen = self.stack.iter().rfind(|screen| !screen.is_dialog());
        screen.map_or(Timing::Untimed, |screen| screen.timing())
    }

    pub(super) fn stop_the_clock(&mut self, presence: Presence) {
        if self.presence != Presence::Paused {
            self.presence = presence;
        }
        if let Some(screen) = self.full_screen() {
            screen.pause();
        }
    }

    /// Called when the window loses the focus, or the program is about to stop.
    pub fn step_away(&mut self, now: Instant) {
        self.context.now = now;
        self.count_time();
        self.stop_the_clock(Presence::Away);
    }

    /// Called when the window or the terminal is the program's again. A pause goes on.
    pub(super) fn come_back(&mut self) {
        if self.presence != Presence::Paused {
            self.hear_input();
        }
    }

    pub(super) fn hear_input(&mut self) {
        (self.presence, self.last_input) = (Presence::Here, self.context.now);
    }

    fn full_screen(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.stack.iter_mut().rfind(|screen| !screen.is_dialog())
    }
}
