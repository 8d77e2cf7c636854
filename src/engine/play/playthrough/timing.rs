//! The time spent on a puzzle. A front end measures it, and brings it here a lap at a time.

use std::time::Duration;

use super::Playthrough;
use crate::engine::formats::{Note, Seconds};
use crate::engine::game::Measure;

/// Between moves, the time is written down once it has grown by this much. Doing so at every lap
/// would fill the record with little else. It is also how long a board can be looked at unsaved.
const MOST_UNWRITTEN: Duration = Duration::from_secs(5);

/// After so long without input, the player is taken to have left, and the clock stops.
pub const LONGEST_SILENCE: Duration = Duration::from_secs(5 * 60);

/// What a game's time is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    /// It has no clock, or it is over.
    Untimed,
    /// The game has had help or has no level, so its time can be no best.
    ForTheRecord,
    /// So the board must not show while the clock is stopped.
    ForABest,
}

impl Playthrough {
    pub fn timing(&self) -> Timing {
        let (session, setup) = (self.session(), self.session().setup());
        // A game whose first moves or marks were not timed would get a time that is far too good.
        let has_a_clock = setup.mode.measure == Measure::Time
            && (self.elapsed.is_some() || self.record.is_untouched());
        if !has_a_clock || session.status().is_over() {
            Timing::Untimed
        } else if self.record.tags.is_assisted() || setup.level().is_none() {
            Timing::ForTheRecord
        } else {
            Timing::ForABest
        }
    }

    /// Adds time that the player has spent in front of the board.
    pub fn spend(&mut self, lap: Duration) {
        if self.timing() == Timing::Untimed {
            return;
        }
        let written = Duration::from(self.record.tags.time.unwrap_or_default());
        let elapsed = self.elapsed.unwrap_or_default() + lap;
        self.elapsed = Some(elapsed);
        if elapsed >= written + MOST_UNWRITTEN {
            self.note_time();
        }
    }

    /// Adds time that was spent on this board in another game, even if this one is over by now.
    pub fn add_time(&mut self, earlier: Duration) {
        if !earlier.is_zero() {
            self.elapsed = Some(self.elapsed.unwrap_or_default() + earlier);
            self.note_time();
        }
    }

    /// Brings the time in the record up to date, unless the board has had only a glance.
    pub fn update_time(&mut self) {
        if self.record.tags.time.is_some() {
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
