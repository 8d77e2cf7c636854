//! What a game implements: its rules, and how they are said, drawn and given to programs.
//!
//! Only [`Rules`] can reach a game's state. Everything else is handed the player's view.

use serde::{Deserialize, Serialize};

use super::controls::Controls;
use super::scene::{Aids, Cue, Exhibit, Scene};
use super::setup::BoardPlan;
use crate::text::Phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
    /// Over, in a game that has no winner.
    Finished,
}

impl Status {
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}

/// A pure state machine: the same start and the same moves always give the same game.
pub trait Rules: Clone + Send + 'static {
    type Move;
    /// What an accepted move did.
    type Outcome: Clone + Send;
    /// Why a move was not accepted.
    type Refusal;
    /// Everything that the player knows.
    type View;
    /// Everything that the player is trying to find out.
    type Secret;

    /// Plays a move. A refused move changes nothing.
    fn play(&mut self, chosen: &Self::Move) -> Result<Self::Outcome, Self::Refusal>;
    fn status(&self) -> Status;
    /// The digs, shots or steps used so far. Fewer is better.
    fn score(&self) -> usize;
    fn view(&self) -> &Self::View;
    fn secret(&self) -> &Self::Secret;

    /// The board that the player built, in a game that has them build one.
    fn built(&self) -> Option<BoardPlan> {
        None
    }
}

/// The game in words: commands in, sentences out.
pub trait Notation: Rules {
    /// Reads a command, or explains in a sentence why it is none.
    fn parse(view: &Self::View, command: &str) -> Result<Self::Move, String>;
    /// The standard command for a move, which [`parse`](Self::parse) reads back.
    fn notation(chosen: &Self::Move) -> String;
    /// The message before the first move.
    fn welcome(view: &Self::View) -> Phrase;
    fn outcome(view: &Self::View, outcome: &Self::Outcome) -> Phrase;
    fn refusal(view: &Self::View, refusal: &Self::Refusal) -> String;
    /// How far the game has come, in a few words.
    fn progress(view: &Self::View) -> String;

    /// What the player has seen that belongs in the game's collection.
    fn discoveries(_view: &Self::View) -> Vec<String> {
        Vec::new()
    }
}

/// The game as a picture, and the ways to act on it.
pub trait Looks: Rules {
    /// `secret` is given only once the game is over.
    fn scene(view: &Self::View, secret: Option<&Self::Secret>, aids: Aids) -> Scene;
    fn controls(view: &Self::View) -> Controls;
    fn cues(outcome: &Self::Outcome) -> Vec<Cue>;

    /// Boards for the review to show side by side.
    fn exhibits(_view: &Self::View, _secret: &Self::Secret) -> Vec<Exhibit> {
        Vec::new()
    }
}

/// The game as JSON fields.
pub trait Json: Rules {
    fn json(view: &Self::View) -> serde_json::Value;
    fn outcome_json(outcome: &Self::Outcome) -> serde_json::Value;
    fn solution(secret: &Self::Secret) -> serde_json::Value;
}
