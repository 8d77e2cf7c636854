//! Copying a result, and saying whether that worked.

use std::time::Duration;

use crate::text::{Phrase, Tone};
use crate::tui::framework::{Context, Task};

/// Long enough for the clipboard on a usual day, so that quitting at once does not cut it off.
const PATIENCE: Duration = Duration::from_millis(100);

pub enum Copying {
    NotAsked,
    /// The text holds the scores, which are still being worked out.
    Wanted,
    /// The terminal has been asked, and never answers. The task asks the system.
    Unsure(Task<bool>),
    Done,
}

impl Copying {
    pub fn begin(lines: Vec<String>, context: &mut Context) -> Self {
        let mut copying = Self::Unsure(context.copy(lines));
        copying.collect(PATIENCE);
        copying
    }

    /// Takes the system's answer, if it comes within this time.
    pub fn collect(&mut self, patience: Duration) {
        if let Self::Unsure(task) = self
            && task.wait(patience) == Some(true)
        {
            *self = Self::Done;
        }
    }

    /// Ends the remark about a copy that has been made.
    pub fn put_away(&mut self) {
        if !matches!(self, Self::Wanted) {
            *self = Self::NotAsked;
        }
    }

    pub fn remark(&self) -> Option<Phrase> {
        let (tone, words) = match self {
            Self::NotAsked => return None,
            Self::Wanted => (Tone::Dim, "Copying…"),
            Self::Unsure(_) => (
                Tone::Warm,
                "Copied, if your terminal allows it. Quitting prints the text.",
            ),
            Self::Done => (Tone::Good, "Copied."),
        };
        Some(Phrase::new(tone, words))
    }
}
