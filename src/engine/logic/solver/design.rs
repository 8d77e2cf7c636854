//! How every generator works: it changes a board a little at a time, and keeps each change that
//! brings the board no further from its level. What each of the five levels asks is here too.

use super::{Ladder, Technique, Tier, Walk};
use crate::engine::board::Dice;

/// A board that has not reached its level after so many changes is dropped for a fresh one.
const CHANGES_PER_BOARD: usize = 250;
/// After each so many changes, one more flaw is put up with. This keeps the slowest deal quick.
const CHANGES_PER_FLAW: usize = 150;

/// A puzzle that is being worked on, with its answer.
pub trait Design: Clone {
    /// The same with a small change at random. `None` if that came to nothing.
    fn varied(&self, level: Level, dice: &mut Dice) -> Option<Self>;

    /// The solver at the start of the puzzle.
    fn walk(&self) -> Walk;

    /// How far it is from looking as its kind of puzzle should: 0 if it does.
    fn flaws(&self) -> usize;
}

/// Works on at most so many fresh boards, until one has the level.
pub fn design<D: Design>(
    level: Level,
    boards: usize,
    dice: &mut Dice,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Option<D> {
    let mut changes = 0;
    // The design with the fewest flaws of those that have the level.
    let mut best: Option<(usize, D)> = None;
    for _ in 0..boards {
        let Some(mut current) = fresh(dice) else {
            continue;
        };
        let mut least = usize::MAX;
        for _ in 0..CHANGES_PER_BOARD {
            if best
                .as_ref()
                .is_some_and(|(flaws, _)| flaws * CHANGES_PER_FLAW <= changes)
            {
                return best.map(|(_, design)| design);
            }
            changes += 1;
            let Some(next) = current.varied(level, dice) else {
                continue;
            };
            let Some(grade) = level.grade(next.walk()) else {
                // One that is too hard to solve is kept only while there is nothing better.
                if least == usize::MAX {
                    current = next;
                }
                continue;
            };
            let flaws = grade.flaws + next.flaws();
            if grade.shortfall == 0 && best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                best = Some((flaws, next.clone()));
            }
            // Having the level matters a little more than having no flaw.
            let distance = 3 * grade.shortfall + 2 * flaws;
            if distance <= least {
                (current, least) = (next, distance);
            }
        }
    }
    best.map(|(_, design)| design)
}

#[derive(Debug, Clone, Copy)]
pub struct Level {
    /// What it is graded by.
    pub ladder: &'static Ladder,
    /// The hardest tier that it may need. It must need that tier too.
    pub top: Tier,
    /// The fewest hard steps.
    pub hard_steps: usize,
}

/// How a puzzle measures up to a level. Both numbers are 0 for one that is just right.
struct LevelGrade {
    /// What it lacks in order to have the level at all.
    shortfall: usize,
    /// What would make it less of a pleasure.
    flaws: usize,
}

/// The first level must stay gentle, also in a puzzle that cannot start without tier 2.
const MOST_IN_A_FIRST_LEVEL: usize = 2;
/// Needing the top tier is rare, so it outweighs so many hard steps.
const TOP_TIER_WORTH: usize = 9;
/// A step should not ask a person to hold more in mind than this.
const MOST_EFFORT: usize = 6;
/// More than this would make it a matter of trial and error.
const MOST_WHAT_IFS: usize = 3;

impl Level {
    /// Takes a number from 1 to 5.
    pub fn numbered(level: usize) -> Self {
        let (top, hard_steps) = match level {
            ..=1 => (Tier::OneClue, 0),
            2 => (Tier::TwoClues, 3),
            3 => (Tier::TwoClues, 6),
            4 => (Tier::Counting, 8),
            5.. => (Tier::WhatIf, 10),
        };
        Self {
            ladder: &Ladder::FIRST,
            top,
            hard_steps,
        }
    }

    /// Solves a puzzle from its start. `None` if the level's tiers cannot.
    fn grade(self, mut walk: Walk) -> Option<LevelGrade> {
        walk.go_on(self.ladder, self.top);
        if !walk.is_solved() {
            return None;
        }
        if self.hard_steps == 0 {
            let flaws = walk.hard_steps.len().saturating_sub(MOST_IN_A_FIRST_LEVEL);
            return Some(LevelGrade {
                shortfall: 0,
                flaws,
            });
        }
        let steps = || walk.hard_steps.iter().map(|hard| &hard.step);
        let of_tier = |tier| steps().filter(|step| step.tier() == tier).count();
        // Ending the longest ship takes no thought, whatever its tier.
        let worthwhile = steps()
            .filter(|step| step.technique() != Technique::FullLength)
            .count();
        let top_lacking = match of_tier(self.top) {
            // A board that needs more counting is nearer to needing a what-if.
            0 => TOP_TIER_WORTH - of_tier(Tier::Counting).min(TOP_TIER_WORTH / 2),
            _ => 0,
        };
        // Twice the level's hard steps would make it as long as a higher one.
        let too_many = (worthwhile + 1).saturating_sub(2 * self.hard_steps);
        let tedium = too_many
            + steps().filter(|step| step.effort() > MOST_EFFORT).count()
            + of_tier(Tier::WhatIf).saturating_sub(MOST_WHAT_IFS);
        Some(LevelGrade {
            shortfall: self.hard_steps.saturating_sub(worthwhile) + top_lacking,
            flaws: tedium + variety_lacking(&walk) + 2 * pace_lacking(&walk) + drought(&walk),
        })
    }
}

/// No one technique should do more than two thirds of the work.
fn variety_lacking(walk: &Walk) -> usize {
    let mut techniques = Vec::from_iter(walk.hard_steps.iter().map(|hard| hard.step.technique()));
    techniques.sort();
    let most_used = techniques.chunk_by(|a, b| a == b).map(<[_]>::len).max();
    most_used
        .unwrap_or(0)
        .saturating_sub(2 * techniques.len() / 3)
}

/// The thinking must last: tier 1 should never find much more than half of the pieces in one go.
fn pace_lacking(walk: &Walk) -> usize {
    let hidden = walk.puzzle.hidden;
    let mut found = vec![0];
    found.extend(
        walk.hard_steps
            .iter()
            .map(|hard| hard.before.pieces.count()),
    );
    found.push(hidden);
    let longest_run = found.windows(2).map(|pair| pair[1] - pair[0]).max();
    longest_run.unwrap_or(0).saturating_sub(hidden / 2 + 1)
}

/// Finds should come along the way: no more than half of the hard steps, or four, between two.
fn drought(walk: &Walk) -> usize {
    let between_finds = walk
        .hard_steps
        .chunk_by(|a, b| a.before.pieces == b.before.pieces);
    let longest = between_finds.map(<[_]>::len).max().unwrap_or(0);
    longest.saturating_sub(walk.hard_steps.len().div_ceil(2).max(4))
}
