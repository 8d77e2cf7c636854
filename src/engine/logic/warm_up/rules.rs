//! The rules of a puzzle.
//!
//! Some pieces are hidden, and some cells show a clue from the start. The player picks cells.
//! A piece is found at once. Any other cell is a mistake, and shows its own clue.
//! Every clue is true of where the pieces started, however many have been found.
//! Finding them all wins, and the third mistake loses.
//!
//! ```
//! let mut game = grid_arcade::Setup::new("treasure").mode("puzzle").number("level", 3).start()?;
//! let hint = game.hint().expect("a puzzle always has a next step");
//! game.play(hint.command())?;
//! assert!(game.view().message().starts_with("Found!"));
//! # Ok::<(), grid_arcade::Error>(())
//! ```

use std::collections::BTreeMap;

use super::WarmUpKind;
use super::kind::PuzzleClue;
use crate::engine::board::{Cell, Grid, Size};
use crate::engine::rules::{Rules, Status};

pub const MISTAKES_TO_LOSE: usize = 3;

#[derive(Clone)]
pub struct WarmUp {
    view: View,
    pieces: Secret,
}

/// Where the pieces are, in reading order.
pub type Secret = Vec<Cell>;

/// What the player knows.
#[derive(Clone)]
pub struct View {
    pub kind: &'static WarmUpKind,
    pub cells: Grid<Shown>,
    pub clues: BTreeMap<Cell, PuzzleClue>,
    /// How many pieces there are in all.
    pub hidden: usize,
    pub picks: Vec<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Unknown,
    Water,
    /// It has shown its clue from the start.
    Given,
    /// It was picked by mistake, and now shows its clue.
    Mistake,
    Found,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffTheBoard(Cell),
    NotHidden(Cell),
}

impl Rules for WarmUp {
    type Move = Cell;
    /// The picked cell, and the sign of its clue if it was a mistake.
    type Outcome = (Cell, Option<String>);
    type Refusal = Refusal;
    type View = View;
    type Secret = Secret;

    fn play(&mut self, &cell: &Cell) -> Result<Self::Outcome, Refusal> {
        self.view.check(cell)?;
        let shown = if self.pieces.contains(&cell) {
            Shown::Found
        } else {
            let clue = (self.view.kind.clue_at)(&self.view.land(), cell, &self.pieces);
            self.view.clues.insert(cell, clue);
            Shown::Mistake
        };
        self.view.cells[cell] = shown;
        self.view.picks.push(cell);
        let sign = self.view.clues.get(&cell).map(|clue| clue.sign.clone());
        Ok((cell, sign))
    }

    fn status(&self) -> Status {
        self.view.status()
    }

    fn score(&self) -> usize {
        self.view.picks.len()
    }

    fn mistakes(&self) -> Option<usize> {
        Some(self.view.mistakes())
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn secret(&self) -> &Secret {
        &self.pieces
    }
}

impl WarmUp {
    /// `givens` are the cells that show their clues from the start.
    pub fn new(
        kind: &'static WarmUpKind,
        land: &Grid<bool>,
        mut pieces: Secret,
        givens: &[Cell],
    ) -> Self {
        pieces.sort();
        let mut cells = Grid::filled(land.size(), Shown::Water);
        for cell in land.marked() {
            cells[cell] = Shown::Unknown;
        }
        let mut clues = BTreeMap::new();
        for &cell in givens {
            cells[cell] = Shown::Given;
            clues.insert(cell, (kind.clue_at)(land, cell, &pieces));
        }
        let view = View {
            kind,
            cells,
            clues,
            hidden: pieces.len(),
            picks: Vec::new(),
        };
        Self { view, pieces }
    }
}

impl View {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn land(&self) -> Grid<bool> {
        Grid::from_fn(self.size(), |cell| self.cells[cell] != Shown::Water)
    }

    pub fn cells_showing(&self, wanted: Shown) -> Vec<Cell> {
        self.cells.cells_where(|&shown| shown == wanted).collect()
    }

    pub fn found(&self) -> Vec<Cell> {
        self.cells_showing(Shown::Found)
    }

    pub fn left(&self) -> usize {
        self.hidden - self.found().len()
    }

    pub fn mistakes(&self) -> usize {
        self.picks.len() - self.found().len()
    }

    pub fn status(&self) -> Status {
        if self.left() == 0 {
            Status::Won
        } else if self.mistakes() == MISTAKES_TO_LOSE {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        if self.status().is_over() {
            Err(Refusal::GameOver)
        } else if !self.size().contains(cell) {
            Err(Refusal::OffTheBoard(cell))
        } else if self.cells[cell] != Shown::Unknown {
            Err(Refusal::NotHidden(cell))
        } else {
            Ok(())
        }
    }
}
