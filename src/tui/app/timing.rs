//! Measures the time that the player spends in front of a screen. It needs no ticks: each input
//! and each frame hands over the time since the one before.

use std::time::Instant;

use super::App;
use crate::tui::framework::Screen;
use crate::tui::input::Input;

impl App {
    /// Gives the screen in view the time that has passed. Call it before anything changes.
    pub(super) fn count_time(&mut self) {
        let lap = self.context.now.saturating_duration_since(self.counted_to);
        self.counted_to += lap;
        if self.is_being_watched()
            && let Some(screen) = self.full_screen()
        {
            screen.spend(lap);
        }
    }

    /// Whether the player can be looking at the top full screen.
    pub(super) fn is_being_watched(&self) -> bool {
        let is_hidden = self.stack.last().is_some_and(|top| top.hides_the_board());
        !self.is_away && !self.is_too_small && !is_hidden
    }

    pub(super) fn follow_focus(&mut self, input: &Input) {
        match input {
            Input::FocusLost => self.step_away(self.context.now),
            // The wheel turns in a window that has no focus, too.
            Input::Wheel(_) => {}
            _ => self.is_away = false,
        }
    }

    /// Called when the window loses the focus, or the program is about to stop.
    pub fn step_away(&mut self, now: Instant) {
        self.context.now = now;
        self.count_time();
        self.is_away = true;
        if let Some(screen) = self.full_screen() {
            screen.pause();
        }
    }

    fn full_screen(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.stack.iter_mut().rfind(|screen| !screen.is_dialog())
    }
}
