//! How long a puzzle took.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A time in whole seconds. It prints as a clock would show it: "2:41" or "1:02:41".
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seconds(pub u32);

impl From<Duration> for Seconds {
    fn from(time: Duration) -> Self {
        Self(time.as_secs().try_into().unwrap_or(u32::MAX))
    }
}

impl From<Seconds> for Duration {
    fn from(time: Seconds) -> Self {
        Self::from_secs(time.0.into())
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (hours, minutes, seconds) = (self.0 / 3600, self.0 / 60 % 60, self.0 % 60);
        match hours {
            0 => write!(f, "{minutes}:{seconds:02}"),
            _ => write!(f, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
