//! A puzzle as its player sees it: the clues, and the rule about touching.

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

    pub fn remove(&mut self, name: ClueName) {
        self.clues.retain(|clue| clue.name != name);
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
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
}
