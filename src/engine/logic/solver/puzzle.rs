//! A puzzle as its player sees it: the clues and the rule about touching, what each of them forces,
//! and which of them some marks break.

use super::{Clue, ClueName, Fleet, Marks, ShipPart};
use crate::engine::board::{Cell, Content, Line, Size};
use crate::engine::logic::CellSet;

#[derive(Debug, Clone)]
pub struct Puzzle {
    pub size: Size,
    /// Every cell of the board.
    pub board: CellSet,
    /// How many cells hold a piece.
    pub hidden: usize,
    pub spacing: Spacing,
    /// In the order of their names, however they came to be known.
    pub(super) clues: Vec<Clue>,
    /// The marks that are there from the start.
    pub given: Marks,
}

/// How close together pieces may be.
#[derive(Debug, Clone)]
pub enum Spacing {
    Free,
    /// No two touch, even at a corner.
    Apart,
    /// They form straight ships, and no two ships touch, even at a corner.
    Ships(Fleet),
}

/// Tier 1: the one clue, or the one piece, from which some marks follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It has all its pieces, or it needs all its open cells.
    Clue(Clue),
    /// Nothing may touch the piece on this cell.
    Touching(Cell),
}

/// A way in which marks break a rule that the player can see.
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
    /// What is wrong with a clue that the marks break.
    pub(super) fn of_broken(clue: Clue, marks: Marks) -> Self {
        if clue.cells.and(marks.pieces).count() > clue.count {
            Self::TooMany(clue)
        } else {
            Self::NoRoom(clue)
        }
    }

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
    pub fn new(size: Size, hidden: usize, spacing: Spacing) -> Self {
        Self {
            size,
            board: CellSet::whole(size),
            hidden,
            spacing,
            clues: Vec::new(),
            given: Marks::NONE,
        }
    }

    pub fn add(&mut self, clue: Clue) {
        let place = self.clues.partition_point(|own| own.name <= clue.name);
        self.clues.insert(place, clue);
    }

    /// Shows a cell from the start: a part of a ship, or else water.
    pub fn give(&mut self, cell: Cell, part: Option<ShipPart>) {
        let content = part.map_or(Content::Empty, |_| Content::Piece);
        self.given = self.given.with(Marks::one(content, cell));
        for clue in part.map_or(Vec::new(), |part| Clue::of_part(self.size, cell, part)) {
            self.add(clue);
        }
    }

    /// Shows that a cell holds a piece, and nothing of its shape.
    pub fn give_piece(&mut self, cell: Cell) {
        self.given = self.given.with(Marks::one(Content::Piece, cell));
    }

    pub fn remove(&mut self, name: ClueName) {
        self.clues.retain(|clue| clue.name != name);
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The area or the line that this is the rest of.
    pub fn whole(&self, rest: &Clue) -> Clue {
        *self
            .clues
            .iter()
            .find(|clue| clue.name == rest.name)
            .unwrap_or(rest)
    }

    pub fn total(&self, line: Line) -> Option<&Clue> {
        self.clues
            .iter()
            .find(|clue| clue.name == ClueName::Line(line))
    }

    /// The shape of a part of a ship that is given.
    pub fn part_at(&self, cell: Cell) -> Option<ShipPart> {
        self.clues.iter().find_map(|clue| match clue.name {
            ClueName::Part(own, part) if own == cell => Some(part),
            _ => None,
        })
    }

    pub fn fleet(&self) -> Option<&Fleet> {
        match &self.spacing {
            Spacing::Ships(fleet) => Some(fleet),
            Spacing::Free | Spacing::Apart => None,
        }
    }

    /// Whether no two pieces may touch at all.
    pub fn is_apart(&self) -> bool {
        matches!(self.spacing, Spacing::Apart)
    }

    pub fn open(&self, marks: Marks) -> CellSet {
        self.board.without(marks.cells())
    }

    /// The cells that these pieces rule out by touching them.
    pub fn touched_by(&self, pieces: CellSet) -> CellSet {
        match self.spacing {
            Spacing::Free => CellSet::NONE,
            Spacing::Apart => pieces.around().and(self.board),
            Spacing::Ships(_) => pieces.corners().and(self.board),
        }
    }

    /// What is left of each clue that still has an open cell.
    pub(super) fn live_clues(&self, marks: Marks) -> Vec<Clue> {
        let decided = marks.cells();
        let mut live = Vec::with_capacity(self.clues.len());
        for clue in &self.clues {
            if !decided.covers(clue.cells) {
                live.push(clue.rest(marks));
            }
        }
        live
    }

    /// The open cells that a cause decides. A clue that the marks break decides none.
    pub fn effect_of(&self, cause: &Cause, marks: Marks) -> Marks {
        match *cause {
            Cause::Clue(ref clue) => clue.forces(marks).unwrap_or(Marks::NONE),
            Cause::Touching(cell) => {
                let touched = self.touched_by(CellSet::only(cell).and(marks.pieces));
                Marks::all(Content::Empty, touched.without(marks.cells()))
            }
        }
    }

    /// Every cause that decides some cell.
    pub(super) fn causes(&self, marks: Marks) -> Vec<Cause> {
        let mut causes = Vec::new();
        let untidy = self.touched_by(self.open(marks)).and(marks.pieces);
        causes.extend(untidy.cells().into_iter().map(Cause::Touching));
        for clue in &self.clues {
            if clue.forces(marks).is_some_and(|forced| !forced.is_empty()) {
                causes.push(Cause::Clue(*clue));
            }
        }
        causes
    }

    /// How many cells some new marks decide, with all that tier 1 makes of them. Marks that
    /// break a clue lead nowhere, so they decide none.
    pub fn opened_by(&self, new: Marks, marks: Marks) -> usize {
        let settled = self.settle(marks.with(new));
        settled.map_or(0, |settled| settled.cells().without(marks.cells()).count())
    }

    /// Follows tier 1 as far as it goes. `None` if a clue breaks or two pieces touch.
    pub fn settle(&self, marks: Marks) -> Option<Marks> {
        self.settle_since(None, marks)
    }

    /// The same, but quicker if the cells are known that were decided when it was last settled.
    pub(super) fn settle_since(
        &self,
        mut seen: Option<CellSet>,
        mut marks: Marks,
    ) -> Option<Marks> {
        loop {
            let touched = self.touched_by(marks.pieces);
            if touched.meets(marks.pieces) {
                return None;
            }
            marks.empties = marks.empties.or(touched);
            let before = marks.cells();
            for clue in &self.clues {
                if seen.is_none_or(|seen| clue.cells.meets(marks.cells().without(seen))) {
                    marks = marks.with(clue.forces(marks)?);
                }
            }
            if marks.cells() == before {
                return Some(marks);
            }
            seen = Some(before);
        }
    }

    /// Every conflict, the plainest first.
    pub fn conflicts(&self, marks: Marks) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        let touching = self.touched_by(marks.pieces).and(marks.pieces);
        if !touching.is_empty() {
            conflicts.push(Conflict::Touching(touching));
        }
        for clue in &self.clues {
            if clue.forces(marks).is_none() {
                conflicts.push(Conflict::of_broken(*clue, marks));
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
