//! Deals a solitaire puzzle. A seed gives the same one in every release, so nothing here may change
//! what it draws or keeps.
//!
//! The fleet is placed at random, and every total is shown. A change takes a given cell away and
//! mostly moves a ship too. Cells are then given wherever the solver stalls.

use crate::engine::board::{Cell, Dice, Direction, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Design, Fleet, Level, Puzzle, ShipPart, Spacing, Walk};

const MOVE_PERCENT: usize = 80;
/// A part of a ship is more fun to be given than water, and says more.
const PART_PERCENT: usize = 75;

#[derive(Clone)]
pub struct Sea {
    size: Size,
    fleet: Fleet,
    ships: CellSet,
    givens: CellSet,
}

impl Sea {
    /// Places each ship at random, the longest first. `None` if one finds no room.
    pub fn random(size: Size, dice: &mut Dice) -> Option<Self> {
        let lengths: &[usize] = match size.rows.min(size.cols) {
            ..8 => &[3, 2, 2, 1, 1, 1],
            8..10 => &[4, 3, 3, 2, 2, 1, 1, 1],
            10.. => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        };
        let fleet = Fleet::new(size, lengths);
        let mut sea = Self {
            size,
            fleet,
            ships: CellSet::NONE,
            givens: CellSet::NONE,
        };
        for &length in lengths {
            sea.launch(length, dice)?;
        }
        Some(sea)
    }

    fn launch(&mut self, length: usize, dice: &mut Dice) -> Option<()> {
        let berths = self.fleet.berths(length).iter();
        let berth = dice.choose(berths.filter(|berth| !berth.marks().cells().meets(self.ships)))?;
        self.ships = self.ships.or(berth.cells);
        Some(())
    }

    fn move_a_ship(&mut self, dice: &mut Dice) -> Option<()> {
        let ship = self.ships.joined_to(dice.choose(self.ships.cells())?);
        self.ships = self.ships.without(ship);
        self.givens = self.givens.without(ship);
        self.launch(ship.count(), dice)
    }

    /// The shape of a cell. `None` for water.
    fn part_at(&self, cell: Cell) -> Option<ShipPart> {
        let is_ship = |way| {
            self.size
                .step(cell, way)
                .is_some_and(|next| self.ships.contains(next))
        };
        let mut joined = Direction::ALL.to_vec();
        joined.retain(|&way| is_ship(way));
        self.ships.contains(cell).then(|| match joined[..] {
            [] => ShipPart::Whole,
            [way] => ShipPart::End(way.opposite()),
            _ => ShipPart::Middle,
        })
    }
}

impl Design for Sea {
    type Aim = Level;

    fn varied(&self, level: &Level, dice: &mut Dice) -> Option<Self> {
        let mut sea = self.clone();
        sea.givens = sea
            .givens
            .without(CellSet::of(dice.choose(sea.givens.cells())));
        if dice.percent_chance(MOVE_PERCENT) {
            sea.move_a_ship(dice)?;
        }
        sea.walk()
            .solve_adding_clues(level.ladder, level.top, |walk| {
                let mut open = walk.puzzle.open(walk.marks);
                if dice.percent_chance(PART_PERCENT) {
                    open = open.and(sea.ships);
                }
                let cell = dice.choose(open.cells())?;
                sea.givens = sea.givens.or(CellSet::only(cell));
                walk.puzzle.give(cell, sea.part_at(cell));
                walk.marks = walk.marks.with(walk.puzzle.given);
                Some(())
            })?;
        ((sea.ships, sea.givens) != (self.ships, self.givens)).then_some(sea)
    }

    fn walk(&self) -> Walk {
        let mut puzzle = Puzzle::new(
            self.size,
            self.ships.count(),
            Spacing::Ships(self.fleet.clone()),
        );
        for line in self.size.lines() {
            puzzle.add(Clue::line_total(self.size, line, self.ships));
        }
        for cell in self.givens.cells() {
            puzzle.give(cell, self.part_at(cell));
        }
        Walk::new(puzzle, Vec::new())
    }

    /// Some part of a ship must be given, as a place to start, but not many cells.
    fn flaws(&self) -> usize {
        let most = self.size.rows.min(self.size.cols) * 2 / 3;
        usize::from(!self.givens.meets(self.ships)) + self.givens.count().saturating_sub(most)
    }
}
