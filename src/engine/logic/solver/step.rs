//! One step of a solution: its tier, its reason and its marks.

use super::{Cause, Clue, ClueName, Conflict, Marks};
use crate::engine::board::{Cell, Content};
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

/// From a supposition to a conflict.
#[derive(Debug, Clone)]
pub struct Chain {
    pub cell: Cell,
    pub supposed: Content,
    /// Each cause, with the marks that it forces.
    pub links: Vec<(Cause, Marks)>,
    pub conflict: Conflict,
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
