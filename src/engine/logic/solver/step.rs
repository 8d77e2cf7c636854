//! One step of a solution, and the choice of the easiest.

use std::cmp::Reverse;

use super::fleet_steps::ShipsLeft;
use super::{Cause, Chain, Clue, ClueName, Marks, Puzzle, crowding, overlap, what_if};
use crate::engine::logic::CellSet;

/// How hard a step is to find. JSON gives the number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    OneClue = 1,
    TwoClues,
    Counting,
    WhatIf,
    Search,
}

impl Tier {
    /// Those above the first that a person can use.
    pub const HARD: [Self; 3] = [Self::TwoClues, Self::Counting, Self::WhatIf];
}

/// The kinds of argument, as hints and the help name them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
pub enum Technique {
    #[strum(serialize = "one clue")]
    OneClue,
    #[strum(serialize = "no touching")]
    NoTouching,
    /// One clue lies within another.
    #[strum(serialize = "within")]
    Within,
    #[strum(serialize = "overlap")]
    Overlap,
    #[strum(serialize = "crowding")]
    Crowding,
    #[strum(serialize = "full length")]
    FullLength,
    #[strum(serialize = "ships left")]
    ShipsLeft,
    #[strum(serialize = "counting")]
    Counting,
    #[strum(serialize = "few places")]
    FewPlaces,
    #[strum(serialize = "what if")]
    WhatIf,
    #[strum(serialize = "search")]
    Search,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub reason: Reason,
    /// The cells that it decides.
    pub marks: Marks,
}

/// From tier 2 to tier 3, each clue here is cut down to its open cells and the pieces that it lacks.
#[derive(Debug, Clone)]
pub enum Reason {
    OneClue(Cause),
    /// The `needy` must take from shared cells all that the `limits` allow.
    Overlap {
        needy: Vec<Clue>,
        limits: Vec<Clue>,
    },
    /// A piece would starve a clue, by what it touches and by the clues that it would fill.
    Crowding {
        starved: Clue,
        filled: Vec<Clue>,
    },
    /// No ship that is left is longer than this hull.
    LongestShip {
        hull: CellSet,
    },
    /// Every ship that could take in this hull goes on the same way. Here and below, `lines` are the
    /// totals that are too small for some other place.
    ShipGrows {
        hull: CellSet,
        lines: Vec<Clue>,
    },
    NoShipFits {
        lines: Vec<Clue>,
    },
    /// So many ships of one length have only these places.
    FewPlaces {
        ships: usize,
        places: Vec<CellSet>,
        lines: Vec<Clue>,
    },
    WhatIf(Chain),
    /// Only trying everything shows it.
    Search,
}

impl Step {
    pub fn new(reason: Reason, marks: Marks) -> Self {
        Self { reason, marks }
    }

    pub fn technique(&self) -> Technique {
        match &self.reason {
            Reason::OneClue(Cause::Clue(_)) => Technique::OneClue,
            Reason::OneClue(Cause::Touching(_)) => Technique::NoTouching,
            Reason::Overlap { needy, limits } if needy.len() + limits.len() > 2 => {
                Technique::Counting
            }
            Reason::Overlap { .. } if self.marks.pieces.is_empty() => Technique::Within,
            Reason::Overlap { .. } => Technique::Overlap,
            Reason::Crowding { .. } => Technique::Crowding,
            Reason::LongestShip { .. } => Technique::FullLength,
            Reason::ShipGrows { .. } | Reason::NoShipFits { .. } => Technique::ShipsLeft,
            Reason::FewPlaces { .. } => Technique::FewPlaces,
            Reason::WhatIf(_) => Technique::WhatIf,
            Reason::Search => Technique::Search,
        }
    }

    pub fn tier(&self) -> Tier {
        use Technique::*;
        match self.technique() {
            OneClue | NoTouching => Tier::OneClue,
            Within | Overlap | Crowding | FullLength | ShipsLeft => Tier::TwoClues,
            Counting | FewPlaces => Tier::Counting,
            WhatIf => Tier::WhatIf,
            Search => Tier::Search,
        }
    }

    /// The clues that it rests on, in the order of the argument. A search names none.
    pub fn clues_used(&self) -> Vec<Clue> {
        let clue_of = |cause: &Cause| match cause {
            Cause::Clue(clue) => Some(*clue),
            Cause::Touching(_) => None,
        };
        match &self.reason {
            Reason::OneClue(cause) => clue_of(cause).into_iter().collect(),
            Reason::Overlap { needy, limits } => [&needy[..], limits].concat(),
            Reason::Crowding { starved, filled } => [&[*starved], &filled[..]].concat(),
            Reason::ShipGrows { lines, .. }
            | Reason::NoShipFits { lines }
            | Reason::FewPlaces { lines, .. } => lines.clone(),
            Reason::WhatIf(chain) => {
                let linked = chain.links.iter().filter_map(|(cause, _)| clue_of(cause));
                linked.chain(chain.conflict.clue()).collect()
            }
            Reason::LongestShip { .. } | Reason::Search => Vec::new(),
        }
    }

    /// The names of those clues, each once.
    pub fn clues(&self) -> Vec<ClueName> {
        let mut names = Vec::new();
        for clue in self.clues_used() {
            if !names.contains(&clue.name) {
                names.push(clue.name);
            }
        }
        names
    }

    pub fn rests_on_the_fleet(&self) -> bool {
        use Technique::{FewPlaces, FullLength, ShipsLeft};
        match &self.reason {
            Reason::WhatIf(chain) => chain.conflict.is_about_the_fleet(),
            _ => matches!(self.technique(), FullLength | ShipsLeft | FewPlaces),
        }
    }

    /// How many things a person must hold in mind at once.
    pub fn effort(&self) -> usize {
        match &self.reason {
            Reason::OneClue(_) | Reason::Search => 1,
            Reason::LongestShip { .. } => 0,
            Reason::Overlap { needy, limits } => needy.len() + limits.len(),
            Reason::Crowding { filled, .. } => 2 + filled.len() / 2,
            Reason::ShipGrows { lines, .. } | Reason::NoShipFits { lines } => 2 + lines.len() / 2,
            Reason::FewPlaces { places, .. } => 1 + places.len(),
            Reason::WhatIf(chain) => 1 + chain.links.len(),
        }
    }
}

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
