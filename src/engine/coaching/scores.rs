//! Two scores for a game, each from 0 to 100. Skill is about the moves that were chosen, and luck
//! about what came of them. docs/playing.md gives the formulas in words.

use serde::{Deserialize, Serialize};

use super::judgement::{Judgement, Worth};
use crate::engine::rules::MAX_MOVES;

/// The average, or 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (mut sum, mut count) = (0.0, 0);
    for value in values {
        sum += value;
        count += 1;
    }
    sum / f64::from(count.max(1))
}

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

/// 0 for play no better than random, and 100 for the best move every time.
pub fn skill<'a>(judgements: impl Iterator<Item = &'a Judgement>) -> Option<u8> {
    let worths: Vec<Worth> = judgements.filter_map(|judgement| judgement.worth).collect();
    if worths.is_empty() {
        return None;
    }
    let played = mean(worths.iter().map(|worth| worth.played));
    // Where every move is as good as any other, the best one must still count.
    let at_random = mean(worths.iter().map(|worth| worth.at_random)).min(0.99);
    Some(out_of_100((played - at_random) / (1.0 - at_random)))
}

/// The share of games with the same choices that would have gone worse.
///
/// `risks` are the chances that each move would lose the game outright. All who were caught
/// sooner had worse luck, and all who lasted longer had better.
pub fn luck(lucks: &[Luck], risks: &[f64], was_caught: bool) -> Option<u8> {
    if lucks.is_empty() {
        return None;
    }
    let surplus: f64 = lucks.iter().map(|luck| luck.surplus).sum();
    let spread = lucks.iter().map(|luck| luck.variance).sum::<f64>().sqrt();
    // The share of games that would have found less, going by a bell curve.
    let in_finds = if spread > 1e-9 {
        0.5 * libm::erfc(-surplus / spread / std::f64::consts::SQRT_2)
    } else {
        0.5
    };

    let surviving = |risks: &[f64]| risks.iter().map(|risk| 1.0 - risk).product::<f64>();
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
