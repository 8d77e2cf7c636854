//! A clue: exactly so many of these cells hold a piece.

use super::Marks;
use crate::engine::board::{Cell, Direction, Line, Size};
use crate::engine::logic::CellSet;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    pub name: ClueName,
    pub cells: CellSet,
    pub count: usize,
}

/// What the player sees of a clue. The solver takes clues in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClueName {
    /// A part of a ship, given with its shape. It takes several clues to say what one means.
    Part(Cell, ShipPart),
    /// A number on a cell, which counts the cells around it.
    Number(Cell, usize),
    /// A region of the board, by its letter.
    Area(char),
    Line(Line),
    /// The pieces on the whole board.
    Total,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ShipPart {
    /// A ship of one cell.
    Whole,
    /// The end that points this way.
    End(Direction),
    Middle,
}

/// The kinds of clue of which each cell is in just one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Areas,
    Rows,
    Cols,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Areas, Self::Rows, Self::Cols];

    pub fn among(self, clues: &[Clue]) -> Vec<Clue> {
        let own = clues.iter().filter(|clue| clue.name.family() == Some(self));
        own.copied().collect()
    }
}

impl ClueName {
    pub fn family(self) -> Option<Family> {
        match self {
            Self::Area(_) => Some(Family::Areas),
            Self::Line(Line::Row(_)) => Some(Family::Rows),
            Self::Line(Line::Col(_)) => Some(Family::Cols),
            Self::Part(..) | Self::Number(..) | Self::Total => None,
        }
    }

    /// Whether both are lines, and this is the one after the other.
    pub fn follows(self, other: Self) -> bool {
        match (self, other) {
            (Self::Line(Line::Row(own)), Self::Line(Line::Row(before)))
            | (Self::Line(Line::Col(own)), Self::Line(Line::Col(before))) => own == before + 1,
            _ => false,
        }
    }

    /// The cell that the clue is written on, if there is one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Part(cell, _) | Self::Number(cell, _) => Some(cell),
            Self::Area(_) | Self::Line(_) | Self::Total => None,
        }
    }

    pub fn is_part(self) -> bool {
        matches!(self, Self::Part(..))
    }
}

impl Clue {
    pub fn new(name: ClueName, cells: CellSet, count: usize) -> Self {
        Self { name, cells, count }
    }

    pub fn line(size: Size, line: Line, count: usize) -> Self {
        Self::new(ClueName::Line(line), CellSet::line(size, line), count)
    }

    /// A line's true total, given where all the pieces are.
    pub fn line_total(size: Size, line: Line, pieces: CellSet) -> Self {
        Self::line(size, line, CellSet::line(size, line).and(pieces).count())
    }

    /// A cell's true number, given where all the pieces are.
    pub fn number(size: Size, cell: Cell, pieces: CellSet) -> Self {
        let around = CellSet::of(size.around(cell));
        let count = around.and(pieces).count();
        Self::new(ClueName::Number(cell, count), around, count)
    }

    /// What the shape of a ship's part says about the four cells beside it.
    pub fn of_part(size: Size, cell: Cell, part: ShipPart) -> Vec<Self> {
        use Direction::{Down, Left, Right, Up};
        let clue = |ways: &[Direction], count| {
            let cells = ways.iter().filter_map(|&way| size.step(cell, way));
            Self::new(ClueName::Part(cell, part), CellSet::of(cells), count)
        };
        match part {
            ShipPart::Whole => vec![clue(&Direction::ALL, 0)],
            ShipPart::End(way) => {
                let mut others = Direction::ALL.to_vec();
                others.retain(|&other| other != way.opposite());
                vec![clue(&[way.opposite()], 1), clue(&others, 0)]
            }
            // The ship goes on one way or the other, whichever corner is looked at.
            ShipPart::Middle => [[Up, Left], [Up, Right], [Down, Left], [Down, Right]]
                .map(|corner| clue(&corner, 1))
                .into(),
        }
    }

    /// The names of some clues, each once.
    pub fn names(clues: &[Self]) -> Vec<ClueName> {
        let mut names = Vec::new();
        for clue in clues {
            if !names.contains(&clue.name) {
                names.push(clue.name);
            }
        }
        names
    }

    /// The cells and the pieces of clues that share no cell.
    pub fn sum(clues: &[Self]) -> (CellSet, usize) {
        let (mut cells, mut count) = (CellSet::NONE, 0);
        for clue in clues {
            cells = cells.or(clue.cells);
            count += clue.count;
        }
        (cells, count)
    }

    /// What is left of the clue: its open cells, and how many of them hold a piece.
    #[inline(always)]
    pub fn rest(&self, marks: Marks) -> Self {
        Self {
            name: self.name,
            cells: self.cells.without(marks.cells()),
            count: self
                .count
                .saturating_sub(self.cells.and(marks.pieces).count()),
        }
    }

    /// What follows from this clue alone. `None` if the marks break it.
    #[inline(always)]
    pub fn forces(&self, marks: Marks) -> Option<Marks> {
        let found = self.cells.and(marks.pieces).count();
        let open = self.cells.without(marks.cells());
        if found == self.count {
            return Some(Marks::new(CellSet::NONE, open));
        }
        let most = found + open.count();
        if found > self.count || most < self.count {
            None
        } else if most == self.count {
            Some(Marks::new(open, CellSet::NONE))
        } else {
            Some(Marks::NONE)
        }
    }
}
