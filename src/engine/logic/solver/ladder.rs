//! A ladder: the techniques that a solver may use, with their limits, and how it chooses a step.

use std::cmp::Reverse;

use super::fleet_steps::ShipsLeft;
use super::{Marks, Puzzle, Step, Tier, crowding, overlap, what_if};

/// Tier 1 is below every ladder. Each rung takes marks that are right, and settled by tier 1.
#[derive(Debug)]
pub struct Ladder {
    pub rungs: &'static [Rung],
}

/// A technique, and how far it may go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rung {
    TwoClues,
    Crowding,
    ShipsLeft,
    SeveralAgainstOne,
    SeveralAgainstSeveral,
    FewPlaces { most_places: usize },
    ShortWhatIf,
}

impl Rung {
    pub fn tier(self) -> Tier {
        match self {
            Self::TwoClues | Self::Crowding | Self::ShipsLeft => Tier::TwoClues,
            Self::SeveralAgainstOne | Self::SeveralAgainstSeveral | Self::FewPlaces { .. } => {
                Tier::Counting
            }
            Self::ShortWhatIf => Tier::WhatIf,
        }
    }

    pub fn steps(self, puzzle: &Puzzle, marks: Marks) -> Vec<Step> {
        let clues = puzzle.live_clues(marks);
        let counts = &clues[clues.partition_point(|clue| clue.name.is_part())..];
        let of_the_fleet = |steps: &dyn Fn(ShipsLeft) -> Vec<Step>| {
            let ships = puzzle
                .fleet()
                .map(|fleet| ShipsLeft::new(puzzle, fleet, marks, &clues));
            ships.map_or(Vec::new(), steps)
        };
        match self {
            Self::TwoClues => overlap::pairs(counts),
            Self::Crowding => crowding::steps(puzzle, marks, &clues),
            Self::ShipsLeft => of_the_fleet(&|ships| ships.simple_steps()),
            Self::SeveralAgainstOne => overlap::several_against_one(counts),
            Self::SeveralAgainstSeveral => overlap::several_against_several(counts),
            Self::FewPlaces { most_places } => {
                of_the_fleet(&|ships| ships.few_places_steps(most_places))
            }
            Self::ShortWhatIf => what_if::steps(puzzle, marks),
        }
    }
}

impl Ladder {
    /// Grades the seeds of rules version 1, so what its rungs find must never change.
    pub const FIRST: Self = Self {
        rungs: &[
            Rung::TwoClues,
            Rung::Crowding,
            Rung::ShipsLeft,
            Rung::SeveralAgainstOne,
            Rung::SeveralAgainstSeveral,
            Rung::FewPlaces { most_places: 4 },
            Rung::ShortWhatIf,
        ],
    };

    fn rungs_of(&self, tier: Tier) -> impl Iterator<Item = Rung> {
        self.rungs
            .iter()
            .copied()
            .filter(move |rung| rung.tier() == tier)
    }

    pub fn steps_of(&self, tier: Tier, puzzle: &Puzzle, marks: Marks) -> Vec<Step> {
        let rungs = self.rungs_of(tier);
        rungs.flat_map(|rung| rung.steps(puzzle, marks)).collect()
    }

    /// All that the steps of one tier decide between them, without their reasons.
    pub(super) fn all_of(&self, tier: Tier, puzzle: &Puzzle, marks: Marks) -> Marks {
        let decided_by = |rung| match rung {
            Rung::ShortWhatIf => what_if::all_refuted(puzzle, marks),
            _ => Marks::union(rung.steps(puzzle, marks).iter().map(|step| step.marks)),
        };
        Marks::union(self.rungs_of(tier).map(decided_by))
    }

    /// The easiest step of the lowest tier that has one, up to `top`.
    pub fn next_step(&self, top: Tier, puzzle: &Puzzle, marks: Marks) -> Option<Step> {
        let mut tiers = Tier::HARD.into_iter().filter(|&tier| tier <= top);
        tiers.find_map(|tier| match tier {
            Tier::WhatIf => what_if::best(self, puzzle, marks),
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
