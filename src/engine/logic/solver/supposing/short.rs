//! The short what-if: suppose a cell, follow tier 1 alone for three rounds, and a rule breaks.
//!
//! Seeds depend on which suppositions fail here, on the length of each chain, and on which is best.

use crate::engine::board::{Cell, Content};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Cause, Chain, Clue, DeadEnd, Marks, Puzzle, Reason, Step};

const MOST_ROUNDS: usize = 3;
/// A longer argument is more than a person can hold in mind.
const MOST_LINKS: usize = 7;
/// How many what-ifs are worked out in full, to find the shortest.
const MOST_COMPARED: usize = 3;

/// A supposition that breaks a rule after so many rounds.
struct Failure {
    cell: Cell,
    supposed: Content,
    rounds: usize,
}

impl Failure {
    fn opposite(&self) -> Marks {
        Marks::one(self.supposed.opposite(), self.cell)
    }
}

pub fn steps(puzzle: &Puzzle, marks: Marks) -> Vec<Step> {
    let failed = failing(puzzle, marks).into_iter();
    failed
        .filter_map(|failure| refutation(puzzle, marks, &failure))
        .collect()
}

/// The what-if that fails soonest, of those after which easier steps are possible again.
pub fn best(
    puzzle: &Puzzle,
    marks: Marks,
    has_an_easy_step: impl Fn(Marks) -> bool,
) -> Option<Step> {
    let mut failed = failing(puzzle, marks);
    failed.sort_by_key(|failure| failure.rounds);
    let unlocks = |failure: &&Failure| {
        let new = failure.opposite();
        puzzle.opened_by(new, marks) > 1 || has_an_easy_step(marks.with(new))
    };
    let steps = failed
        .iter()
        .filter(unlocks)
        .filter_map(|failure| refutation(puzzle, marks, failure));
    let best = steps.take(MOST_COMPARED).min_by_key(Step::effort);
    best.or_else(|| {
        failed
            .iter()
            .find_map(|failure| refutation(puzzle, marks, failure))
    })
}

/// The opposite of each supposition that fails.
pub fn all_refuted(puzzle: &Puzzle, marks: Marks) -> Marks {
    let failed = failing(puzzle, marks).into_iter();
    failed.fold(Marks::NONE, |all, failure| all.with(failure.opposite()))
}

fn failing(puzzle: &Puzzle, marks: Marks) -> Vec<Failure> {
    let (open, clues) = (puzzle.open(marks), puzzle.live_clues(marks));
    let failure = |(supposed, cell)| {
        let rounds = rounds_to_fail(puzzle, Marks::one(supposed, cell), &clues, marks)?;
        Some(Failure {
            cell,
            supposed,
            rounds,
        })
    };
    Marks::new(open, open)
        .each()
        .into_iter()
        .filter_map(failure)
        .collect()
}

/// Follows new marks through what is left of the clues. `None` if no rule breaks in time.
fn rounds_to_fail(puzzle: &Puzzle, mut new: Marks, clues: &[Clue], old: Marks) -> Option<usize> {
    let (mut latest, mut round) = (new.cells(), 0);
    loop {
        let touched = puzzle.touched_by(new.pieces).without(old.empties);
        if touched.meets(new.pieces) {
            return Some(round);
        }
        let mut next = new.with(Marks::new(CellSet::NONE, touched));
        for clue in clues {
            if clue.cells.meets(latest) {
                let Some(forced) = clue.forces(new) else {
                    return Some(round);
                };
                next = next.with(forced);
            }
        }
        latest = next.cells().without(new.cells());
        if round == MOST_ROUNDS || latest.is_empty() {
            return (!puzzle.fleet_conflicts(old.with(new)).is_empty()).then_some(round);
        }
        round += 1;
        if next.pieces.meets(next.empties) {
            return Some(round);
        }
        new = next;
    }
}

/// The step that a failing supposition proves, with every cause dropped that it can do without.
fn refutation(puzzle: &Puzzle, marks: Marks, failure: &Failure) -> Option<Step> {
    let &Failure { cell, supposed, .. } = failure;
    let start = marks.with(Marks::one(supposed, cell));
    let (mut causes, mut reached) = (Vec::new(), start);
    for _ in 0..MOST_ROUNDS {
        if puzzle.conflicts(reached).is_empty() {
            let round = puzzle.causes(reached);
            reached = after(puzzle, reached, &round);
            causes.extend(round);
        }
    }
    for place in (0..causes.len()).rev() {
        let dropped = causes.remove(place);
        if puzzle.conflicts(after(puzzle, start, &causes)).is_empty() {
            causes.insert(place, dropped);
        }
    }
    if causes.len() > MOST_LINKS {
        return None;
    }
    let (mut links, mut reached) = (Vec::new(), start);
    for cause in causes {
        let effect = puzzle.effect_of(&cause, reached);
        links.push(Step::new(Reason::OneClue(cause), effect));
        reached = reached.with(effect);
    }
    let conflict = *puzzle.conflicts(reached).first()?;
    let told = Box::new(Chain {
        supposed: Marks::one(supposed, cell),
        links,
        end: DeadEnd::Broken(conflict),
    });
    let likewise = Vec::new();
    Some(Step::new(
        Reason::WhatIf { told, likewise },
        failure.opposite(),
    ))
}

fn after(puzzle: &Puzzle, mut marks: Marks, causes: &[Cause]) -> Marks {
    for cause in causes {
        marks = marks.with(puzzle.effect_of(cause, marks));
    }
    marks
}
