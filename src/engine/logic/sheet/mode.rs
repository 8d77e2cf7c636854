//! What the modes of the logic puzzles have in common.

use std::ops::RangeInclusive;

use crate::engine::board::{Dice, Drawing, Size, Stream};
use crate::engine::game::{
    DailyRank, Grading, LEVEL, LEVEL_COUNT, Levels, Measure, Mode, ModeGroup, Parameter, Setup,
    Standard, Start,
};
use crate::engine::logic::solver::{Design, Level, design};
use crate::engine::logic::teaching::MISTAKE_KINDS;
use crate::text::Fault;

/// A board of an unusual size is given up after so many fresh starts. Its seeds depend on this.
const MOST_BOARDS: usize = 12;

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
        own_title: Some(name),
        group: ModeGroup::Logic,
        measure: Measure::Time,
        grading: Grading::Deductions,
        levels: Some(Levels {
            sizes,
            is_square,
            needs,
        }),
        counts: ONLY_THE_LEVEL,
        has_coach: true,
        daily: Some(DailyRank::Leading),
        mistake_kinds: MISTAKE_KINDS,
        ..Mode::new(name, summary, sizes[0], start)
    }
}

/// Refuses a board to deal whose sides are out of range. A drawn one has been checked as it was read.
pub fn check_sides(setup: &Setup, sides: RangeInclusive<usize>) -> Result<(), Fault> {
    let (size, name) = (setup.size(), setup.mode.name);
    if setup.board.is_drawn() {
        Ok(())
    } else if !sides.contains(&size.rows) || !sides.contains(&size.cols) {
        let remedy = format!("Use {} to {} rows and columns.", sides.start(), sides.end());
        Err(Fault::new(
            format!("{name} cannot be dealt on {size}"),
            remedy,
        ))
    } else if size.rows != size.cols
        && setup
            .mode
            .levels
            .as_ref()
            .is_some_and(|levels| levels.is_square)
    {
        let remedy = "Set the rows or the columns, and the other will follow.";
        Err(Fault::new(
            format!("{name} needs a square board, not {size}"),
            remedy,
        ))
    } else {
        Ok(())
    }
}

/// Designs the puzzle of a seed. It never gives up on a level's standard board, which is quick.
pub fn deal<D: Design>(
    setup: &Setup,
    level: Level,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Result<D, Fault> {
    let boards = if setup.is_standard() {
        usize::MAX
    } else {
        MOST_BOARDS
    };
    let mut dice = Dice::new(setup.seed, Stream::Board);
    design(level, boards, &mut dice, fresh).ok_or_else(|| {
        let cause = format!(
            "no puzzle of level {} was found on {}",
            setup.value(&LEVEL),
            setup.size()
        );
        Fault::new(cause, "Try another size, level or seed.")
    })
}

/// The lines of the puzzle that a setup holds.
pub fn drawing_of(setup: &Setup) -> Result<&Drawing, Fault> {
    let no_board = || Fault::new("this puzzle has no board", "Start another.");
    setup.board.drawing().ok_or_else(no_board)
}
