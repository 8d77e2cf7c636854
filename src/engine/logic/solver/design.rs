//! How every generator works: it changes a board a little at a time, and keeps each change that
//! brings the board no further from its level.

use super::{Level, Walk};
use crate::engine::board::Dice;

/// A board that has not reached its level after so many changes is dropped for a fresh one.
const CHANGES_PER_BOARD: usize = 250;
/// After each so many changes, one more flaw is put up with. This keeps the slowest deal quick.
const CHANGES_PER_FLAW: usize = 150;

/// A puzzle that is being worked on, with its answer.
pub trait Design: Clone {
    /// The same with a small change at random. `None` if that came to nothing.
    fn varied(&self, level: Level, dice: &mut Dice) -> Option<Self>;

    /// The solver at the start of the puzzle.
    fn walk(&self) -> Walk;

    /// How far it is from looking as its kind of puzzle should: 0 if it does.
    fn flaws(&self) -> usize;
}

/// Works on at most so many fresh boards, until one has the level.
pub fn design<D: Design>(
    level: Level,
    boards: usize,
    dice: &mut Dice,
    fresh: impl Fn(&mut Dice) -> Option<D>,
) -> Option<D> {
    let mut changes = 0;
    // The design with the fewest flaws of those that have the level.
    let mut best: Option<(usize, D)> = None;
    for _ in 0..boards {
        let Some(mut current) = fresh(dice) else {
            continue;
        };
        let mut least = usize::MAX;
        for _ in 0..CHANGES_PER_BOARD {
            if best
                .as_ref()
                .is_some_and(|(flaws, _)| flaws * CHANGES_PER_FLAW <= changes)
            {
                return best.map(|(_, design)| design);
            }
            changes += 1;
            let Some(next) = current.varied(level, dice) else {
                continue;
            };
            let Some(grade) = level.grade(next.walk()) else {
                // One that is too hard to solve is kept only while there is nothing better.
                if least == usize::MAX {
                    current = next;
                }
                continue;
            };
            let flaws = grade.flaws + next.flaws();
            if grade.shortfall == 0 && best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                best = Some((flaws, next.clone()));
            }
            // Having the level matters a little more than having no flaw.
            let distance = 3 * grade.shortfall + 2 * flaws;
            if distance <= least {
                (current, least) = (next, distance);
            }
        }
    }
    best.map(|(_, design)| design)
}
