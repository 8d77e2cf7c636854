//! A ladder: the techniques that a solver may use, with their limits, and how it chooses a step.

use std::cmp::Reverse;

use super::supposing::{Follower, short};
use super::{Marks, Puzzle, Reach, Rung, Scrutiny, Step, Tier, plainness};
use crate::engine::logic::CellSet;

/// The techniques above tier 1. The marks that a ladder is given must be right, and tier 1 must have
/// nothing left to add to them.
#[derive(Debug)]
pub struct Ladder {
    pub rungs: &'static [Rung],
    pub choice: Choice,
}

#[derive(Debug, Clone, Copy)]
pub enum Choice {
    /// The step that takes the least effort, in the lowest tier that has one.
    LowestTier,
    /// The one that a person would see first, whatever its tier.
    Plainest,
}

impl Ladder {
    /// Grades the seeds of rules version 1, so what its rungs find must never change.
    pub const FIRST: Self = Self {
        rungs: &[
            Rung::TwoClues,
            Rung::Crowding,
            Rung::ShipsLeft,
            Rung::SeveralAgainstOne,
            Rung::SeveralAgainstSeveral { most_areas: 3 },
            Rung::FewPlaces { most_places: 4 },
            Rung::ShortWhatIf,
        ],
        choice: Choice::LowestTier,
    };

    /// Grades the seeds that are dealt to a [`super::Brief`], so neither what its rungs find nor how
    /// it chooses may change. It never supposes.
    pub const SECOND: Self = Self {
        rungs: &[
            Rung::TwoClues,
            Rung::Crowding,
            Rung::Placements,
            Rung::ShipsLeft,
            Rung::WholeShips,
            Rung::SeveralAgainstOne,
            Rung::SeveralAgainstSeveral {
                most_areas: CellSet::LARGEST_SIDE,
            },
            Rung::Bands,
            Rung::TwoLines,
            Rung::FewStretches { most_stretches: 6 },
        ],
        choice: Choice::Plainest,
    };

    /// For hints and reviews. No seed depends on it.
    pub const BEST: Self = Self {
        rungs: &[
            Rung::TwoClues,
            Rung::Crowding,
            Rung::Placements,
            Rung::ShipsLeft,
            Rung::WholeShips,
            Rung::SeveralAgainstOne,
            Rung::SeveralAgainstSeveral {
                most_areas: CellSet::LARGEST_SIDE,
            },
            Rung::Bands,
            Rung::TwoLines,
            Rung::FewStretches { most_stretches: 6 },
            Rung::Cases(Reach::new(0, 6)),
            Rung::WhatIf(Reach::new(0, 1)),
            Rung::Cases(Reach::new(2, 8)),
            Rung::WhatIf(Reach::new(2, 5)),
            Rung::Cases(Reach::new(6, 14)),
            Rung::WhatIf(Reach::new(6, 8)),
            Rung::WhatIf(Reach::new(10, 11)),
            Rung::WhatIf(Reach {
                scrutiny: Scrutiny::Beside,
                ..Reach::new(11, 11)
            }),
            // With this, it can finish whatever the first ladder can.
            Rung::ShortWhatIf,
        ],
        choice: Choice::Plainest,
    };

    fn rungs_of(&self, tier: Tier) -> impl Iterator<Item = Rung> {
        self.rungs
            .iter()
            .copied()
            .filter(move |rung| rung.tier() == tier)
    }

    pub fn steps_of(&self, tier: Tier, puzzle: &Puzzle, marks: Marks) -> Vec<Step> {
        let follower = Follower::new(puzzle, marks, Scrutiny::OwnLine);
        let rungs = self.rungs_of(tier);
        rungs.flat_map(|rung| rung.steps(&follower)).collect()
    }

    /// All that the steps of one tier decide between them, without their reasons.
    pub(super) fn all_of(&self, tier: Tier, puzzle: &Puzzle, marks: Marks) -> Marks {
        let follower = Follower::new(puzzle, marks, Scrutiny::OwnLine);
        let decided_by = |rung| match rung {
            Rung::ShortWhatIf => short::all_refuted(puzzle, marks),
            _ => Marks::union(rung.steps(&follower).iter().map(|step| step.marks)),
        };
        Marks::union(self.rungs_of(tier).map(decided_by))
    }

    /// The step to take, of the tiers up to `top`.
    pub fn next_step(&self, top: Tier, puzzle: &Puzzle, marks: Marks) -> Option<Step> {
        match self.choice {
            Choice::LowestTier => self.step_of_the_lowest_tier(top, puzzle, marks),
            Choice::Plainest => self.plainest_step(top, puzzle, marks, &|_| true),
        }
    }

    /// The plainest of the steps whose marks are wanted.
    pub fn plainest_step(
        &self,
        top: Tier,
        puzzle: &Puzzle,
        marks: Marks,
        is_wanted: &dyn Fn(Marks) -> bool,
    ) -> Option<Step> {
        let follower = Follower::new(puzzle, marks, Scrutiny::OwnLine);
        let (mut steps, mut bar) = (Vec::new(), usize::MAX);
        for rung in self.rungs.iter().filter(|rung| rung.tier() <= top) {
            if rung.least_weight() < bar {
                for step in rung.steps_for(&follower, is_wanted) {
                    bar = bar.min(plainness::bar_set_by(&follower, &step));
                    steps.push(step);
                }
            }
        }
        plainness::plainest(&follower, steps)
    }

    fn step_of_the_lowest_tier(&self, top: Tier, puzzle: &Puzzle, marks: Marks) -> Option<Step> {
        let mut tiers = Tier::HARD.into_iter().filter(|&tier| tier <= top);
        tiers.find_map(|tier| match tier {
            Tier::WhatIf => short::best(puzzle, marks, |later| {
                !self.all_of(Tier::TwoClues, puzzle, later).is_empty()
            }),
            _ => self
                .steps_of(tier, puzzle, marks)
                .into_iter()
                .min_by_key(|step| rank(puzzle, step, marks)),
        })
    }
}

/// Lower is better. A step that leads somewhere is worth a little more effort.
fn rank(puzzle: &Puzzle, step: &Step, marks: Marks) -> (usize, Reverse<usize>) {
    const DEAD_END: usize = 2;
    let opened = puzzle.opened_by(step.marks, marks);
    let penalty = if opened > step.marks.cells().count() {
        0
    } else {
        DEAD_END
    };
    (step.effort() + penalty, Reverse(opened))
}
