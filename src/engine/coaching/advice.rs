//! The move that a coach would play, and why.

use super::deduction::{Deduction, Page};
use super::odds::Odds;
use crate::engine::board::{Cell, Grid, Labels};

/// A hint: a move, the reason for it, and the evidence that can be drawn on the board.
#[derive(Debug, Clone)]
pub struct Advice {
    pub choice: NamedMove,
    /// A plain sentence or two.
    pub reason: String,
    pub basis: Basis,
}

/// What a hint rests on: odds in a game of chance, a proof in a warm-up, or a step of a logic puzzle.
#[derive(Debug, Clone)]
pub enum Basis {
    Odds(OddsMap),
    Proof(Box<Proof>),
    Deduction(Box<Deduction>),
}

/// The chance that each cell hides what the player is looking for.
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

/// Why a move is certain. It is told in two steps, and neither gives the move away.
#[derive(Debug, Clone)]
pub struct Proof {
    /// The clues to look at.
    pub clues: Vec<Cell>,
    pub question: Page,
    pub argument: Page,
    /// Every cell that holds a piece, as worked out from the clues. Marks are checked against it.
    pub solution: Grid<bool>,
}

impl Advice {
    /// A hint that rests on odds. `sought` and `risk` are as in [`OddsMap`].
    pub fn from_odds(
        choice: NamedMove,
        reason: String,
        sought: &'static str,
        odds: Odds,
        risk: Option<Grid<f64>>,
    ) -> Self {
        let basis = Basis::Odds(OddsMap {
            sought,
            chances: odds.chances,
            exact: odds.exact,
            risk,
        });
        Self {
            choice,
            reason,
            basis,
        }
    }

    pub fn odds(&self) -> Option<&OddsMap> {
        match &self.basis {
            Basis::Odds(odds) => Some(odds),
            _ => None,
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match &self.basis {
            Basis::Proof(proof) => Some(proof),
            _ => None,
        }
    }

    pub fn deduction(&self) -> Option<&Deduction> {
        match &self.basis {
            Basis::Deduction(deduction) => Some(deduction),
            _ => None,
        }
    }

    /// The odds that JSON and the library give with every hint. What is proved becomes ones and zeros.
    pub fn odds_for_programs(&self) -> OddsMap {
        match &self.basis {
            Basis::Odds(odds) => odds.clone(),
            Basis::Proof(proof) => OddsMap {
                sought: "piece",
                chances: Grid::from_fn(proof.solution.size(), |cell| {
                    f64::from(proof.solution[cell])
                }),
                exact: true,
                risk: None,
            },
            Basis::Deduction(deduction) => {
                let known = &deduction.known;
                let unknown = known.cells_where(Option::is_none).count();
                let share = deduction.pieces_elsewhere as f64 / unknown.max(1) as f64;
                OddsMap {
                    sought: "piece",
                    chances: Grid::from_fn(known.size(), |cell| {
                        known[cell].map_or(share, f64::from)
                    }),
                    exact: unknown == 0,
                    risk: None,
                }
            }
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
