//! A board with a figure. The figure and the animals stay where they are. The borders of the other
//! habitats are moved until no other solution is left, and then until the puzzle has its level.

use super::planting::{pair_up, scatter, share_out};
use crate::engine::board::{Content, Dice};
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Brief, Design, Marks, Puzzle, Solutions, Walk};
use crate::games::jungle::habitats::board::{bare_board, with_habitats};
use crate::games::jungle::habitats::figures::Figure;
use crate::games::jungle::habitats::stars::Stars;

/// How often a figure is put down before another is tried.
const MOST_STAMPS: usize = 30;
/// How often a border is moved against a rival solution: in a fresh board, and after a bold move.
const FIRST_REPAIRS: usize = 120;
const LATER_REPAIRS: usize = 4;
/// How many borders are moved in a fresh board, to even out its habitats, and in each later change.
const FIRST_MOVES: usize = 40;
const MOVES_PER_CHANGE: usize = 3;
const BOLD_PERCENT: usize = 50;

/// What every board of a deal has in common.
#[derive(Clone, Copy)]
pub struct Terrain {
    pub side: usize,
    pub stars: Stars,
    /// The fewest cells of a habitat.
    pub least_cells: usize,
}

#[derive(Clone)]
pub struct Landscape {
    pub figure: &'static str,
    least_cells: usize,
    /// The rows, the columns and the figure's habitats.
    fixed: Puzzle,
    animals: CellSet,
    /// The other habitats, the cells that they share between them, and the letters left for them.
    habitats: Vec<CellSet>,
    land: CellSet,
    letters: Vec<char>,
}

impl Design for Landscape {
    type Aim = Brief;
    const CHANGES_PER_BOARD: usize = 120;
    /// Most fresh boards come to nothing, and soon.
    const MOST_BOARDS: usize = 200;

    fn varied(&self, _: &Brief, dice: &mut Dice) -> Option<Self> {
        let mut varied = self.clone();
        for _ in 0..MOVES_PER_CHANGE {
            varied.widen_a_habitat(dice);
        }
        // A bolder move, which may let in a rival or two.
        if dice.percent_chance(BOLD_PERCENT) {
            varied.move_one_of(self.land, dice)?;
            varied.remove_rivals(LATER_REPAIRS, dice)?;
        }
        (varied.habitats != self.habitats).then_some(varied)
    }

    /// Habitats are lettered in reading order, which says nothing about their animals.
    fn walk(&self) -> Walk {
        let mut lettered = self.clone();
        lettered.habitats.sort_by_key(|cells| cells.first());
        Walk::new(lettered.puzzle(), Vec::new())
    }

    /// No habitat may swallow the board.
    fn flaws(&self) -> usize {
        let is_vast = |cells: &&CellSet| cells.count() > self.fixed.size.area() / 3;
        self.habitats.iter().filter(is_vast).count()
    }
}

impl Landscape {
    /// A board with one solution, round one of these figures.
    pub fn random(terrain: Terrain, figures: &[&Figure], dice: &mut Dice) -> Option<Self> {
        let figure = dice.choose(figures)?;
        let mut landscape = (0..MOST_STAMPS).find_map(|_| Self::planted(terrain, figure, dice))?;
        landscape.remove_rivals(FIRST_REPAIRS, dice)?;
        for _ in 0..FIRST_MOVES {
            landscape.widen_a_habitat(dice);
        }
        Some(landscape)
    }

    fn planted(terrain: Terrain, figure: &Figure, dice: &mut Dice) -> Option<Self> {
        let Terrain {
            side,
            stars,
            least_cells,
        } = terrain;
        let lines = bare_board(side, stars);
        let stamp = figure.stamp(lines.size, dice);
        let land = lines.board.without(CellSet::union(stamp.values().copied()));
        let letters = ('A'..)
            .take(side)
            .filter(|own| !stamp.contains_key(own))
            .collect();
        let fixed = with_habitats(lines, stamp);
        let animals = scatter(&fixed, dice)?;
        let plots = share_out(land, animals, least_cells, dice)?;
        let habitats = match stars {
            Stars::One => plots,
            Stars::Two => pair_up(plots, dice)?,
        };
        let is_roomy = habitats.iter().all(|cells| cells.count() >= least_cells);
        is_roomy.then_some(Self {
            figure: figure.name,
            least_cells,
            fixed,
            animals,
            habitats,
            land,
            letters,
        })
    }

    fn puzzle(&self) -> Puzzle {
        let habitats = self
            .letters
            .iter()
            .copied()
            .zip(self.habitats.iter().copied());
        with_habitats(self.fixed.clone(), habitats)
    }

    /// How many positions to search for a rival solution. A board that takes more is too hard anyway.
    fn patience(&self) -> usize {
        match self.fixed.size.rows {
            ..=10 => 2_000,
            11.. => 8_000,
        }
    }

    /// Moves a cell of each rival solution to another habitat, until there is none.
    fn remove_rivals(&mut self, most: usize, dice: &mut Dice) -> Option<()> {
        for _ in 0..most {
            let rival = match self.puzzle().search(Marks::NONE, 2, self.patience()) {
                Solutions::One(_) => return Some(()),
                Solutions::Several(first, second) if first == self.animals => second,
                Solutions::Several(first, _) => first,
                Solutions::None | Solutions::GaveUp => return None,
            };
            // If none of its cells can move, another change may free one.
            self.move_one_of(rival, dice)
                .or_else(|| self.move_one_of(self.land, dice))?;
        }
        None
    }

    /// Gives one of some cells to a habitat beside it.
    fn move_one_of(&mut self, cells: CellSet, dice: &mut Dice) -> Option<CellSet> {
        let mut moves = Vec::new();
        for to in 0..self.habitats.len() {
            moves.extend(self.border(to).and(cells).singles().map(|cell| (cell, to)));
        }
        let mut some = dice.pick(moves, self.habitats.len()).into_iter();
        some.find_map(|(cell, to)| self.give(cell, to))
    }

    /// Lets a small habitat take a cell from a neighbour, if that makes no second solution.
    fn widen_a_habitat(&mut self, dice: &mut Dice) -> Option<()> {
        let some = dice.pick(0..self.habitats.len(), 2).into_iter();
        let to = some.min_by_key(|&index| self.habitats[index].count())?;
        let (cell, before) = (
            dice.choose(self.border(to).singles())?,
            self.habitats.clone(),
        );
        let given = self.give(cell, to)?;
        // Any new solution would have an animal on a cell that moved.
        let puzzle = self.puzzle();
        let is_ruled_out = |cell| {
            let there = Marks::all(Content::Piece, cell);
            puzzle.search(there, 1, self.patience()) == Solutions::None
        };
        if !given.singles().all(is_ruled_out) {
            self.habitats = before;
        }
        Some(())
    }

    /// The cells beside a habitat that it could take.
    fn border(&self, index: usize) -> CellSet {
        let own = self.habitats[index];
        own.sides().and(self.land).without(own.or(self.animals))
    }

    /// Gives a cell to a habitat, with all that it cuts off from its old one, and returns those cells.
    /// `None`, with no change, if the old one would be too small or lose an animal.
    fn give(&mut self, cell: CellSet, to: usize) -> Option<CellSet> {
        let from = self.habitats.iter_mut().find(|own| own.meets(cell))?;
        let animals = from.and(self.animals);
        let kept = from.without(cell).joined_to(animals.first()?);
        if kept.count() < self.least_cells || !kept.covers(animals) {
            return None;
        }
        let given = from.without(kept);
        *from = kept;
        self.habitats[to] = self.habitats[to].or(given);
        Some(given)
    }
}
