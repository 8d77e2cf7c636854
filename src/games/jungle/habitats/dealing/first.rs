//! The first rules of `habitats`, whose boards have no figure.
//!
//! Habitats grow at random round the animals. Their borders are then moved until no other solution
//! is left, and go on moving, with the solution kept unique, until the puzzle has its level.

use crate::engine::board::{Cell, Content, Dice, Size};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Design, Level, Marks, Puzzle, Solutions, Walk};
use crate::games::jungle::habitats::board::{bare_board, with_habitats};
use crate::games::jungle::habitats::stars::Stars;

/// How often a border is moved against a rival solution before starting afresh.
const MOST_REPAIRS: usize = 120;
/// How many borders are moved in a fresh jungle, to even out its habitats, and in each later change.
const FIRST_MOVES: usize = 100;
const MOVES_PER_CHANGE: usize = 2;
const POSITIONS_PER_SEARCH: usize = 20_000;

#[derive(Clone)]
pub struct Jungle {
    /// The rows and the columns, without any habitat.
    lines: Puzzle,
    /// The animal of each habitat, and its cells.
    animals: Vec<Cell>,
    habitats: Vec<CellSet>,
}

impl Design for Jungle {
    type Aim = Level;

    fn varied(&self, _: &Level, dice: &mut Dice) -> Option<Self> {
        let mut jungle = self.clone();
        for _ in 0..MOVES_PER_CHANGE {
            jungle.move_a_border(dice);
        }
        // A bolder move, which may let in a rival or two.
        if dice.percent_chance(50) {
            let to = dice.below(self.habitats.len());
            let cell = dice.choose(jungle.border(to).cells())?;
            jungle.give(cell, to);
            jungle.remove_rivals(3, dice)?;
        }
        (jungle.habitats != self.habitats).then_some(jungle)
    }

    fn walk(&self) -> Walk {
        Walk::new(self.puzzle(), Vec::new())
    }

    /// No habitat may give its animal away by being one cell, and none may swallow the board.
    fn flaws(&self) -> usize {
        let sizes = 2..=self.lines.size.area() * 2 / 5;
        self.habitats
            .iter()
            .filter(|cells| !sizes.contains(&cells.count()))
            .count()
    }
}

impl Jungle {
    pub fn random(size: Size, dice: &mut Dice) -> Option<Self> {
        let mut jungle = Self::grown(size, dice)?;
        jungle.remove_rivals(MOST_REPAIRS, dice)?;
        for _ in 0..FIRST_MOVES {
            jungle.move_a_border(dice);
        }
        Some(jungle)
    }

    /// The cells beside a habitat that it could take.
    fn border(&self, index: usize) -> CellSet {
        let (own, animals) = (self.habitats[index], CellSet::of(self.animals.clone()));
        own.sides().and(self.lines.board).without(own.or(animals))
    }

    fn grown(size: Size, dice: &mut Dice) -> Option<Self> {
        let lines = bare_board(size.rows, Stars::One);
        let animals = scatter(&lines, Marks::NONE, dice)?.cells();
        let mut habitats = Vec::from_iter(animals.iter().copied().map(CellSet::only));
        let mut wild = lines.board.without(CellSet::of(animals.clone()));
        // Some habitats grow faster than others. Those of one size would allow too many solutions.
        let vigour = Vec::from_iter(animals.iter().map(|_| 10 + dice.below(10).pow(2)));
        while !wild.is_empty() {
            let index = dice.below(habitats.len());
            if dice.percent_chance(vigour[index])
                && let Some(cell) = dice.choose(habitats[index].sides().and(wild).cells())
            {
                habitats[index] = habitats[index].or(CellSet::only(cell));
                wild = wild.without(CellSet::only(cell));
            }
        }
        Some(Self {
            lines,
            animals,
            habitats,
        })
    }

    /// Habitats are lettered in reading order, which says nothing about their animals.
    fn puzzle(&self) -> Puzzle {
        let mut habitats = self.habitats.clone();
        habitats.sort_by_key(|cells| cells.first());
        with_habitats(self.lines.clone(), ('A'..).zip(habitats))
    }

    /// Gives one cell of each rival solution to a neighbouring habitat, until there is none.
    fn remove_rivals(&mut self, most: usize, dice: &mut Dice) -> Option<()> {
        let answer = CellSet::of(self.animals.clone());
        for _ in 0..most {
            let rival = match self.puzzle().search(Marks::NONE, 2, POSITIONS_PER_SEARCH) {
                Solutions::One(_) => return Some(()),
                Solutions::Several(first, second) if first == answer => second,
                Solutions::Several(first, _) => first,
                Solutions::None | Solutions::GaveUp => return None,
            };
            let cells = dice.pick(rival.without(answer).cells(), self.animals.len());
            // The largest neighbour takes it, which makes the fewest new rivals.
            let moves = cells.into_iter().filter_map(|cell| {
                let to = self
                    .neighbours(cell)
                    .into_iter()
                    .max_by_key(|&to| self.habitats[to].count())?;
                Some((cell, to))
            });
            let (cell, to) = moves.max_by_key(|&(_, to)| self.habitats[to].count())?;
            self.give(cell, to);
        }
        None
    }

    /// Lets a small habitat take a cell from a neighbour, if that makes no second solution.
    fn move_a_border(&mut self, dice: &mut Dice) -> Option<()> {
        let some = dice.pick(0..self.habitats.len(), 2);
        let to = some
            .into_iter()
            .min_by_key(|&index| self.habitats[index].count())?;
        let own = self.habitats[to];

        // A cell that is already half enclosed keeps the habitat round.
        let enclosure = |&cell: &Cell| CellSet::only(cell).sides().and(own).count();
        let cell = dice
            .pick(self.border(to).cells(), 2)
            .into_iter()
            .max_by_key(enclosure)?;
        let mut moved = self.clone();
        let is_one_cell = moved.give(cell, to).count() == 1;
        // Any new solution would have an animal on the cell that moved.
        let there = Marks::one(Content::Piece, cell);
        if is_one_cell && moved.puzzle().search(there, 1, POSITIONS_PER_SEARCH) == Solutions::None {
            *self = moved;
        }
        Some(())
    }

    /// The other habitats beside a cell.
    fn neighbours(&self, cell: Cell) -> Vec<usize> {
        let sides = CellSet::only(cell).sides();
        let mut indexes = Vec::from_iter(0..self.habitats.len());
        indexes.retain(|&index| {
            self.habitats[index].meets(sides) && !self.habitats[index].contains(cell)
        });
        indexes
    }

    /// Gives a cell to a habitat, with all that it cuts off from its old one. Returns those cells.
    fn give(&mut self, cell: Cell, to: usize) -> CellSet {
        let mut given = CellSet::NONE;
        for (habitat, &animal) in self.habitats.iter_mut().zip(&self.animals) {
            if habitat.contains(cell) {
                let kept = habitat.without(CellSet::only(cell)).joined_to(animal);
                (given, *habitat) = (habitat.without(kept), kept);
            }
        }
        self.habitats[to] = self.habitats[to].or(given);
        given
    }
}

/// Places an animal in each row and column at random, so that none touch.
fn scatter(lines: &Puzzle, marks: Marks, dice: &mut Dice) -> Option<CellSet> {
    let marks = lines.settle(marks)?;
    let open = lines.open(marks).cells();
    let Some(first) = open.first() else {
        return Some(marks.pieces);
    };
    let in_its_row = open.iter().filter(|cell| cell.row == first.row);
    let cells = dice.pick(in_its_row, open.len());
    cells
        .into_iter()
        .find_map(|&cell| scatter(lines, marks.with(Marks::one(Content::Piece, cell)), dice))
}
