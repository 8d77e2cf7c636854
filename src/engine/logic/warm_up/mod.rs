//! The warm-up puzzles, which are the modes called `puzzle`. Some clues are given, and exactly one
//! placement of the pieces fits them.
//!
//! The rules, the solver and the generator here serve every game, through its [`WarmUpKind`].

mod chart;
mod coach;
mod diagram;
mod generator;
mod hint;
mod kind;
mod notation;
mod proof;
mod rules;
mod solver;
#[cfg(test)]
mod tests;

use crate::engine::board::{Dice, Drawing, Size, Stream};
use crate::engine::game::{
    DailyRank, GameState, Grading, LEVEL_COUNT, Levels, Measure, Mode, ModeGroup, Recipe, Start,
    too_small, with_coach,
};
use crate::text::{Fault, count};
use generator::PuzzleSpec;

pub use kind::{PuzzleClue, WarmUpKind};
pub use proof::{analyse, blame_for_last_pick};
pub use rules::{MISTAKES_TO_LOSE, Shown, View, WarmUp};

const LARGEST_SIDE: usize = 14;
pub const MOST_PIECES: usize = 10;

/// The part of the `puzzle` mode that all games share. Each game adds its own counts, and calls
/// [`check`], [`deal`] and [`start`] with its [`WarmUpKind`].
pub const fn mode(sizes: &'static [Size; LEVEL_COUNT], start: Start) -> Mode {
    let summary = "A quick warm-up. The clues are given, and thought alone finds everything.";
    let needs = &[
        "the last cell",
        "the last cell",
        "counting with one left",
        "counting with two left",
        "counting with more",
    ];
    Mode {
        group: ModeGroup::WarmUp,
        measure: Measure::Time,
        grading: Grading::Proofs,
        levels: Some(Levels {
            sizes,
            is_square: false,
            needs,
        }),
        unit: "pick",
        commands: "a cell to pick, such as CELL",
        help: include_str!("../../../../assets/help/puzzle.txt"),
        has_coach: true,
        mistake_kinds: coach::MISTAKE_KINDS,
        daily: Some(DailyRank::Last),
        ..Mode::new("puzzle", summary, sizes[0], start)
    }
}

/// A level's usual number of pieces, or as many as a small board takes.
pub fn fitted(usual: [usize; LEVEL_COUNT], level: usize, size: Size) -> usize {
    usual[level - 1].min(most_pieces(size))
}

fn most_pieces(size: Size) -> usize {
    MOST_PIECES.min(size.area() / 3)
}

/// Refuses a size, level or number of pieces from which no puzzle can be made.
pub fn check(kind: &'static WarmUpKind, recipe: &Recipe) -> Result<(), Fault> {
    let spec = PuzzleSpec::of(kind, recipe);
    let things = |number| count(number, kind.piece);
    let most = most_pieces(spec.size);
    if spec.size.rows.max(spec.size.cols) > LARGEST_SIDE {
        let cause = format!("a puzzle has at most {LARGEST_SIDE} rows and columns");
        Err(Fault::new(cause, "Use a smaller board."))
    } else if recipe.board.is_drawn() {
        Ok(())
    } else if most < spec.least_counted() {
        Err(too_small(spec.size, spec.level))
    } else if spec.pieces > most {
        let cause = format!("a puzzle of {} has room for {}", spec.size, things(most));
        Err(Fault::new(cause, "Use fewer."))
    } else if spec.pieces < spec.least_counted() {
        let least = things(spec.least_counted());
        let cause = format!("level {} needs at least {least}", spec.level);
        Err(Fault::new(cause, "Use more, or a lower level."))
    } else {
        Ok(())
    }
}

/// Generates the puzzle of a seed, as a drawing that a record can hold.
pub fn deal(kind: &'static WarmUpKind, recipe: &Recipe) -> Result<Drawing, Fault> {
    let spec = PuzzleSpec::of(kind, recipe);
    let dice = Dice::new(recipe.seed, Stream::Board);
    let Some(puzzle) = spec.generate(dice, recipe.is_standard) else {
        let (level, size, pieces) = (spec.level, spec.size, count(spec.pieces, kind.piece));
        let cause = format!("no puzzle of level {level} was found on {size} with {pieces}");
        let remedy = "Try another size, number, level or seed.";
        return Err(Fault::new(cause, remedy));
    };
    Ok(chart::draw(&puzzle))
}

/// Starts the puzzle that is drawn in the recipe.
pub fn start(kind: &'static WarmUpKind, recipe: &Recipe) -> Result<Box<dyn GameState>, Fault> {
    let puzzle = chart::read(kind, super::modes::drawing_of(recipe)?)?;
    Ok(with_coach(puzzle, coach::WarmUpCoach))
}
