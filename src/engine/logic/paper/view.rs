//! What the player of a paper puzzle sees: the clues, their marks, and the rules that those break.

use std::sync::Arc;

use super::PaperKind;
use crate::engine::board::{Cell, Content, Line, Mark};
use crate::engine::logic::CellSet;
use crate::engine::logic::sheet::Sheet;
use crate::engine::logic::solver::{Conflict, Hull, Marks, Spacing};
use crate::engine::rules::{Clues, Reminder};

#[derive(Clone)]
pub struct PaperView {
    pub kind: &'static PaperKind,
    pub sheet: Sheet,
    /// What the board is a picture of, if anything.
    pub figure: Option<Arc<str>>,
    /// While an idea is being tried: the marks from before it.
    pub before_idea: Option<Marks>,
    pub order: MarkOrder,
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether the last move was a check that found a wrong mark.
    pub can_rewind: bool,
    /// Whether a check has told the player anything.
    pub was_checked: bool,
    pub is_solved: bool,
}

/// The cells that have been changed, the latest last. Undo keeps one of these for every move, so a
/// cell takes only a byte.
#[derive(Clone, Default)]
pub struct MarkOrder(Arc<[u8]>);

impl MarkOrder {
    pub fn followed_by(&self, changed: CellSet) -> Self {
        let latest = Vec::from_iter(changed.cells().into_iter().map(Self::byte));
        let earlier = self.0.iter().filter(|byte| !latest.contains(byte));
        Self(earlier.chain(&latest).copied().collect())
    }

    /// `None` for a cell that was never changed, which sorts first.
    fn place_of(&self, cell: Cell) -> Option<usize> {
        let wanted = Self::byte(cell);
        self.0.iter().position(|&byte| byte == wanted)
    }

    fn byte(cell: Cell) -> u8 {
        u8::try_from(cell.row * CellSet::LARGEST_SIDE + cell.col)
            .expect("a puzzle has at most 256 cells")
    }
}

impl PaperView {
    /// Some cells, in the order in which they were marked.
    pub fn in_order(&self, cells: CellSet) -> Vec<Cell> {
        let mut cells = cells.cells();
        cells.sort_by_cached_key(|&cell| self.order.place_of(cell));
        cells
    }

    /// Whether the player has any mark of their own on the board.
    pub fn has_marks(&self) -> bool {
        self.sheet.marks != self.sheet.puzzle.given
    }

    pub fn is_trying_an_idea(&self) -> bool {
        self.before_idea.is_some()
    }

    /// The cells that have changed since the idea began.
    pub fn tentative(&self) -> CellSet {
        self.before_idea
            .map_or(CellSet::NONE, |before| before.differences(self.sheet.marks))
    }

    /// The open cells that the pieces touch, or whose line or area they fill. A piece dims nothing if
    /// that would leave only as many cells as there are pieces to find, since those would be the answer.
    pub fn dimmed(&self) -> CellSet {
        let Sheet { puzzle, marks, .. } = &self.sheet;
        let left = puzzle.hidden.saturating_sub(marks.pieces.count());
        let unknown = puzzle.board.without(marks.pieces.or(puzzle.given.empties));
        let mut dimmed = CellSet::NONE;
        for piece in self.in_order(marks.pieces) {
            let more = dimmed.or(self.ruled_out_by(piece));
            if unknown.without(more).count() > left {
                dimmed = more;
            }
        }
        dimmed.and(puzzle.open(*marks))
    }

    fn ruled_out_by(&self, piece: Cell) -> CellSet {
        let puzzle = &self.sheet.puzzle;
        let own = match puzzle.spacing {
            Spacing::Apart => {
                let mut through = self.sheet.clues_through(piece);
                through.retain(|clue| clue.rest(self.sheet.marks).count == 0);
                through
            }
            // The sides of a given end.
            _ => Vec::from_iter(
                puzzle
                    .clues()
                    .iter()
                    .copied()
                    .filter(|clue| clue.name.cell() == Some(piece) && clue.count == 0),
            ),
        };
        CellSet::union(own.iter().map(|clue| clue.cells))
            .or(puzzle.touched_by(CellSet::only(piece)))
    }

    /// The marks, with the empty cells that go without saying: those that are dimmed or, once every
    /// piece is down, all the rest.
    pub fn evident(&self) -> Marks {
        let Sheet { puzzle, marks, .. } = &self.sheet;
        let empties = if marks.pieces.count() == puzzle.hidden {
            puzzle.open(*marks)
        } else {
            self.dimmed()
        };
        marks.with(Marks::all(Content::Empty, empties))
    }

    /// The hulls on the board. One that is as long as the longest ship left counts as closed.
    pub fn hulls(&self) -> Vec<Hull> {
        let Some(fleet) = self.sheet.puzzle.fleet() else {
            return Vec::new();
        };
        // A line that has its total ends a ship, whether or not its water is marked.
        let forced = self
            .sheet
            .puzzle
            .clues()
            .iter()
            .filter_map(|clue| clue.forces(self.sheet.marks));
        let water = Marks::all(
            Content::Empty,
            CellSet::union(forced.map(|marks| marks.empties)),
        );
        let mut hulls = fleet.hulls(self.evident().with(water));
        while let Some(&longest) = fleet.left(&hulls).first()
            && let Some(hull) = hulls
                .iter_mut()
                .find(|hull| !hull.is_closed() && hull.cells.count() == longest)
        {
            hull.open_ends = CellSet::NONE;
        }
        hulls
    }

    /// The lengths that are not ticked off yet, in a puzzle with a fleet.
    pub fn ships_left(&self) -> Option<Vec<usize>> {
        Some(self.sheet.puzzle.fleet()?.left(&self.hulls()))
    }

    pub fn conflicts(&self) -> Vec<Conflict> {
        let Sheet { puzzle, marks, .. } = &self.sheet;
        let conflicts = puzzle.conflicts(*marks);
        // A full board that is not solved must say why, even if no water has been marked.
        if conflicts.is_empty() && marks.pieces.count() == puzzle.hidden {
            return puzzle.conflicts(self.evident());
        }
        conflicts
    }
}

impl Clues for PaperView {
    /// The marks are moves here, so there is no pencil besides.
    fn can_mark(&self, _: Cell) -> bool {
        false
    }

    fn reminder(&self, cell: Cell) -> Option<Reminder> {
        self.sheet.reminder(cell, self.dimmed())
    }

    fn is_open(&self, cell: Cell, _: Option<Mark>) -> bool {
        self.content_at(cell).is_none()
    }

    fn content_at(&self, cell: Cell) -> Option<Content> {
        self.sheet.marks.at(cell)
    }

    fn total(&self, line: Line) -> Option<usize> {
        self.sheet.total(line)
    }

    fn answer(&self, word: &str) -> Option<Vec<String>> {
        self.sheet.answer(word)
    }
}
