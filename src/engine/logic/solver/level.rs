//! The five levels of `survey`, and of the first rules of the other logic puzzles. Each goes by the
//! hardest tier that a puzzle needs. Seeds depend on all of it.

use super::design::{Aim, Fit};
use super::dullness::dullness;
use super::{Ladder, Tier, Walk};

#[derive(Debug, Clone, Copy)]
pub struct Level {
    /// The hardest tier that it may need. It must need that tier too.
    pub top: Tier,
    /// The fewest hard steps.
    pub hard_steps: usize,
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
        Self { top, hard_steps }
    }
}

impl Aim for Level {
    const CHANGES_PER_FLAW: usize = 150;

    fn fit(&self, mut walk: Walk, _: usize) -> Option<Fit> {
        walk.go_on(&Ladder::FIRST, self.top);
        if !walk.is_solved() {
            return None;
        }
        if self.hard_steps == 0 {
            let flaws = walk.hard_steps.len().saturating_sub(MOST_IN_A_FIRST_LEVEL);
            return Some(Fit {
                shortfall: 0,
                flaws,
            });
        }
        let steps = || walk.hard_steps.iter().map(|hard| &hard.step);
        let of_tier = |tier| steps().filter(|step| step.tier() == tier).count();
        let worthwhile = walk.worthwhile_steps();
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
        Some(Fit {
            shortfall: self.hard_steps.saturating_sub(worthwhile) + top_lacking,
            flaws: tedium + dullness(&walk),
        })
    }
}
