//! The argument that a supposition is wrong.

use super::{Band, Reason, Step, Strip, Whereabouts};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Clue, Conflict, Marks};

#[derive(Debug, Clone)]
pub struct Chain {
    /// One mark, or a whole ship with the water round it.
    pub supposed: Marks,
    /// Each is a step in the position that the ones before it lead to.
    pub links: Vec<Step>,
    pub end: DeadEnd,
}

/// Why a position has no solution.
#[derive(Debug, Clone)]
pub enum DeadEnd {
    Broken(Conflict),
    /// It lacks two pieces, and its open cells all touch.
    Cramped(Clue),
    /// Two lines have fewer blocks than they need.
    Strip(Box<Strip>),
    /// Some lines can get too few pieces, or must take too many.
    Band(Band),
    /// The ships of one length do not all fit.
    NoPlace(Whereabouts),
    /// No ship can take in this hull. `lines` are the totals that rule out some that otherwise could.
    NoShip {
        hull: CellSet,
        lines: Vec<Clue>,
    },
}

impl Step {
    /// Whether it only crosses out what some pieces rule out. A person does that without a thought,
    /// so a chain tells it in passing.
    pub fn is_tidying(&self) -> bool {
        match self.reason {
            Reason::OneClue(Cause::Touching(_)) => true,
            Reason::OneClue(Cause::Clue(clue)) => {
                self.marks.pieces.is_empty() && !clue.name.is_part()
            }
            _ => false,
        }
    }
}

impl Chain {
    /// One for each link that takes some thought, and one for the end.
    pub fn pages(&self) -> usize {
        1 + self.links.iter().filter(|link| !link.is_tidying()).count()
    }

    pub fn clues_used(&self) -> Vec<Clue> {
        let linked = self.links.iter().flat_map(Step::clues_used);
        linked.chain(self.end.clues_used()).collect()
    }

    pub fn rests_on_the_fleet(&self) -> bool {
        self.end.is_about_the_fleet() || self.links.iter().any(Step::rests_on_the_fleet)
    }
}

impl DeadEnd {
    pub fn is_about_the_fleet(&self) -> bool {
        match self {
            Self::Broken(conflict) => conflict.is_about_the_fleet(),
            Self::NoPlace(_) | Self::NoShip { .. } => true,
            Self::Cramped(_) | Self::Strip(_) | Self::Band(_) => false,
        }
    }

    pub fn clues_used(&self) -> Vec<Clue> {
        match self {
            Self::Broken(conflict) => conflict.clue().into_iter().collect(),
            Self::Cramped(clue) => vec![*clue],
            Self::Strip(strip) => strip.lines.into(),
            Self::Band(band) => band.clues(),
            Self::NoPlace(Whereabouts { lines, .. }) | Self::NoShip { lines, .. } => lines.clone(),
        }
    }
}
