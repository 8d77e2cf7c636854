//! One step of a solution: its tier, its reason and its marks.

mod band;
mod chain;
mod strip;
mod whereabouts;

use super::{Cause, Clue, ClueName, Marks};
use crate::engine::logic::CellSet;

pub use band::{Band, Bound};
pub use chain::{Chain, DeadEnd};
pub use strip::Strip;
pub use whereabouts::{Whereabouts, join};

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
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumString,
)]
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
    #[strum(serialize = "placements")]
    Placements,
    #[strum(serialize = "full length")]
    FullLength,
    #[strum(serialize = "ships left")]
    ShipsLeft,
    #[strum(serialize = "counting")]
    Counting,
    #[strum(serialize = "bands")]
    Bands,
    #[strum(serialize = "two lines")]
    TwoLines,
    #[strum(serialize = "few places")]
    FewPlaces,
    #[strum(serialize = "what if")]
    WhatIf,
    #[strum(serialize = "cases")]
    Cases,
    #[strum(serialize = "search")]
    Search,
}

impl Technique {
    pub fn tier(self) -> Tier {
        use Technique::*;
        match self {
            OneClue | NoTouching => Tier::OneClue,
            Within | Overlap | Crowding | Placements | FullLength | ShipsLeft => Tier::TwoClues,
            Counting | Bands | TwoLines | FewPlaces => Tier::Counting,
            WhatIf | Cases => Tier::WhatIf,
            Search => Tier::Search,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Step {
    pub reason: Reason,
    /// The cells that it decides.
    pub marks: Marks,
}

/// In tiers 2 and 3, each clue here is cut down to its open cells and the pieces that it lacks. The
/// totals of a step about ships are whole.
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
    /// All the ways to fit this clue's pieces, so that none touch, agree.
    Placements(Clue),
    /// The shares are just what the band needs or, with a `last` area, leave one piece to that.
    Band {
        band: Band,
        last: Option<Clue>,
    },
    /// Each block holds one piece. That decides cells by itself, or else fills a clue.
    TwoLines {
        strip: Strip,
        filled: Option<Clue>,
    },
    /// No ship that is left is longer than this hull.
    LongestShip {
        hull: CellSet,
    },
    /// Every ship that could take in this hull makes the same marks. Here and below, `lines` are the
    /// totals that rule out some other place.
    ShipGrows {
        hull: CellSet,
        lines: Vec<Clue>,
    },
    NoShipFits {
        lines: Vec<Clue>,
    },
    FewPlaces(Whereabouts),
    /// The other suppositions fail in the same way as the one that is told.
    WhatIf {
        told: Box<Chain>,
        likewise: Vec<Chain>,
    },
    /// Some of the places fail, and the rest agree.
    Cases {
        whereabouts: Whereabouts,
        struck: Vec<Chain>,
    },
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
            Reason::Placements(_) => Technique::Placements,
            Reason::Band { .. } => Technique::Bands,
            Reason::TwoLines { .. } => Technique::TwoLines,
            Reason::FewPlaces(_) => Technique::FewPlaces,
            Reason::WhatIf { .. } => Technique::WhatIf,
            Reason::Cases { .. } => Technique::Cases,
            Reason::Search => Technique::Search,
        }
    }

    pub fn tier(&self) -> Tier {
        self.technique().tier()
    }

    /// The clues that it rests on, in the order of the argument. A search names none.
    pub fn clues_used(&self) -> Vec<Clue> {
        let own = match &self.reason {
            Reason::OneClue(Cause::Clue(clue)) | Reason::Placements(clue) => vec![*clue],
            Reason::Overlap { needy, limits } => [&needy[..], limits].concat(),
            Reason::Crowding { starved, filled } => [&[*starved], &filled[..]].concat(),
            Reason::Band { band, last } => [&band.clues()[..], last.as_slice()].concat(),
            Reason::TwoLines { strip, filled } => [&strip.lines[..], filled.as_slice()].concat(),
            Reason::ShipGrows { lines, .. } | Reason::NoShipFits { lines } => lines.clone(),
            Reason::FewPlaces(whereabouts) | Reason::Cases { whereabouts, .. } => {
                whereabouts.lines.clone()
            }
            Reason::OneClue(Cause::Touching(_))
            | Reason::LongestShip { .. }
            | Reason::WhatIf { .. }
            | Reason::Search => Vec::new(),
        };
        own.into_iter()
            .chain(self.chains().flat_map(Chain::clues_used))
            .collect()
    }

    /// The suppositions that it refutes.
    fn chains(&self) -> impl Iterator<Item = &Chain> {
        let (first, others) = match &self.reason {
            Reason::WhatIf { told, likewise } => (Some(&**told), &likewise[..]),
            Reason::Cases { struck, .. } => (None, &struck[..]),
            _ => (None, &[][..]),
        };
        first.into_iter().chain(others)
    }

    /// How many pages its argument takes. Cases have one for the places, and one for what is left.
    pub fn pages(&self) -> usize {
        match &self.reason {
            Reason::WhatIf { told, .. } => told.pages(),
            Reason::Cases { struck, .. } => 2 + struck.iter().map(Chain::pages).sum::<usize>(),
            _ => 1,
        }
    }

    /// The names of the clues that it rests on, each once.
    pub fn clues(&self) -> Vec<ClueName> {
        Clue::names(&self.clues_used())
    }

    pub fn rests_on_the_fleet(&self) -> bool {
        use Technique::{Cases, FewPlaces, FullLength, ShipsLeft};
        matches!(self.technique(), FullLength | ShipsLeft | FewPlaces | Cases)
            || self.chains().any(Chain::rests_on_the_fleet)
    }

    /// How many things a person must hold in mind at once, as the first ladder counts. Seeds depend on it.
    pub fn effort(&self) -> usize {
        match &self.reason {
            Reason::LongestShip { .. } => 0,
            Reason::Overlap { .. } => self.clues_used().len(),
            Reason::Crowding { filled, .. } => 2 + filled.len() / 2,
            Reason::ShipGrows { lines, .. } | Reason::NoShipFits { lines } => 2 + lines.len() / 2,
            Reason::FewPlaces(whereabouts) => 1 + whereabouts.places.len(),
            Reason::WhatIf { told, .. } => 1 + told.links.len(),
            // One clue, or a technique that the first ladder lacks.
            _ => 1,
        }
    }
}
