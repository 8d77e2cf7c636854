//! The second rules, whose levels are about whole ships. The fleet is spread over the lines, since
//! a total of 0 and a very high one give much away. Cells are given wherever the solver stalls.

use super::sea::{Mooring, Sea};
use crate::engine::board::{Dice, Line, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Brief, Design, Need, Rung, Technique, Walk};

const MOVE_PERCENT: usize = 90;
const TAKE_PERCENT: usize = 50;
/// Water says less than a part of a ship does, so it leaves more to think about.
const PART_PERCENT: usize = 50;
/// A change that needs more new givens than this has come to nothing, unless it is the first.
const MOST_GIVEN: usize = 5;
/// Long ships give more to reason about than single cells do.
const LARGE_FLEET: &[usize] = &[5, 4, 4, 3, 3, 3, 2, 2, 2, 2];

/// Of two places, the one whose lines have the fewest ships yet.
const SPREAD: Mooring = |sea, places, dice| {
    let crowding = |place: &CellSet| -> usize {
        let cells = place.cells().into_iter();
        let lines = cells.flat_map(|cell| [Line::Row(cell.row), Line::Col(cell.col)]);
        let total = |line| CellSet::line(sea.size, line).and(sea.ships).count();
        lines.map(total).sum()
    };
    dice.pick(places, 2).into_iter().min_by_key(crowding)
};

pub fn brief(level: usize) -> Brief {
    use Rung::*;
    const FEW_PLACES: Rung = FewStretches { most_stretches: 6 };
    const ALL: &[Rung] = &[
        ShipsLeft,
        TwoClues,
        Crowding,
        WholeShips,
        FEW_PLACES,
        SeveralAgainstSeveral { most_areas: 3 },
        SeveralAgainstOne,
    ];
    let places = |times| Need::new(times, |step| step.technique() == Technique::FewPlaces);
    // With both needs, no one technique is enough, and nor are all those about ships together.
    let totals = |times| Need::new(times, |step| !step.rests_on_the_fleet());
    let (rungs, needs, hard_steps): (&[Rung], _, _) = match level {
        ..=1 => (&[], vec![], 0..=0),
        2 => (&[ShipsLeft, WholeShips, FEW_PLACES], vec![], 3..=5),
        3 => (ALL, vec![places(1), totals(1)], 6..=7),
        4 => (ALL, vec![places(2), totals(1)], 8..=9),
        5.. => (ALL, vec![places(2).shown(3), totals(2)], 10..=15),
    };
    Brief {
        rungs,
        needs,
        hard_steps,
    }
}

#[derive(Clone)]
pub struct BusySea(Sea);

impl BusySea {
    pub fn fleet(size: Size) -> &'static [usize] {
        match size.rows.min(size.cols) {
            ..10 => Sea::usual_fleet(size),
            10.. => LARGE_FLEET,
        }
    }

    pub fn random(size: Size, dice: &mut Dice) -> Option<Self> {
        Sea::new(size, Self::fleet(size), SPREAD, dice).map(Self)
    }
}

impl Design for BusySea {
    type Aim = Brief;
    const CHANGES_PER_BOARD: usize = 600;

    fn varied(&self, brief: &Brief, dice: &mut Dice) -> Option<Self> {
        let mut sea = self.0.clone();
        if dice.percent_chance(TAKE_PERCENT) {
            sea.take_a_given(dice);
        }
        if dice.percent_chance(MOVE_PERCENT) {
            sea.move_a_ship(SPREAD, dice)?;
        }
        if sea.is_like(&self.0) {
            return None;
        }
        let mut puzzle = sea.puzzle();
        let mut marks = puzzle.given;
        let is_first = self.0.givens.is_empty();
        let most = if is_first {
            sea.size.area()
        } else {
            MOST_GIVEN
        };
        for _ in 0..=most {
            marks = brief.reach(&puzzle, marks.with(puzzle.given));
            let open = puzzle.open(marks);
            if open.is_empty() {
                return Some(Self(sea));
            }
            sea.give(&mut puzzle, open, PART_PERCENT, dice)?;
        }
        None
    }

    fn walk(&self) -> Walk {
        Walk::new(self.0.puzzle(), Vec::new())
    }

    fn flaws(&self) -> usize {
        self.0.flaws()
    }
}
