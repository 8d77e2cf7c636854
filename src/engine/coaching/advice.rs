//! The move that a coach would play, and why.

use crate::engine::board::{Cell, Grid, Labels};

#[derive(Debug, Clone)]
pub struct Advice {
    pub choice: NamedMove,
    /// A plain sentence or two.
    pub reason: String,
    pub basis: Basis,
}

#[derive(Debug, Clone)]
pub enum Basis {
    Odds(OddsMap),
    Proof(Proof),
}

#[derive(Debug, Clone)]
pub struct OddsMap {
    /// What the odds are of: "treasure", "ship".
    pub sought: &'static str,
    pub chances: Grid<f64>,
    /// False when the chances are estimates.
    pub exact: bool,
    /// The chance of meeting an enemy on each cell, in a game that has one.
    pub risk: Option<Grid<f64>>,
}

/// Why a move is certain, in two parts that stop short of naming it.
#[derive(Debug, Clone)]
pub struct Proof {
    /// First the clues to look at, and what to ask of them.
    pub clues: Vec<Cell>,
    pub question: String,
    /// Then the argument, with the cells that it leaves open and those that it clears.
    pub argument: String,
    pub lit: Vec<Cell>,
    pub cleared: Vec<Cell>,
    /// Every cell that holds a piece, as worked out from the clues. Marks are checked against it.
    pub solution: Grid<bool>,
}

impl Advice {
    pub fn odds(&self) -> Option<&OddsMap> {
        match &self.basis {
            Basis::Odds(odds) => Some(odds),
            Basis::Proof(_) => None,
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match &self.basis {
            Basis::Odds(_) => None,
            Basis::Proof(proof) => Some(proof),
        }
    }

    /// JSON and the library promise odds with every hint, so for them a solution is ones and zeros.
    pub fn odds_for_programs(&self) -> OddsMap {
        match &self.basis {
            Basis::Odds(odds) => odds.clone(),
            Basis::Proof(Proof { solution, .. }) => OddsMap {
                sought: "piece",
                chances: Grid::from_fn(solution.size(), |cell| f64::from(solution[cell])),
                exact: true,
                risk: None,
            },
        }
    }
}

/// A move, as a command, in words and as a place on the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NamedMove {
    pub command: String,
    pub name: String,
    pub cell: Cell,
}

impl NamedMove {
    /// The move of choosing a cell.
    pub fn of_cell(labels: Labels, cell: Cell) -> Self {
        Self {
            command: labels.notation(cell),
            name: labels.name(cell),
            cell,
        }
    }
}
