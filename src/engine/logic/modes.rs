//! What the modes of the logic puzzles have in common.

use std::ops::RangeInclusive;

use crate::engine::board::{Dice, Drawing, Size, Stream};
use crate::engine::game::{
    DailyRank, Grading, LEVEL, LEVEL_COUNT, Levels, Measure, Mode, ModeGroup, Parameter, Recipe,
    Standard, Start,
};
use crate::engine::logic::solver::{Design, design};
use crate::engine::logic::teaching::MISTAKE_KINDS;
use crate::text::Fault;

const ONLY_THE_LEVEL: &[(&Parameter, Standard)] = &[(&LEVEL, Standard::Always(1))];

/// `sides` are those of each level's square board.
pub const fn mode(
    name: &'static str,
    summary: &'static str,
    sides: [usize; LEVEL_COUNT],
    is_square: bool,
    start: Start,
) -> Mode {
    const fn square(side: usize) -> Size {
        Size::new(side, side)
    }
    let [a, b, c, d, e] = sides;
    let sizes = [square(a), square(b), square(c), square(d), square(e)];
    let needs = [
        "a gentle start",
        "two clues at a time",
        "two clues, often",
        "counting",
        "a what-if",
    ];
    Mode {
        levels: Some(Levels {
            sizes,
            is_square,
            needs,
        }),
        counts: ONLY_THE_LEVEL,
        daily: Some(DailyRank::Leading),
        ..without_levels(name, summary, sizes[0], start)
    }
}

pub const fn without_levels(
    name: &'static str,
    summary: &'static str,
    size: Size,
    start: Start,
) -> Mode {
    Mode {
        own_title: Some(name),
        group: ModeGroup::Logic,
        measure: Measure::Time,
        grading: Grading::Deductions,
        has_coach: true,
        mistake_kinds: MISTAKE_KINDS,
        ..Mode::new(name, summary, size, start)
    }
}

/// Refuses a board to deal whose sides are out of range. A drawn one has been checked as it was read.
pub fn check_sides(recipe: &Recipe, sides: RangeInclusive<usize>) -> Result<(), Fault> {
    let (size, name) = (recipe.size(), recipe.mode_name);
    if recipe.board.is_drawn() {
        Ok(())
    } else if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        let remedy = format!("Use {} to {} rows and columns.", sides.start(), sides.end());
        Err(Fault::new(
            format!("{name} cannot be dealt on {size}"),
            remedy,
        ))
    } else {
        Ok(())
    }
}

/// The same for a puzzle that is always square.
pub fn check_square(recipe: &Recipe, sides: RangeInclusive<usize>) -> Result<(), Fault> {
    check_sides(recipe, sides)?;
    let (size, name) = (recipe.size(), recipe.mode_name);
    if size.rows != size.cols && !recipe.board.is_drawn() {
        let remedy = "Set the rows or the columns, and the other will follow.";
        return Err(Fault::new(
            format!("{name} needs a square board, not {size}"),
            remedy,
        ));
    }
    Ok(())
}

/// Designs the puzzle of a seed. It never gives up on a level's standard board, which is quick.
pub fn deal<D: Design>(
    recipe: &Recipe,
    aim: &D::Aim,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Result<D, Fault> {
    let boards = if recipe.is_standard {
        usize::MAX
    } else {
        D::MOST_BOARDS
    };
    let mut dice = Dice::new(recipe.seed, Stream::Board);
    design(aim, boards, &mut dice, fresh).ok_or_else(|| {
        let cause = format!(
            "no puzzle of level {} was found on {}",
            recipe.value(&LEVEL),
            recipe.size()
        );
        Fault::new(cause, "Try another size, level or seed.")
    })
}

/// The lines of the puzzle that a recipe holds.
pub fn drawing_of(recipe: &Recipe) -> Result<&Drawing, Fault> {
    let no_board = || Fault::new("this puzzle has no board", "Start another.");
    recipe.board.drawing().ok_or_else(no_board)
}
