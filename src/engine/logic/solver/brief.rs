//! A brief: what a level asks of a puzzle whose clues all show. It names the arguments that the puzzle
//! cannot do without, so it holds on whichever path a player takes. Seeds depend on all of it.

use std::ops::RangeInclusive;

use super::design::{Aim, Fit};
use super::dullness::dullness;
use super::supposing::Follower;
use super::{Ladder, Marks, Puzzle, Rung, Scrutiny, Step, Tier, Walk};

#[derive(Clone)]
pub struct Brief {
    /// These must be enough to solve it. The ones that are quickest to look for come first.
    pub rungs: &'static [Rung],
    /// The rarest comes first.
    pub needs: Vec<Need>,
    /// How many the hints take. Too many are only a flaw.
    pub hard_steps: RangeInclusive<usize>,
}

/// A kind of step, and how often a player who avoids it must be left with no other.
#[derive(Clone, Copy)]
pub struct Need {
    kind: fn(&Step) -> bool,
    times: usize,
    /// How often the hints must take such a step, even if some could be avoided.
    shown: usize,
}

impl Need {
    const NOTHING: Self = Self::new(1, |_| false);

    pub const fn new(times: usize, kind: fn(&Step) -> bool) -> Self {
        Self {
            kind,
            times,
            shown: 0,
        }
    }

    pub fn shown(self, shown: usize) -> Self {
        Self { shown, ..self }
    }
}

/// A need is harder to meet than a hard step is to add, so it outweighs so many.
const NEED_WORTH: usize = 3;

impl Aim for Brief {
    const CHANGES_PER_FLAW: usize = 40;

    fn fit(&self, mut walk: Walk, most: usize) -> Option<Fit> {
        let (puzzle, least) = (&walk.puzzle, *self.hard_steps.start());
        let (mut lacking, mut reached) = (0, puzzle.given);
        for &need in &self.needs {
            let (marks, times) = self.sweep(puzzle, puzzle.given, need);
            let is_stuck = times > 0 && !puzzle.open(marks).is_empty();
            (lacking, reached) = (lacking + NEED_WORTH * times, reached.with(marks));
            if is_stuck || (lacking > 0 && lacking + least > most) {
                return None;
            }
        }
        if !puzzle.open(self.reach(puzzle, reached)).is_empty() {
            return None;
        }
        // Following the hints is slow, so their steps are not counted until the needs are met.
        if lacking > 0 {
            let (shortfall, flaws) = (lacking + least, 0);
            return Some(Fit { shortfall, flaws });
        }
        walk.go_on(&Ladder::SECOND, Tier::Counting);
        walk.is_solved().then(|| self.fit_of_the_hints(&walk))
    }
}

impl Brief {
    /// For a board that has only `area` cells, where the level is meant for `usual` ones.
    pub fn fitted(mut self, area: usize, usual: usize) -> Self {
        let scaled = |count: usize| count * area / usual;
        let (least, most) = self.hard_steps.into_inner();
        self.hard_steps = least.min(scaled(least))..=most.max(scaled(most));
        for need in &mut self.needs {
            need.times = scaled(need.times).clamp(1, need.times);
            need.shown = need.shown.min(scaled(need.shown));
        }
        self
    }

    /// Goes on from some right marks, as far as the rungs lead.
    pub fn reach(&self, puzzle: &Puzzle, marks: Marks) -> Marks {
        self.sweep(puzzle, marks, Need::NOTHING).0
    }

    fn fit_of_the_hints(&self, walk: &Walk) -> Fit {
        let steps = || walk.hard_steps.iter().map(|hard| &hard.step);
        let (count, least) = (walk.worthwhile_steps(), *self.hard_steps.start());
        let too_many = count.saturating_sub(*self.hard_steps.end());
        if least == 0 {
            return Fit {
                shortfall: 0,
                flaws: too_many,
            };
        }
        let unshown = |need: &Need| {
            need.shown
                .saturating_sub(steps().filter(|step| (need.kind)(step)).count())
        };
        let unshown: usize = self.needs.iter().map(unshown).sum();
        Fit {
            shortfall: least.saturating_sub(count) + unshown + inching(walk),
            flaws: too_many + dullness(walk),
        }
    }

    /// Solves in a hurry, with all the steps of a rung at once, until it is stuck or has met the need.
    /// Returns the marks, and how many times it fell short of the need.
    fn sweep(&self, puzzle: &Puzzle, marks: Marks, mut need: Need) -> (Marks, usize) {
        let settled = |marks| {
            let settled = puzzle.settle(marks);
            settled.expect("a generator takes its clues from a solution")
        };
        let mut position = Follower::new(puzzle, settled(marks), Scrutiny::OwnLine);
        while need.times > 0 && !position.open().is_empty() {
            let (mut new, mut avoided) = (Marks::NONE, Marks::NONE);
            for rung in self.rungs {
                for step in rung.steps(&position) {
                    let sum = if (need.kind)(&step) {
                        &mut avoided
                    } else {
                        &mut new
                    };
                    *sum = sum.with(step.marks);
                }
                if !new.is_empty() {
                    break;
                }
            }
            match (new.is_empty(), avoided.is_empty()) {
                (true, true) => break,
                (true, false) => (new, need.times) = (avoided, need.times - 1),
                (false, _) => {}
            }
            position = position.after(settled(position.marks.with(new)));
        }
        (position.marks, need.times)
    }
}

/// A fleet should come to light in whole pieces: most hard steps must decide more than one cell.
fn inching(walk: &Walk) -> usize {
    if walk.puzzle.fleet().is_none() {
        return 0;
    }
    let steps = walk.hard_steps.iter();
    let singles = steps.filter(|hard| hard.step.marks.cells().is_single());
    (2 * singles.count() + 1).saturating_sub(walk.hard_steps.len())
}
