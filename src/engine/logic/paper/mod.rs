//! Puzzles that are played as on paper: every clue shows from the start, and nothing is checked.
//!
//! The rules, the words and the coach here serve each of them, through its [`PaperKind`].

mod coach;
mod controls;
mod file;
mod notation;
mod rules;
mod view;

use std::sync::Arc;

use serde_json::Value;

use super::modes::drawing_of;
use super::sheet::{Sheet, Terms};
use super::solver::{Puzzle, Technique, Tier};
use crate::engine::board::{Cell, Drawing};
use crate::engine::game::{GameState, Portable, Recipe, with_coach};
use crate::text::Fault;

pub use file::{Examined, examine, file, portable, read_file};
pub use rules::{Outcome, Paper};
pub use view::PaperView;

/// The moves, for the line-by-line front ends.
pub const COMMANDS: &str = "piece CELL, empty CELL, erase CELL or finish CELL; undo, redo or restart; check, and then rewind; try, and then keep or drop; or clues";

/// What a game has to say to get a paper puzzle.
pub struct PaperKind {
    pub terms: Terms,
    /// Its rules in a line.
    pub goal: &'static str,
    /// What to do about a file with several solutions. It follows the cells in which they differ.
    pub if_ambiguous: &'static str,
    /// Reads a grid or a link, adding to a list of warnings.
    pub read: fn(&str, &mut Vec<Fault>) -> Result<Puzzle, Fault>,
    pub write: fn(&Puzzle) -> Vec<String>,
    /// `None` if no link can hold the puzzle.
    pub link: fn(&Puzzle) -> Option<String>,
    /// A cell as plain text shows it.
    pub letters: fn(&Sheet, Cell) -> String,
    /// Its own JSON fields.
    pub json: fn(&PaperView) -> Value,
    /// The pieces, as the game's other modes give them in JSON.
    pub solution: fn(&[Cell]) -> Value,
}

impl PaperKind {
    pub fn draw(&self, puzzle: &Puzzle) -> Drawing {
        Drawing::new(puzzle.size, (self.write)(puzzle))
    }

    pub fn portable(&self, puzzle: &Puzzle) -> Portable {
        let grid = || Portable::Grid((self.write)(puzzle).join("/"));
        (self.link)(puzzle).map_or_else(grid, Portable::Link)
    }
}

/// Starts the puzzle that is drawn in the recipe.
pub fn start(kind: &'static PaperKind, recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let Examined {
        puzzle, solution, ..
    } = examine(kind, &drawing_of(recipe)?.lines.join("\n"), &mut Vec::new())?;
    if puzzle.size != recipe.size() {
        let cause = format!(
            "the board is drawn as {}, not {}",
            puzzle.size,
            recipe.size()
        );
        return Err(Fault::new(cause, "Make the two agree."));
    }
    // The coach has the answer from the clues alone, as a player could.
    let solution = solution?;
    let top = match recipe.island {
        Some(island) => {
            let taught = island.technique.parse::<Technique>();
            taught.expect("a test plays every island").tier()
        }
        None if recipe.board.is_drawn() => Tier::WhatIf,
        None => Tier::Counting,
    };
    let figure = recipe.board.figure().map(Arc::from);
    Ok(with_coach(
        Paper::new(kind, puzzle, figure, solution),
        coach::PaperCoach { solution, top },
    ))
}
