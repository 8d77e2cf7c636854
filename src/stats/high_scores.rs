//! The best games of a mode that is played for points.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::finished::FinishedGame;
use crate::engine::rules::Status;
use crate::text::{Phrase, Tone, thousands};

const PLACES: usize = 10;

#[derive(Debug, Clone, Copy, serde::Serialize)]
pub struct HighScore {
    /// From 1.
    #[serde(skip)]
    pub place: usize,
    pub points: usize,
    pub stop: usize,
    pub status: Status,
    pub ended: Timestamp,
    /// Whether it is the game that has just ended.
    #[serde(skip)]
    pub is_new: bool,
}

/// The ten best of some games, leaving out the assisted ones. Of two equal scores the earlier is
/// the better. Takes the games oldest first.
pub fn high_scores(games: &[&FinishedGame]) -> Vec<HighScore> {
    let mut scored = Vec::from_iter(
        games
            .iter()
            .filter(|game| !game.assisted)
            .filter_map(|game| Some((game, game.stop?))),
    );
    scored.sort_by_key(|(game, _)| Reverse(game.score));
    let entry = |(place, (game, stop)): (usize, (&&FinishedGame, usize))| HighScore {
        place,
        points: game.score,
        stop,
        status: game.status,
        ended: game.ended,
        is_new: false,
    };
    (1..=PLACES).zip(scored).map(entry).collect()
}

impl HighScore {
    /// " 2  16,950 home   30 Dec", given the words for its day.
    pub fn line(&self, day: &str) -> Phrase {
        let reached = match self.status {
            Status::Won => "home".into(),
            _ => format!("stop {}", self.stop),
        };
        let (mark, tones) = if self.is_new {
            ('◆', [Tone::Accent; 2])
        } else {
            (' ', [Tone::Strong, Tone::Dim])
        };
        Phrase::new(tones[1], format!("{mark}{:>2}", self.place))
            .then(tones[0], format!("{:>8}", thousands(self.points)))
            .then(tones[1], format!(" {reached:6} {day}"))
    }
}
