//! The ways in which marks can break a rule that the player can see.

use super::{Clue, Marks, Puzzle};
use crate::engine::logic::CellSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Conflict {
    /// These pieces touch.
    Touching(CellSet),
    TooMany(Clue),
    /// Too many of its cells are marked as empty.
    NoRoom(Clue),
    /// This hull is longer than any ship that is left.
    TooLong(CellSet),
    /// This hull is closed, and the fleet has no more ships of its length.
    NotInFleet(CellSet),
}

impl Conflict {
    /// The marks that are to blame.
    pub fn cells(&self, marks: Marks) -> CellSet {
        match *self {
            Self::TooMany(clue) => clue.cells.and(marks.pieces),
            Self::NoRoom(clue) => clue.cells.and(marks.empties),
            Self::Touching(cells) | Self::TooLong(cells) | Self::NotInFleet(cells) => cells,
        }
    }

    pub fn clue(&self) -> Option<Clue> {
        match *self {
            Self::TooMany(clue) | Self::NoRoom(clue) => Some(clue),
            Self::Touching(_) | Self::TooLong(_) | Self::NotInFleet(_) => None,
        }
    }

    pub fn is_about_the_fleet(&self) -> bool {
        matches!(self, Self::TooLong(_) | Self::NotInFleet(_))
    }
}

impl Puzzle {
    /// Every conflict, the plainest first.
    pub fn conflicts(&self, marks: Marks) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let touching = self.touched_by(marks.pieces).and(marks.pieces);
        if !touching.is_empty() {
            conflicts.push(Conflict::Touching(touching));
        }
        for clue in &self.clues {
            if clue.forces(marks).is_some() {
                continue;
            }
            if clue.cells.and(marks.pieces).count() > clue.count {
                conflicts.push(Conflict::TooMany(*clue));
            } else {
                conflicts.push(Conflict::NoRoom(*clue));
            }
        }
        // Pieces that touch at a corner are no ships, so they cannot be counted as any.
        if touching.is_empty() {
            conflicts.extend(self.fleet_conflicts(marks));
        }
        conflicts
    }

    pub(super) fn fleet_conflicts(&self, marks: Marks) -> Vec<Conflict> {
        let Some(fleet) = self.fleet() else {
            return Vec::new();
        };
        let mut hulls = fleet.hulls(marks);
        // Those with a given part are counted first, so that the blame falls on the player's own.
        hulls.sort_by_key(|hull| (!hull.is_closed(), !hull.cells.meets(self.given.pieces)));
        let (mut left, mut conflicts) = (fleet.lengths().to_vec(), Vec::new());
        for hull in hulls {
            let length = hull.cells.count();
            if !hull.is_closed() {
                if left.first().is_none_or(|&longest| length > longest) {
                    conflicts.push(Conflict::TooLong(hull.cells));
                }
            } else if let Some(place) = left.iter().position(|&own| own == length) {
                left.remove(place);
            } else {
                conflicts.push(Conflict::NotInFleet(hull.cells));
            }
        }
        conflicts
    }
}
