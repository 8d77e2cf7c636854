//! The first rules. The fleet is placed at random. A change takes a given cell away and mostly moves
//! a ship too. Cells are then given wherever the solver stalls.

use super::sea::{Mooring, Sea};
use crate::engine::board::{Dice, Size};
use crate::engine::logic::solver::{Design, Level, Walk};

const MOVE_PERCENT: usize = 80;
/// A part of a ship is more fun to be given than water, and says more.
const PART_PERCENT: usize = 75;
const ANYWHERE: Mooring = |_, places, dice| dice.choose(places);

#[derive(Clone)]
pub struct OpenSea(Sea);

impl OpenSea {
    pub fn random(size: Size, dice: &mut Dice) -> Option<Self> {
        Sea::new(size, Sea::usual_fleet(size), ANYWHERE, dice).map(Self)
    }
}

impl Design for OpenSea {
    type Aim = Level;

    fn varied(&self, level: &Level, dice: &mut Dice) -> Option<Self> {
        let mut sea = self.0.clone();
        sea.take_a_given(dice);
        if dice.percent_chance(MOVE_PERCENT) {
            sea.move_a_ship(ANYWHERE, dice)?;
        }
        let mut walk = Walk::new(sea.puzzle(), Vec::new());
        walk.solve_adding_clues(level.top, |walk| {
            let open = walk.puzzle.open(walk.marks);
            sea.give(&mut walk.puzzle, open, PART_PERCENT, dice)?;
            walk.marks = walk.marks.with(walk.puzzle.given);
            Some(())
        })?;
        (!sea.is_like(&self.0)).then_some(Self(sea))
    }

    fn walk(&self) -> Walk {
        Walk::new(self.0.puzzle(), Vec::new())
    }

    fn flaws(&self) -> usize {
        self.0.flaws()
    }
}
