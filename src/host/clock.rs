//! The date and the time where the player is. Nothing else reads the real ones, so that a test can
//! pass in a clock of its own.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::text::{Fault, quote};

#[derive(Clone)]
pub struct Clock {
    local: Arc<dyn Fn() -> ZonedDateTime + Send + Sync>,
    moment: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Clock {
    #[cfg(test)]
    pub fn new(read: impl Fn() -> ZonedDateTime + Send + Sync + 'static) -> Self {
        let local = Arc::new(read);
        Self {
            local: local.clone(),
            moment: Arc::new(move || local().timestamp()),
        }
    }

    pub fn system() -> Self {
        Self {
            local: Arc::new(ZonedDateTime::now),
            moment: Arc::new(Timestamp::now),
        }
    }

    /// A warning if `TZ` names no time zone, since the system's clock then goes by UTC.
    pub fn fault_of_system() -> Option<Fault> {
        let name = std::env::var_os("TZ")?;
        let name = quote(&name.to_string_lossy());
        let cause = format!("TZ is {name}, which is no time zone here, so the day is that of UTC");
        let remedy = "Set it to a name such as Europe/Paris, or unset it.";
        TimeZone::try_system()
            .is_err()
            .then(|| Fault::new(cause, remedy))
    }

    pub fn now(&self) -> ZonedDateTime {
        (self.local)()
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }

    /// Within a day of today. It needs no time zone, which takes a millisecond to find.
    pub fn today_in_utc(&self) -> Date {
        TimeZone::UTC.to_datetime((self.moment)()).date()
    }

    /// How long it is until the date changes. `None` on the last day of the calendar.
    pub fn until_midnight(&self) -> Option<Duration> {
        let now = self.now();
        let midnight = now.tomorrow().and_then(|day| day.start_of_day()).ok()?;
        Some(now.duration_until(&midnight).unsigned_abs())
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

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn midnight_comes_on_time_on_a_day_of_23_or_25_hours() {
        let zone = TimeZone::posix("CET-1CEST,M3.5.0,M10.5.0/3").unwrap();
        for (month, day, hours) in [(3, 28, 23), (10, 31, 25), (6, 1, 24)] {
            let start = date(2027, month, day)
                .to_zoned_datetime(zone.clone())
                .unwrap();
            let clock = Clock::new(move || start.clone());
            assert_eq!(
                clock.until_midnight(),
                Some(Duration::from_secs(hours * 3600))
            );
        }
    }
}
