//! A rung of a ladder: one technique, and how far it may go.

use super::ships_left::{Scrutiny, ShipsLeft};
use super::supposing::{Follower, cases, short, what_if};
use super::{Marks, Reach, Step, Tier, bands, crowding, overlap, placements, two_lines};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rung {
    /// One clue against another.
    TwoClues,
    Crowding,
    Placements,
    /// The next cell of a ship, and cells that no ship can reach.
    ShipsLeft,
    /// All that the ships through a hull have in common.
    WholeShips,
    SeveralAgainstOne,
    SeveralAgainstSeveral {
        most_areas: usize,
    },
    Bands,
    TwoLines,
    FewPlaces {
        most_places: usize,
    },
    FewStretches {
        most_stretches: usize,
    },
    ShortWhatIf,
    WhatIf(Reach),
    Cases(Reach),
}

impl Rung {
    pub fn tier(self) -> Tier {
        use Rung::*;
        match self {
            TwoClues | Crowding | Placements | ShipsLeft | WholeShips => Tier::TwoClues,
            SeveralAgainstOne | SeveralAgainstSeveral { .. } | Bands | TwoLines => Tier::Counting,
            FewPlaces { .. } | FewStretches { .. } => Tier::Counting,
            ShortWhatIf | WhatIf(_) | Cases(_) => Tier::WhatIf,
        }
    }

    /// The follower's marks must be right, and settled by tier 1.
    pub(super) fn steps(self, follower: &Follower) -> Vec<Step> {
        self.steps_for(follower, &|_| true)
    }

    /// The steps whose marks are wanted. Saying so spares the suppositions that would be of no use.
    pub(super) fn steps_for(
        self,
        follower: &Follower,
        is_wanted: &dyn Fn(Marks) -> bool,
    ) -> Vec<Step> {
        let (puzzle, marks, open) = (follower.puzzle, follower.marks, follower.open());
        let clues = &follower.live_clues;
        let counts = &clues[clues.partition_point(|clue| clue.name.is_part())..];
        let of_ships = |steps: &dyn Fn(&ShipsLeft) -> Vec<Step>| {
            follower.ships.as_ref().map_or(Vec::new(), steps)
        };
        let mut steps = match self {
            Self::TwoClues => overlap::pairs(counts),
            Self::Crowding => crowding::steps(puzzle, marks, clues),
            Self::Placements | Self::Bands | Self::TwoLines if !puzzle.is_apart() => Vec::new(),
            Self::Placements => placements::steps(clues, open),
            Self::Bands => bands::steps(clues, open),
            Self::TwoLines => two_lines::steps(clues, open),
            Self::SeveralAgainstOne => overlap::several_against_one(counts),
            Self::SeveralAgainstSeveral { most_areas } => {
                overlap::several_against_several(counts, most_areas)
            }
            Self::ShipsLeft => of_ships(&|ships| ships.simple_steps()),
            Self::WholeShips => of_ships(&|ships| {
                ships
                    .open_hulls()
                    .filter_map(|hull| ships.through(hull).ok()?)
                    .collect()
            }),
            Self::FewPlaces { most_places } => {
                of_ships(&|ships| ships.by_counting_places(most_places))
            }
            Self::FewStretches { most_stretches } => of_ships(&|ships| {
                let step = |(length, _)| ships.by_stretches(length, most_stretches).ok()?;
                ships.counts().filter_map(step).collect()
            }),
            Self::ShortWhatIf => short::steps(puzzle, marks),
            // Without ships, this would only repeat the rung below it.
            Self::WhatIf(reach)
                if reach.scrutiny == Scrutiny::Beside && puzzle.fleet().is_none() =>
            {
                Vec::new()
            }
            Self::WhatIf(reach) => what_if::steps(
                &Follower::new(puzzle, marks, reach.scrutiny),
                reach,
                is_wanted,
            ),
            Self::Cases(reach) => {
                cases::steps(&Follower::new(puzzle, marks, reach.scrutiny), reach)
            }
        };
        steps.retain(|step| is_wanted(step.marks));
        steps
    }
}
