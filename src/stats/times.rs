//! The best and the usual time over some games of one puzzle.

use super::finish::Finish;
use super::finished::FinishedGame;
use super::history::History;
use crate::engine::formats::{Record, Seconds};
use crate::text::capitalise;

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

/// How a puzzle that has just ended compares with the others of its level.
#[derive(Debug, Clone, Default)]
pub struct PuzzleStanding {
    /// With this game among them.
    pub times: Times,
    /// Whether it beat an earlier best.
    pub is_new_best: bool,
}

impl PuzzleStanding {
    /// Takes a history that has the game in it.
    pub fn new(record: &Record, history: &History) -> Self {
        let setup = record.session.setup();
        // An island can be played from memory, and puzzles from files have only their size in common.
        if setup.level().is_none() {
            return Self::default();
        }
        let times = Times::of(&history.like(setup.game.key, &setup.variant()));
        let clean = Vec::from_iter(times.wins.iter().filter(|win| win.is_clean));
        let as_quick = clean
            .iter()
            .filter(|win| Some(win.time) <= record.tags.time)
            .count();
        Self {
            // The one that is as quick is the game itself.
            is_new_best: Finish::of(record) == Finish::Clean
                && clean.len() > 1
                && as_quick == 1
                && times.best == record.tags.time,
            times,
        }
    }

    /// "Solved in 2:41, clean. A new best! Best 2:41 · usual 4:05."
    pub fn sentences(&self, record: &Record) -> String {
        let mut text = capitalise(&record.result());
        match Finish::of(record) {
            Finish::Lost => text += ".",
            finish => text += &format!(", {}.", finish.words()),
        }
        if self.is_new_best {
            text += " A new best!";
        }
        text.extend(
            self.times
                .in_words()
                .map(|words| format!(" {}.", capitalise(&words))),
        );
        text
    }
}

impl History {
    /// For a player who wants to see no times, it has none.
    pub fn with_times_if(mut self, are_wanted: bool) -> Self {
        if !are_wanted {
            self.games.iter_mut().for_each(|game| game.time = None);
        }
        self
    }
}
