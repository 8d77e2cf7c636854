//! Two scores for a game, each from 0 to 100. Skill is about the moves that were chosen, and luck
//! about what came of them. docs/coach.md explains how luck is worked out.

use serde::{Deserialize, Serialize};

use super::judgement::{Grade, TIE};
use crate::engine::rules::MAX_MOVES;

/// An avoidable loss keeps only this share of its skill. A plain upper limit would give careful and
/// careless losers the same score.
const KEPT_BY_AN_AVOIDABLE_LOSS: f64 = 0.6;
/// A game has luck only if chance had a part in one of this many moves. With fewer, the player went
/// over what they knew, and the score would be that of a move or two.
const MOVES_TO_A_CHANCE: usize = 10;

/// The luck of one move: how much better it turned out than on average, and how much that varies.
#[derive(Debug, Clone, Copy)]
pub struct Luck {
    pub surplus: f64,
    pub variance: f64,
}

impl Luck {
    /// Takes the chance and the value of each possible outcome, and the value of the real one.
    pub fn of(outcomes: &[(f64, f64)], real: f64) -> Self {
        let possible = || outcomes.iter().filter(|(chance, _)| *chance > 0.0);
        let mean: f64 = possible().map(|(chance, value)| chance * value).sum();
        let squares = possible().map(|(chance, value)| chance * (value - mean).powi(2));
        let (surplus, variance) = (real - mean, squares.sum());
        Self { surplus, variance }
    }
}

/// How many bits it is worth to see something that had this chance.
pub fn surprise(chance: f64) -> f64 {
    -libm::log2(chance.max(1e-9))
}

/// The summary of a game's review, which is cached for the statistics.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    pub skill: Option<u8>,
    pub luck: Option<u8>,
    /// The key of each kind of mistake that was made, and how often it was.
    #[serde(rename = "slips")]
    pub mistakes: Vec<(String, usize)>,
}

impl Scores {
    /// Whether a real game could have these scores. They are read from a file that may be damaged.
    pub fn is_possible(&self) -> bool {
        self.skill.max(self.luck) <= Some(100)
            && self.mistakes.iter().all(|&(_, times)| times <= MAX_MOVES)
    }
}

/// The average points of the grades, so that a player can work it out from the marks of their moves.
pub fn skill(grades: &[Grade], was_avoidable_loss: bool) -> Option<u8> {
    if grades.is_empty() {
        return None;
    }
    let points: f64 = grades.iter().map(|grade| grade.points()).sum();
    let average = points / grades.len() as f64 / 100.0;
    let kept = if was_avoidable_loss {
        KEPT_BY_AN_AVOIDABLE_LOSS
    } else {
        1.0
    };
    Some(out_of_100(average * kept))
}

/// The chance of surviving all of these risks.
pub fn surviving(risks: &[f64]) -> f64 {
    risks.iter().map(|risk| 1.0 - risk).product()
}

/// The share of games with the same choices that would have gone worse. `None` if next to no chance
/// was taken.
///
/// `risks` are the chances that each move would lose the game outright. All who were caught
/// sooner had worse luck, and all who lasted longer had better.
pub fn luck(lucks: &[Luck], risks: &[f64], was_caught: bool) -> Option<u8> {
    let surplus: f64 = lucks.iter().map(|luck| luck.surplus).sum();
    let spread = lucks.iter().map(|luck| luck.variance).sum::<f64>().sqrt();
    let took_a_risk = risks.iter().any(|&risk| risk > 0.0 && risk < 1.0 - TIE);
    let chances = lucks.iter().filter(|luck| luck.variance > TIE).count();
    if (chances == 0 || chances * MOVES_TO_A_CHANCE < lucks.len()) && !took_a_risk {
        return None;
    }
    // The share of games that would have found less, going by a bell curve.
    let in_finds = if spread > TIE {
        0.5 * libm::erfc(-surplus / spread / std::f64::consts::SQRT_2)
    } else {
        0.5
    };

    // The chances of surviving until the last move, and of surviving that one too.
    let to_the_last = surviving(&risks[..risks.len().saturating_sub(1)]);
    let to_the_end = surviving(risks);
    Some(out_of_100(if was_caught {
        1.0 - to_the_last + (to_the_last - to_the_end) * in_finds
    } else {
        1.0 - to_the_end + to_the_end * in_finds
    }))
}

fn out_of_100(share: f64) -> u8 {
    (100.0 * share.clamp(0.0, 1.0)).round() as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_a_percentile_in_which_the_caught_come_first() {
        let coin = |real| [Luck::of(&[(0.5, 0.0), (0.5, 1.0)], real)];
        assert_eq!(
            [0.0, 1.0].map(|real| luck(&coin(real), &[], false)),
            [Some(16), Some(84)]
        );
        assert_eq!(luck(&coin(0.5), &[0.5, 0.2], false), Some(80));
        assert_eq!(luck(&coin(0.5), &[0.5, 0.2], true), Some(55));
    }
}
