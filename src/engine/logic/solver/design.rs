//! How every generator works: it changes a board a little at a time, and keeps each change that
//! brings the board no further from its level. Seeds depend on all of it.

use super::Walk;
use crate::engine::board::Dice;

/// Having the level matters a little more than having no flaw.
const SHORTFALL_WEIGHT: usize = 3;
const FLAW_WEIGHT: usize = 2;

/// What a level asks of a puzzle.
pub trait Aim {
    /// After each so many changes, one more flaw is put up with. This keeps the slowest deal quick.
    const CHANGES_PER_FLAW: usize;

    /// Solves a puzzle from its start. `None` if it is too hard, and perhaps also if its shortfall is
    /// more than `most`.
    fn fit(&self, walk: Walk, most: usize) -> Option<Fit>;
}

/// How a puzzle measures up to a level. Both numbers are 0 for one that is just right.
pub struct Fit {
    /// What it lacks in order to have the level at all.
    pub shortfall: usize,
    /// What would make it less of a pleasure.
    pub flaws: usize,
}

/// A puzzle that is being worked on, with its answer.
pub trait Design: Clone {
    type Aim: Aim;
    /// A board that has not reached its level after so many changes is dropped for a fresh one.
    const CHANGES_PER_BOARD: usize = 250;
    /// A puzzle of an unusual size is given up after so many fresh boards.
    const MOST_BOARDS: usize = 12;

    /// The same with a small change at random. `None` if that came to nothing.
    fn varied(&self, aim: &Self::Aim, dice: &mut Dice) -> Option<Self>;

    /// The solver at the start of the puzzle.
    fn walk(&self) -> Walk;

    /// How far it is from looking as its kind of puzzle should: 0 if it does.
    fn flaws(&self) -> usize;
}

/// Works on at most so many fresh boards, until one has the level.
pub fn design<D: Design>(
    aim: &D::Aim,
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
        for _ in 0..D::CHANGES_PER_BOARD {
            if best
                .as_ref()
                .is_some_and(|(flaws, _)| flaws * D::Aim::CHANGES_PER_FLAW <= changes)
            {
                return best.map(|(_, design)| design);
            }
            changes += 1;
            let Some(next) = current.varied(aim, dice) else {
                continue;
            };
            let Some(fit) = aim.fit(next.walk(), least / SHORTFALL_WEIGHT) else {
                // One that is too hard to solve is kept only while there is nothing better.
                if least == usize::MAX {
                    current = next;
                }
                continue;
            };
            let flaws = fit.flaws + next.flaws();
            if fit.shortfall == 0 && best.as_ref().is_none_or(|(fewest, _)| flaws < *fewest) {
                best = Some((flaws, next.clone()));
            }
            let distance = SHORTFALL_WEIGHT * fit.shortfall + FLAW_WEIGHT * flaws;
            if distance <= least {
                (current, least) = (next, distance);
            }
        }
    }
    best.map(|(_, design)| design)
}
