//! Puzzles that need no guess. Some clues are given, and exactly one placement fits them.
//!
//! The rules, the solver and the generator here serve every game. A game only says what its clues
//! mean, in a [`WarmUpKind`].

mod chart;
mod coach;
mod generator;
mod notation;
mod proof;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

use serde_json::Value;

use crate::engine::board::{Cell, Dice, Grid, Labels, Size, Stream};
use crate::engine::game::{Mode, Parameter, Session, Setup, with_coach};
use crate::text::{Fault, count};
use generator::PuzzleSpec;

pub use chart::from_chart;
pub use proof::{analyse, blame_for_last_pick};
pub use rules::{MISTAKES_TO_LOSE, Shown, View, WarmUp};

pub const MODE_NAME: &str = "puzzle";
pub const NO_ODDS: &str =
    "A puzzle has one solution, so there are no odds. Ask for a hint instead.";
pub const LARGEST_SIDE: usize = 14;
pub const MOST_PIECES: usize = 10;

pub static LEVEL: Parameter = Parameter {
    key: "level",
    label: "Level",
    help: "How much reasoning a puzzle needs",
    range: 1..=5,
    zero: None,
};

/// What one game's puzzles are made of.
#[derive(Debug)]
pub struct WarmUpKind {
    pub labels: Labels,
    /// What is hidden: "ship".
    pub piece: &'static str,
    /// What the cells are called of which a clue says that one holds a piece: "ring".
    pub group: &'static str,
    /// The parameter that counts the pieces.
    pub pieces: &'static Parameter,
    /// The size and the number of pieces of each level.
    pub levels: [(Size, usize); 5],
    /// Makes the land, which is where pieces and clues can be.
    pub terrain: fn(Size, &mut Dice) -> Grid<bool>,
    /// The clue that a cell shows, given the land and the pieces.
    pub read: fn(&Grid<bool>, Cell, &[Cell]) -> Clue,
    pub meaning: fn(&Grid<bool>, Cell, Clue) -> Meaning,
    /// What a clue means, in a sentence or two.
    pub describe: fn(Clue) -> String,
    /// How a cell is spelled. JSON has only the first character.
    pub spell: fn(Shown) -> String,
    /// The pieces, as the game's other modes give them in JSON.
    pub solution: fn(&[Cell]) -> Value,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Clue {
    #[strum(to_string = "H")]
    Hot,
    #[strum(to_string = "C")]
    Cold,
    #[strum(to_string = "{0}")]
    Steps(usize),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Meaning {
    /// None of these holds a piece.
    pub clears: Vec<Cell>,
    /// At least one of these does, unless there are none.
    pub group: Vec<Cell>,
}

impl Meaning {
    /// What it means that the nearest piece is so far away, given how far each cell is.
    pub fn of_nearest(clue: Clue, distances: impl Iterator<Item = (Cell, usize)>) -> Self {
        let mut meaning = Self::default();
        let Clue::Steps(nearest) = clue else {
            return meaning;
        };
        for (cell, steps) in distances {
            if steps < nearest {
                meaning.clears.push(cell);
            } else if steps == nearest {
                meaning.group.push(cell);
            }
        }
        meaning
    }
}

/// For a game without water.
pub fn all_land(size: Size, _: &mut Dice) -> Grid<bool> {
    Grid::filled(size, true)
}

/// A game's puzzle mode. It still needs its `counts`: [`LEVEL`], and then the pieces.
pub const fn mode(kind: &'static WarmUpKind) -> Mode {
    let summary = "The clues are given, and thought alone finds everything. No guess is needed.";
    Mode {
        puzzle: Some(kind),
        mistake_kinds: coach::MISTAKE_KINDS,
        check,
        ..Mode::new(MODE_NAME, summary, kind.levels[0].0, start)
    }
}

fn spec_of(setup: &Setup) -> Option<PuzzleSpec> {
    let kind = setup.mode.puzzle?;
    Some(PuzzleSpec {
        kind,
        size: setup.size(),
        pieces: setup.value(kind.pieces),
        level: setup.value(&LEVEL),
    })
}

fn check(setup: &Setup) -> Result<(), Fault> {
    let Some(spec) = spec_of(setup) else {
        return Ok(());
    };
    let PuzzleSpec {
        kind,
        size,
        pieces,
        level,
    } = spec;
    if kind.levels[level - 1] == (size, pieces) {
        return Ok(());
    }
    let things = |number| count(number, kind.piece);
    let most = MOST_PIECES.min(size.area() / 3);
    if size.rows.max(size.cols) > LARGEST_SIDE {
        let cause = format!("a puzzle has at most {LARGEST_SIDE} rows and columns");
        Err(Fault::new(cause, "Use a smaller board."))
    } else if pieces > most {
        Err(Fault::new(
            format!("a puzzle of {size} has room for {}", things(most)),
            "Use fewer.",
        ))
    } else if pieces < spec.least_counted() {
        let cause = format!(
            "level {level} needs at least {}",
            things(spec.least_counted())
        );
        Err(Fault::new(cause, "Use more, or a lower level."))
    } else if !spec.can_be_met(Dice::new(setup.seed, Stream::Board)) {
        let cause = format!(
            "no puzzle of level {level} was found on {size} with {}",
            things(pieces)
        );
        Err(Fault::new(
            cause,
            "Try another size, number, level or seed.",
        ))
    } else {
        Ok(())
    }
}

fn start(setup: Setup) -> Session {
    let puzzle = spec_of(&setup).map(|spec| spec.generate(Dice::new(setup.seed, Stream::Board)));
    match puzzle {
        Some(puzzle) => Session::new(setup, with_coach(puzzle, coach::WarmUpCoach)),
        // Only a mode that has no kind gets here, and `mode` makes none such.
        None => (setup.game.original().start)(setup),
    }
}
