//! Which techniques make up each tier, and the choice of the easiest step.

use std::cmp::Reverse;

use super::fleet_steps::ShipsLeft;
use super::{Marks, Puzzle, Reason, Step, Tier, crowding, overlap, what_if};

impl Puzzle {
    /// Every step of one tier. The marks must be right, and above tier 1 they must be settled.
    pub fn steps_of(&self, tier: Tier, marks: Marks) -> Vec<Step> {
        match tier {
            Tier::OneClue => self.one_clue_steps(marks),
            Tier::TwoClues | Tier::Counting => self.comparing_steps(tier, marks),
            Tier::WhatIf => what_if::steps(self, marks),
            Tier::Search => Vec::new(),
        }
    }

    /// All that the steps of one tier decide between them, without their reasons.
    pub(super) fn all_of(&self, tier: Tier, marks: Marks) -> Marks {
        if tier == Tier::WhatIf {
            return what_if::all_refuted(self, marks);
        }
        let steps = self.steps_of(tier, marks).into_iter();
        steps.fold(Marks::NONE, |all, step| all.with(step.marks))
    }

    fn one_clue_steps(&self, marks: Marks) -> Vec<Step> {
        let step = |cause| Step::new(Reason::OneClue(cause), self.effect_of(&cause, marks));
        self.causes(marks).into_iter().map(step).collect()
    }

    fn comparing_steps(&self, tier: Tier, marks: Marks) -> Vec<Step> {
        let clues = self.live_clues(marks);
        let counts = &clues[clues.partition_point(|clue| clue.name.is_part())..];
        let ships = self
            .fleet()
            .map(|fleet| ShipsLeft::new(self, fleet, marks, &clues));
        let mut steps;
        if tier == Tier::TwoClues {
            steps = overlap::pairs(counts);
            steps.extend(crowding::steps(self, marks, &clues));
            steps.extend(ships.iter().flat_map(ShipsLeft::simple_steps));
        } else {
            steps = overlap::several_against_one(counts);
            steps.extend(overlap::several_against_several(counts));
            steps.extend(ships.iter().flat_map(ShipsLeft::few_places_steps));
        }
        steps
    }

    /// The easiest step above tier 1 and up to `top`, in a position where tier 1 has nothing left.
    pub fn hard_step(&self, marks: Marks, top: Tier) -> Option<Step> {
        let mut tiers = Tier::HARD.into_iter().filter(|&tier| tier <= top);
        tiers.find_map(|tier| match tier {
            Tier::WhatIf => what_if::best(self, marks),
            _ => self
                .steps_of(tier, marks)
                .into_iter()
                .min_by_key(|step| self.rank(step, marks)),
        })
    }

    /// Lower is better. A step that leads somewhere is worth a little more effort.
    fn rank(&self, step: &Step, marks: Marks) -> (usize, Reverse<usize>) {
        const DEAD_END: usize = 2;
        let opened = self.opened_by(step.marks, marks);
        let penalty = if opened > step.marks.cells().count() {
            0
        } else {
            DEAD_END
        };
        (step.effort() + penalty, Reverse(opened))
    }

    /// How many cells some new marks decide, with all that tier 1 makes of them. Marks that
    /// break a clue lead nowhere, so they decide none.
    pub fn opened_by(&self, new: Marks, marks: Marks) -> usize {
        let settled = self.settle(marks.with(new));
        settled.map_or(0, |settled| settled.cells().without(marks.cells()).count())
    }
}
