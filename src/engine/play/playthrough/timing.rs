//! The time spent on a puzzle. A front end measures it, and brings it here a lap at a time.

use std::time::Duration;

use super::Playthrough;
use crate::engine::formats::{Note, Seconds};

/// Between moves, the time is written down once it has grown by this much. Doing so at every lap
/// would fill the record with little else.
const MOST_UNWRITTEN: Duration = Duration::from_secs(5);

impl Playthrough {
    /// Adds time that the player has spent in front of the board.
    pub fn spend(&mut self, lap: Duration) {
        let session = self.session();
        // A game whose first moves were not timed would get a time that is far too good.
        let is_timed = self.elapsed.is_some() || session.move_count() == 0;
        if !is_timed || !session.setup().mode.is_puzzle() || session.status().is_over() {
            return;
        }
        let elapsed = self.elapsed.unwrap_or_default() + lap;
        self.elapsed = Some(elapsed);
        if elapsed >= MOST_UNWRITTEN + self.record.tags.time.unwrap_or_default().into() {
            self.pause();
        }
    }

    /// Writes the time down, unless that alone would save a board that was only looked at. A
    /// daily is saved all the same, since its player will come back to what they have seen.
    pub fn pause(&mut self) {
        let tags = &self.record.tags;
        let has_been_seen = self.elapsed >= Some(Duration::from_secs(1));
        if tags.time.is_some() || (tags.counted_daily().is_some() && has_been_seen) {
            self.note_time();
        }
    }

    pub fn elapsed(&self) -> Option<Duration> {
        self.elapsed
    }

    /// Goes with every other change to the record, so that the time is saved whenever a move is.
    pub(super) fn note_time(&mut self) {
        if let Some(time) = self.elapsed.map(Seconds::from)
            && self.record.tags.time != Some(time)
            && self.check_room().is_ok()
        {
            self.record.tags.time = Some(time);
            self.text += &Note::Time.line(time.0);
        }
    }
}
