//! The exact search, which counts the solutions of a puzzle whose clues all show, and says which
//! clues to blame if it has none.
//!
//! Where no pieces touch, seeds depend on which solutions it finds first and on when it gives up.

use super::fleet::Berth;
use super::{Band, ClueName, Fleet, Marks, Puzzle, placements, room, witness};
use crate::engine::board::{Cell, Content, Line};
use crate::engine::logic::CellSet;

/// Work is counted in positions, not time, so that a puzzle gets the same answer everywhere.
const MOST_POSITIONS: usize = 1_000_000;
/// How far to search without one clue. If that settles nothing, the clue stays among those blamed.
const POSITIONS_PER_CLUE: usize = 10_000;
/// Fitting pairs takes as long as so many positions do.
const COST_OF_FITTING: usize = 20;
/// A branch that takes more positions than this is worth a count of the bands.
const STRUGGLE: usize = 1_000;

/// Each solution is the cells that hold a piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(CellSet),
    /// Two of them. There may be more.
    Several(CellSet, CellSet),
    GaveUp,
}

/// Why a puzzle has no solution.
pub enum Clash {
    /// The totals of the "rows", or of the "columns", cannot add up to the pieces that there are.
    Sums { lines: &'static str, sum: usize },
    /// These cannot all hold, together with the rule about touching and any fleet.
    Clues {
        clues: Vec<ClueName>,
        givens: Vec<Cell>,
    },
}

struct Search<'a> {
    puzzle: &'a Puzzle,
    /// It stops once it has this many.
    wanted: usize,
    found: Vec<CellSet>,
    positions_left: usize,
}

impl Puzzle {
    pub fn solutions(&self) -> Solutions {
        if self.wrong_sum().is_some() {
            return Solutions::None;
        }
        self.search(self.given, 2, MOST_POSITIONS)
    }

    /// Looks for up to `wanted` solutions that keep these marks.
    pub fn search(&self, marks: Marks, wanted: usize, positions: usize) -> Solutions {
        let mut search = Search {
            puzzle: self,
            wanted,
            found: Vec::new(),
            positions_left: positions,
        };
        match self.fleet() {
            Some(fleet) => search.place_ships(fleet, marks, CellSet::NONE, fleet.lengths(), 0),
            None if self.is_apart() && self.hidden > self.size.rows => {
                search.place_pairs(marks, self.board)
            }
            None => search.place_pieces(marks),
        }
        match search.found[..] {
            [first, second, ..] => Solutions::Several(first, second),
            _ if search.found.len() < wanted && search.positions_left == 0 => Solutions::GaveUp,
            [only] => Solutions::One(only),
            [] => Solutions::None,
        }
    }

    /// The open cells of the clue that has the fewest. Empty if no clue has any.
    pub fn tightest(&self, marks: Marks) -> CellSet {
        let decided = marks.cells();
        let (mut best, mut fewest) = (CellSet::NONE, usize::MAX);
        for clue in self.clues() {
            let open = clue.cells.without(decided);
            if !open.is_empty() && open.count() < fewest {
                (best, fewest) = (open, open.count());
            }
        }
        best
    }

    /// The pieces of a board that fits the clues and the marks, and has this content on an open cell.
    pub fn board_with(&self, content: Content, cell: Cell, marks: Marks) -> Option<CellSet> {
        witness::find(self, content, cell, marks)
    }

    /// Takes away each clue and given that the puzzle stays impossible without.
    pub fn clash(&self) -> Clash {
        if let Some(sums) = self.wrong_sum() {
            return sums;
        }
        let mut core = self.clone();
        let is_impossible =
            |puzzle: &Puzzle| puzzle.search(puzzle.given, 1, POSITIONS_PER_CLUE) == Solutions::None;
        for name in self
            .clues()
            .iter()
            .rev()
            .map(|clue| clue.name)
            .filter(|name| !name.is_part())
        {
            let mut without = core.clone();
            without.remove(name);
            if is_impossible(&without) {
                core = without;
            }
        }
        for cell in self.given.cells().cells() {
            let mut without = core.clone();
            without.given = core.given.without(CellSet::only(cell));
            without.clues.retain(|clue| clue.name.cell() != Some(cell));
            if is_impossible(&without) {
                core = without;
            }
        }
        let names = core.clues().iter().map(|clue| clue.name);
        Clash::Clues {
            clues: names.filter(|name| !name.is_part()).collect(),
            givens: core.given.cells().cells(),
        }
    }

    /// The commonest slip in copying a puzzle, which a search would be slow to prove.
    fn wrong_sum(&self) -> Option<Clash> {
        let rows = Vec::from_iter((0..self.size.rows).map(Line::Row));
        let cols = Vec::from_iter((0..self.size.cols).map(Line::Col));
        [("rows", rows), ("columns", cols)]
            .into_iter()
            .find_map(|(lines, all)| {
                let totals = Vec::from_iter(all.iter().filter_map(|&line| self.total(line)));
                let sum: usize = totals.iter().map(|total| total.count).sum();
                let is_wrong =
                    sum > self.hidden || (sum < self.hidden && totals.len() == all.len());
                is_wrong.then_some(Clash::Sums { lines, sum })
            })
    }
}

impl Search<'_> {
    fn is_over(&self) -> bool {
        self.found.len() >= self.wanted || self.positions_left == 0
    }

    /// Counts a position, and settles it. `None` if it fails, or the search is over.
    fn enter(&mut self, marks: Marks) -> Option<Marks> {
        if self.is_over() {
            return None;
        }
        self.positions_left -= 1;
        self.puzzle.settle(marks)
    }

    /// Like [`Self::place_pieces`], for clues of two pieces that stand apart. That needs more foresight.
    /// `changed` are the cells whose clues have yet to be fitted.
    fn place_pairs(&mut self, mut marks: Marks, mut changed: CellSet) {
        let mut has_struggled = false;
        while let Some(entered) = self.enter(marks)
            && let Some(settled) = self.fit_pairs(entered, changed.or(entered.differences(marks)))
        {
            let (puzzle, before) = (self.puzzle, self.positions_left);
            // Counting is slow, so it waits until trying has been slower.
            if has_struggled
                && Band::first_broken(&puzzle.live_clues(settled), puzzle.size.rows).is_some()
            {
                return;
            }
            let Some(cell) = puzzle.tightest(settled).first() else {
                return self.found.push(settled.pieces);
            };
            changed = CellSet::only(cell);
            self.place_pairs(settled.with(Marks::one(Content::Piece, cell)), changed);
            has_struggled = before - self.positions_left > STRUGGLE;
            marks = settled.with(Marks::one(Content::Empty, cell));
        }
    }

    /// Adds what follows from the ways to fit each clue's pieces. `None` if one has none.
    fn fit_pairs(&mut self, mut marks: Marks, mut changed: CellSet) -> Option<Marks> {
        self.positions_left = self.positions_left.saturating_sub(COST_OF_FITTING);
        while !changed.is_empty() {
            let before = marks;
            for clue in self
                .puzzle
                .clues()
                .iter()
                .filter(|clue| clue.cells.meets(changed))
            {
                let rest = clue.rest(marks);
                if room::room(rest.cells) < rest.count {
                    return None;
                }
                if let Some(step) = placements::step(rest, self.puzzle.open(marks)) {
                    marks = self
                        .puzzle
                        .settle_since(Some(marks.cells()), marks.with(step.marks))?;
                }
            }
            changed = marks.differences(before);
        }
        Some(marks)
    }

    /// Tries a piece on a cell of the clue with the fewest open cells, and then goes on without it.
    fn place_pieces(&mut self, mut marks: Marks) {
        while let Some(settled) = self.enter(marks) {
            let Some(cell) = self.puzzle.tightest(settled).first() else {
                return self.found.push(settled.pieces);
            };
            self.place_pieces(settled.with(Marks::one(Content::Piece, cell)));
            marks = settled.with(Marks::one(Content::Empty, cell));
        }
    }

    /// Places the ships of these lengths in turn. `placed` are the cells of the earlier ones. The
    /// first takes a berth from index `from` on, so that equal ships are not tried in every order.
    fn place_ships(
        &mut self,
        fleet: &Fleet,
        marks: Marks,
        placed: CellSet,
        lengths: &[usize],
        from: usize,
    ) {
        let Some(marks) = self.enter(marks) else {
            return;
        };
        let Some((&length, rest)) = lengths.split_first() else {
            let nothing_else = Marks::truth(placed, self.puzzle.board);
            if marks.pieces == placed && self.puzzle.settle(nothing_else).is_some() {
                self.found.push(placed);
            }
            return;
        };
        if !self.has_room(lengths, marks, placed) {
            return;
        }
        let mut berths = fleet.berths(length).iter().enumerate().skip(from);
        while let Some((index, berth)) =
            berths.find(|(_, berth)| self.can_take(berth, marks, placed))
        {
            let from = if rest.first() == Some(&length) {
                index + 1
            } else {
                0
            };
            self.place_ships(
                fleet,
                marks.with(berth.marks()),
                placed.or(berth.cells),
                rest,
                from,
            );
            // A last single cell that the marks demand cannot be left for a later berth.
            if self.is_over() || (length == 1 && marks.pieces.meets(berth.cells)) {
                return;
            }
        }
    }

    /// Whether the cells that are left have corners enough for these ships.
    fn has_room(&self, lengths: &[usize], marks: Marks, placed: CellSet) -> bool {
        let left = self.puzzle.board.without(marks.empties.or(placed));
        Fleet::corner_points(lengths) <= left.corner_points()
    }

    fn can_take(&self, berth: &Berth, marks: Marks, placed: CellSet) -> bool {
        berth.fits(marks) && !berth.cells.meets(placed)
    }
}
