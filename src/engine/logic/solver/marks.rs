//! What has been decided about the cells of a puzzle.

use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;

/// A cell that is in neither set is open.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Marks {
    pub pieces: CellSet,
    pub empties: CellSet,
}

impl Marks {
    pub const NONE: Self = Self::new(CellSet::NONE, CellSet::NONE);

    #[inline(always)]
    pub const fn new(pieces: CellSet, empties: CellSet) -> Self {
        Self { pieces, empties }
    }

    /// The same mark on each of some cells.
    pub fn all(content: Content, cells: CellSet) -> Self {
        match content {
            Content::Piece => Self::new(cells, CellSet::NONE),
            Content::Empty => Self::new(CellSet::NONE, cells),
        }
    }

    pub fn one(content: Content, cell: Cell) -> Self {
        Self::all(content, CellSet::only(cell))
    }

    pub fn union(all: impl IntoIterator<Item = Self>) -> Self {
        all.into_iter().fold(Self::NONE, Self::with)
    }

    /// The true marks of some cells, given where all the pieces are.
    pub fn truth(pieces: CellSet, cells: CellSet) -> Self {
        Self::new(cells.and(pieces), cells.without(pieces))
    }

    pub fn at(self, cell: Cell) -> Option<Content> {
        if self.pieces.contains(cell) {
            Some(Content::Piece)
        } else {
            self.empties.contains(cell).then_some(Content::Empty)
        }
    }

    /// Each mark by itself, the pieces first.
    pub fn singles(self) -> impl Iterator<Item = Self> {
        let pieces = self
            .pieces
            .singles()
            .map(|cell| Self::all(Content::Piece, cell));
        pieces.chain(
            self.empties
                .singles()
                .map(|cell| Self::all(Content::Empty, cell)),
        )
    }

    /// Each marked cell with its mark, the pieces first.
    pub fn each(self) -> Vec<(Content, Cell)> {
        let mut each = Vec::new();
        for (content, cells) in [
            (Content::Piece, self.pieces),
            (Content::Empty, self.empties),
        ] {
            each.extend(cells.cells().into_iter().map(|cell| (content, cell)));
        }
        each
    }

    #[inline(always)]
    pub fn cells(self) -> CellSet {
        self.pieces.or(self.empties)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.cells().is_empty()
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self::new(self.pieces.or(other.pieces), self.empties.or(other.empties))
    }

    /// The marks that are in both.
    #[inline(always)]
    pub fn shared_with(self, other: Self) -> Self {
        Self::new(
            self.pieces.and(other.pieces),
            self.empties.and(other.empties),
        )
    }

    /// The other mark on each of these cells.
    pub fn opposite(self) -> Self {
        Self::new(self.empties, self.pieces)
    }

    pub fn pieces_or_else_empties(self) -> Self {
        if self.pieces.is_empty() {
            self
        } else {
            Self::all(Content::Piece, self.pieces)
        }
    }

    pub fn within(self, cells: CellSet) -> Self {
        Self::new(self.pieces.and(cells), self.empties.and(cells))
    }

    pub fn without(self, cells: CellSet) -> Self {
        Self::new(self.pieces.without(cells), self.empties.without(cells))
    }

    /// The cells that are not marked alike in both.
    pub fn differences(self, other: Self) -> CellSet {
        let alike = self.shared_with(other).cells();
        self.cells().or(other.cells()).without(alike)
    }

    /// The cells whose marks are wrong, given where all the pieces are.
    pub fn wrong(self, pieces: CellSet) -> CellSet {
        self.pieces.without(pieces).or(self.empties.and(pieces))
    }
}
