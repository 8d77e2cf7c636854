//! What the modes of the logic puzzles have in common.

use std::ops::RangeInclusive;

use jiff::civil::{Date, date};

use crate::engine::board::{Dice, Drawing, Size, Stream};
use crate::engine::game::{
    DailyRank, Grading, LEVEL, Levels, Measure, Mode, ModeGroup, Parameter, Recipe, Standard, Start,
};
use crate::engine::logic::solver::{Brief, Design, Level, design};
use crate::engine::logic::teaching::MISTAKE_KINDS;
use crate::text::Fault;

const ONLY_THE_LEVEL: &[(&Parameter, Standard)] = &[(&LEVEL, Standard::Always(1))];

/// The day from which the dailies of `habitats` and `solitaire` have their second rules.
pub const SECOND_RULES_FROM: Date = date(2027, 1, 18);

/// What the five levels ask where they go by the hardest tier.
pub const BY_TIER: &[&str] = &[
    "a gentle start",
    "two clues at a time",
    "two clues, often",
    "counting",
    "a what-if",
];

pub const fn squares<const N: usize>(sides: [usize; N]) -> [Size; N] {
    let (mut sizes, mut index) = ([Size::new(0, 0); N], 0);
    while index < N {
        sizes[index] = Size::new(sides[index], sides[index]);
        index += 1;
    }
    sizes
}

/// A puzzle of five levels that leads each day.
pub const fn mode(name: &'static str, summary: &'static str, levels: Levels, start: Start) -> Mode {
    Mode {
        own_title: Some(name),
        group: ModeGroup::Logic,
        measure: Measure::Time,
        levels: Some(levels),
        counts: ONLY_THE_LEVEL,
        grading: Grading::Deductions,
        has_coach: true,
        mistake_kinds: MISTAKE_KINDS,
        daily: Some(DailyRank::Leading),
        ..Mode::new(name, summary, levels.sizes[0], start)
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

/// The brief of a recipe's level, fitted to its size. `levels` are those that the briefs are meant for.
pub fn brief_of(recipe: &Recipe, levels: Levels, of_level: impl Fn(usize) -> Brief) -> Brief {
    let level = recipe.value(&LEVEL);
    // The shorter side says how much is hidden.
    let side = recipe.size().rows.min(recipe.size().cols);
    of_level(level).fitted(side * side, levels.sizes[level - 1].area())
}

/// Designs the puzzle of a seed.
pub fn deal<D: Design<Aim = Level>>(
    recipe: &Recipe,
    level: &Level,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Result<D, Fault> {
    deal_from(Stream::Board, recipe, level, fresh)
}

pub fn deal_to_brief<D: Design<Aim = Brief>>(
    recipe: &Recipe,
    brief: &Brief,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Result<D, Fault> {
    let level = recipe.value(&LEVEL);
    deal_from(Stream::BoardOf { level }, recipe, brief, fresh)
}

/// It never gives up on a level's standard board, which is quick.
fn deal_from<D: Design>(
    stream: Stream,
    recipe: &Recipe,
    aim: &D::Aim,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Result<D, Fault> {
    let boards = if recipe.is_standard {
        usize::MAX
    } else {
        D::MOST_BOARDS
    };
    let mut dice = Dice::new(recipe.seed, stream);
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
