//! The best and the usual time over some games of one puzzle.

use super::finished::FinishedGame;
use crate::engine::formats::Seconds;

/// How many of the latest wins tell the usual time.
const LATEST: usize = 10;

#[derive(Debug, Clone, Default)]
pub struct Times {
    /// The wins that were timed, oldest first.
    pub wins: Vec<TimedWin>,
    /// The quickest clean win.
    pub best: Option<Seconds>,
    /// The median of the latest wins without help.
    pub usual: Option<Seconds>,
}

#[derive(Debug, Clone, Copy)]
pub struct TimedWin {
    pub time: Seconds,
    pub is_clean: bool,
}

impl Times {
    /// Takes the games oldest first.
    pub fn of(games: &[&FinishedGame]) -> Self {
        let (mut wins, mut unaided) = (Vec::new(), Vec::new());
        for game in games.iter().filter(|game| game.is_won()) {
            let Some(time) = game.time else { continue };
            let is_clean = game.is_clean();
            wins.push(TimedWin { time, is_clean });
            if !game.assisted {
                unaided.push(time);
            }
        }
        let clean = wins.iter().filter(|win| win.is_clean);
        Self {
            best: clean.map(|win| win.time).min(),
            usual: median(unaided.split_off(unaided.len().saturating_sub(LATEST))),
            wins,
        }
    }

    /// "best 2:41 · usual 4:05". `None` if there is neither.
    pub fn in_words(&self) -> Option<String> {
        let mut parts = Vec::new();
        parts.extend(self.best.map(|best| format!("best {best}")));
        parts.extend(self.usual.map(|usual| format!("usual {usual}")));
        (!parts.is_empty()).then(|| parts.join(" · "))
    }
}

fn median(mut times: Vec<Seconds>) -> Option<Seconds> {
    times.sort();
    let upper = times.get(times.len() / 2)?;
    let lower = times[(times.len() - 1) / 2];
    Some(Seconds(lower.0.midpoint(upper.0)))
}
