//! The date and the time where the player is. Nothing else reads the real ones, so that a test can
//! pass in a clock of its own.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::{Date, Time};
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> ZonedDateTime + Send + Sync>);

impl Clock {
    pub fn new(read: impl Fn() -> ZonedDateTime + Send + Sync + 'static) -> Self {
        Self(Arc::new(read))
    }

    pub fn system() -> Self {
        Self::new(ZonedDateTime::now)
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.0)()
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    /// How long it is until the date changes.
    pub fn until_midnight(&self) -> Duration {
        let left = self.now().time().duration_until(Time::MAX);
        left.unsigned_abs() + Duration::from_secs(1)
    }

    /// The player's day at a moment: "today" or "30 Dec".
    pub fn day_of(&self, moment: Timestamp) -> String {
        let now = self.now();
        match moment.to_zoned_datetime(now.time_zone().clone()).date() {
            day if day == now.date() => "today".into(),
            day => day.strftime("%-d %b").to_string(),
        }
    }

    /// A moment as the player's clock would show it.
    pub fn local_time(&self, moment: Timestamp) -> String {
        let local = moment.to_zoned_datetime(self.now().time_zone().clone());
        local.strftime("%Y-%m-%d %H:%M").to_string()
    }
}
