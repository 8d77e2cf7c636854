//! A solitaire that is being designed: its ships, and the cells that are given.

use crate::engine::board::{Cell, Dice, Direction, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Fleet, Puzzle, ShipPart, Spacing};

#[derive(Clone)]
pub struct Sea {
    pub size: Size,
    fleet: Fleet,
    pub ships: CellSet,
    pub givens: CellSet,
}

/// Chooses where a ship will lie, from the places that are free. `None` if there are none.
pub type Mooring = fn(&Sea, Vec<CellSet>, &mut Dice) -> Option<CellSet>;

impl Sea {
    /// The classic fleet for a size.
    pub fn usual_fleet(size: Size) -> &'static [usize] {
        match size.rows.min(size.cols) {
            ..8 => &[3, 2, 2, 1, 1, 1],
            8..10 => &[4, 3, 3, 2, 2, 1, 1, 1],
            10.. => &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
        }
    }

    /// Places each ship in turn. `None` if one finds no room.
    pub fn new(size: Size, lengths: &[usize], mooring: Mooring, dice: &mut Dice) -> Option<Self> {
        let mut sea = Self {
            size,
            fleet: Fleet::new(size, lengths),
            ships: CellSet::NONE,
            givens: CellSet::NONE,
        };
        for &length in lengths {
            sea.launch(length, mooring, dice)?;
        }
        Some(sea)
    }

    fn launch(&mut self, length: usize, mooring: Mooring, dice: &mut Dice) -> Option<()> {
        let berths = self.fleet.berths(length).iter();
        let free = berths.filter(|berth| !berth.marks().cells().meets(self.ships));
        let ship = mooring(self, free.map(|berth| berth.cells).collect(), dice)?;
        self.ships = self.ships.or(ship);
        Some(())
    }

    pub fn move_a_ship(&mut self, mooring: Mooring, dice: &mut Dice) -> Option<()> {
        let ship = self.ships.joined_to(dice.choose(self.ships.cells())?);
        self.ships = self.ships.without(ship);
        self.givens = self.givens.without(ship);
        self.launch(ship.count(), mooring, dice)
    }

    pub fn take_a_given(&mut self, dice: &mut Dice) {
        self.givens = self
            .givens
            .without(CellSet::of(dice.choose(self.givens.cells())));
    }

    /// Gives one of some open cells, in its puzzle too. So many times in a hundred it must be a ship's.
    pub fn give(
        &mut self,
        puzzle: &mut Puzzle,
        mut open: CellSet,
        part_percent: usize,
        dice: &mut Dice,
    ) -> Option<()> {
        if dice.percent_chance(part_percent) {
            open = open.and(self.ships);
        }
        let cell = dice.choose(open.cells())?;
        self.givens = self.givens.or(CellSet::only(cell));
        puzzle.give(cell, self.part_at(cell));
        Some(())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.ships, self.givens) == (other.ships, other.givens)
    }

    pub fn puzzle(&self) -> Puzzle {
        let spacing = Spacing::Ships(self.fleet.clone());
        let mut puzzle = Puzzle::new(self.size, self.ships.count(), spacing);
        for line in self.size.lines() {
            puzzle.add(Clue::line_total(self.size, line, self.ships));
        }
        for cell in self.givens.cells() {
            puzzle.give(cell, self.part_at(cell));
        }
        puzzle
    }

    /// Some part of a ship must be given, as a place to start, but not many cells.
    pub fn flaws(&self) -> usize {
        let most = self.size.rows.min(self.size.cols) * 2 / 3;
        usize::from(!self.givens.meets(self.ships)) + self.givens.count().saturating_sub(most)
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
