//! What a coach makes of a move that the player chose.

use super::advice::NamedMove;
use crate::text::Tone;

#[derive(Debug, Clone)]
pub struct Judgement {
    pub grade: Grade,
    /// One plain sentence.
    pub comment: String,
    pub played: NamedMove,
    /// The move that the coach would have played.
    pub coach: NamedMove,
    /// How much worse this move was than the coach's. It only ranks the mistakes of one game.
    pub regret: f64,
    /// In a game where a single move can lose: the chance that it would.
    pub risk: Option<Risk>,
    /// How many cells could still hide something before the move.
    pub open_cells: usize,
    /// False in a mode that is too short to show any skill.
    pub shows_skill: bool,
    /// What kind of mistake it was, if it was one.
    pub mistake_kind: Option<MistakeKind>,
    /// A search gave up, so the move may have been worse than its grade.
    pub is_doubtful: bool,
}

/// The chance of losing at once: with the player's move, and with the coach's.
#[derive(Debug, Clone, Copy)]
pub struct Risk {
    pub taken: f64,
    pub coach: f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Wasteful,
    Reckless,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Wasteful, Self::Reckless];

    pub fn is_mistake(self) -> bool {
        self >= Self::Wasteful
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Best => Tone::Good,
            Self::Good => Tone::Cool,
            Self::Wasteful => Tone::Warm,
            Self::Reckless => Tone::Danger,
        }
    }

    /// The sign for this grade in the review's row of moves.
    pub fn mark(self) -> char {
        match self {
            Self::Best => '★',
            Self::Good => '+',
            Self::Wasteful => '?',
            Self::Reckless => '!',
        }
    }

    /// What a move adds to the skill score, which is the average over a game. A mistake takes
    /// points away, since it has to be made up for.
    pub fn points(self) -> f64 {
        match self {
            Self::Best => 100.0,
            Self::Good => 75.0,
            Self::Wasteful => -50.0,
            Self::Reckless => -75.0,
        }
    }

    /// The grade of a safe move that is worth `share` of the coach's.
    pub fn of_share(share: f64) -> Self {
        if share >= BEST_SHARE {
            Self::Best
        } else if share >= GOOD_SHARE {
            Self::Good
        } else {
            Self::Wasteful
        }
    }
}

/// A move that is worth this share of the coach's is too close to it for any fault to be named.
const BEST_SHARE: f64 = 0.98;
/// A move is good if it is worth at least this share of the coach's.
const GOOD_SHARE: f64 = 0.7;

/// Two numbers closer than this count as equal, since they differ only by rounding.
pub const TIE: f64 = 1e-9;

/// The reason for a good move: what it lacked, and anything that it had in its favour.
pub fn sound_move(name: &str, lack: &str, strength: Option<String>) -> String {
    match strength {
        Some(strength) => format!("{lack} But {name} {strength}, which nearly made up for it."),
        None => format!("{lack} {name} was still a sound move."),
    }
}

/// A way of going wrong, so that a player can be told their commonest. Each game lists its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MistakeKind {
    /// Its name in the cache of scores, which must not change.
    pub key: &'static str,
    pub words: &'static str,
}

impl MistakeKind {
    pub const fn new(key: &'static str, words: &'static str) -> Self {
        Self { key, words }
    }
}
