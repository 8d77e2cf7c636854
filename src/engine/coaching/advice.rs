//! The move that a coach would play, and why.

use super::hint::{Explanation, Hint};
use super::odds::Odds;
use crate::engine::board::{Cell, Grid, Labels};
use crate::text::capitalise;

/// A move, the reason for it, and the hint that tells the player so.
#[derive(Debug, Clone)]
pub struct Advice {
    pub choice: NamedMove,
    /// A plain sentence or two.
    pub reason: String,
    pub hint: Hint,
    /// In a puzzle, what is proved has a chance of one or zero. `None` where nothing is sought.
    pub odds: Option<OddsMap>,
    /// The step of a logic puzzle that the choice is a part of.
    pub deduction: Option<Box<Deduction>>,
    /// A move that marks what bookkeeping has dimmed. A player who can see that is better advised
    /// on the position after it.
    pub goes_without_saying: Option<String>,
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

/// One step in the solution of a logic puzzle.
#[derive(Debug, Clone)]
pub struct Deduction {
    /// The name that the help gives to this kind of argument.
    pub technique: &'static str,
    /// From 1 for one clue to 5 for a search. It is 0 for pointing out a wrong mark.
    pub tier: u8,
    /// Why. A chain of consequences has a part for each link.
    pub argument: Vec<Explanation>,
    /// The cells that it decides.
    pub pieces: Vec<Cell>,
    pub empties: Vec<Cell>,
    /// The clues that force it, as JSON names them.
    pub uses: Vec<String>,
}

impl Deduction {
    /// "Bands", or for a part of a longer argument, by its index, "What if: 2 of 3".
    pub fn title_of(&self, part: usize) -> String {
        match self.argument.len() {
            1 => capitalise(self.technique),
            parts => format!("{}: {} of {parts}", capitalise(self.technique), part + 1),
        }
    }
}

impl Advice {
    pub fn new(choice: NamedMove, reason: String, hint: Hint, odds: Option<OddsMap>) -> Self {
        Self {
            choice,
            reason,
            hint,
            odds,
            deduction: None,
            goes_without_saying: None,
        }
    }

    /// Advice that rests on odds. `sought` and `risk` are as in [`OddsMap`].
    pub fn from_odds(
        choice: NamedMove,
        reason: String,
        sought: &'static str,
        odds: Odds,
        risk: Option<Grid<f64>>,
    ) -> Self {
        let hint = Hint::at_once(&reason, &choice.command, choice.cell);
        let odds = OddsMap {
            sought,
            chances: odds.chances,
            exact: odds.exact,
            risk,
        };
        Self::new(choice, reason, hint, Some(odds))
    }
}

impl OddsMap {
    /// The odds in a puzzle. The cells that are not `known` share `pieces_elsewhere` evenly.
    pub fn of_proof(known: &Grid<Option<bool>>, pieces_elsewhere: usize) -> Self {
        let unknown = known.cells_where(Option::is_none).count();
        let share = pieces_elsewhere as f64 / unknown.max(1) as f64;
        Self {
            sought: "piece",
            chances: Grid::from_fn(known.size(), |cell| known[cell].map_or(share, f64::from)),
            exact: unknown == 0,
            risk: None,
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
