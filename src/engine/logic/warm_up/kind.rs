//! What a game has to say to get a warm-up puzzle: above all, what its clues mean.

use std::cmp::Ordering;

use serde_json::Value;

use crate::engine::board::{Cell, Dice, Grid, Labels, Size};
use crate::engine::game::Parameter;
use crate::engine::logic::cells::CellSet;

pub struct WarmUpKind {
    pub labels: Labels,
    /// What the player does to a cell: "dig".
    pub verb: &'static str,
    /// What is hidden: "ship".
    pub piece: &'static str,
    /// The game's word for the cells of a [`PuzzleClue::group`]: "ring".
    pub group: &'static str,
    /// The parameter that counts the pieces.
    pub pieces: &'static Parameter,
    /// For a game with water: makes the land, which is where pieces and clues can be.
    pub terrain: Option<MakeLand>,
    /// The clue that a cell shows, given the land and the pieces.
    pub clue_at: fn(&Grid<bool>, Cell, &[Cell]) -> PuzzleClue,
    /// The letters for an unknown cell and a found piece, and the text before a clue's sign.
    pub unknown_letter: char,
    pub found_letter: char,
    pub clue_prefix: &'static str,
    /// The pieces, as the game's other modes give them in JSON.
    pub solution: fn(&[Cell]) -> Value,
}

/// The clue on one cell, and what it means.
#[derive(Debug, Clone)]
pub struct PuzzleClue {
    pub at: Cell,
    /// What the board shows: "H" or "3".
    pub sign: String,
    /// What it means, in a sentence or two.
    pub words: String,
    /// None of these holds a piece.
    pub clears: CellSet,
    /// At least one of these does, unless the set is empty.
    pub group: CellSet,
}

impl PuzzleClue {
    /// The clue that the nearest piece is so many steps away, given how far each cell is.
    pub fn of_nearest(
        at: Cell,
        pieces: &[Cell],
        distances: &[(Cell, usize)],
        words: fn(usize) -> String,
    ) -> Self {
        let to_pieces = distances.iter().filter(|(cell, _)| pieces.contains(cell));
        let nearest = to_pieces.map(|&(_, steps)| steps).min().unwrap_or(0);
        let cells_that_are = |wanted| {
            let all = distances.iter();
            let fitting = all.filter(|(_, steps)| steps.cmp(&nearest) == wanted);
            CellSet::of(fitting.map(|&(cell, _)| cell))
        };
        Self {
            at,
            sign: nearest.to_string(),
            words: words(nearest),
            clears: cells_that_are(Ordering::Less),
            group: cells_that_are(Ordering::Equal),
        }
    }

    pub fn has_group(&self) -> bool {
        self.group != CellSet::default()
    }
}

pub type MakeLand = fn(Size, &mut Dice) -> Grid<bool>;
