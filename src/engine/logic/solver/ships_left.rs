//! The ships that are left in a position, and the places where each could still lie.

use super::fleet::Berth;
use super::{Clue, Fleet, Hull, Marks, Puzzle};
use crate::engine::logic::CellSet;

pub struct ShipsLeft<'a> {
    fleet: &'a Fleet,
    puzzle: &'a Puzzle,
    pub(super) marks: Marks,
    pub(super) open: CellSet,
    pub(super) hulls: Vec<Hull>,
    /// The longest first.
    pub(super) lengths: Vec<usize>,
    /// In the same order.
    pub(super) places: Vec<Place<'a>>,
}

/// A berth that the marks allow.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub berth: &'a Berth,
    pub length: usize,
    /// The total of the line that it lies along.
    pub total: Option<&'a Clue>,
    /// Whether that total is too small for it.
    pub is_barred: bool,
}

impl<'a> ShipsLeft<'a> {
    /// `None` for a puzzle without a fleet.
    pub fn new(puzzle: &'a Puzzle, marks: Marks) -> Option<Self> {
        let fleet = puzzle.fleet()?;
        let mut ships = Self::without_places(puzzle, fleet, marks);
        let lengths = Vec::from_iter(ships.counts().map(|(length, _)| length));
        let of_length = |length| {
            let fitting = fleet
                .berths(length)
                .iter()
                .filter(|berth| berth.fits(marks));
            fitting.map(move |berth| Place {
                berth,
                length,
                total: puzzle.total(berth.line),
                is_barred: false,
            })
        };
        ships.keep_allowed(lengths.into_iter().flat_map(of_length));
        Some(ships)
    }

    /// The same after more marks, which is quicker than starting afresh.
    pub fn after(&self, marks: Marks) -> Self {
        let mut ships = Self::without_places(self.puzzle, self.fleet, marks);
        let left = ships
            .lengths
            .iter()
            .fold(0_u32, |bits, length| bits | 1 << length);
        let fits = |place: &&Place| left >> place.length & 1 == 1 && place.berth.fits(marks);
        ships.keep_allowed(self.places.iter().filter(fits).copied());
        ships
    }

    fn without_places(puzzle: &'a Puzzle, fleet: &'a Fleet, marks: Marks) -> Self {
        let hulls = fleet.hulls(marks);
        Self {
            fleet,
            puzzle,
            marks,
            open: puzzle.open(marks),
            lengths: fleet.left(&hulls),
            hulls,
            places: Vec::new(),
        }
    }

    /// Takes places that fit the marks, and keeps those that suit the given parts and are no ship yet.
    fn keep_allowed(&mut self, places: impl Iterator<Item = Place<'a>>) {
        let (marks, open) = (self.marks, self.open);
        let closed = self.hulls.iter().filter(|hull| hull.is_closed());
        let closed = CellSet::union(closed.map(|hull| hull.cells));
        let parts = self
            .puzzle
            .clues()
            .iter()
            .take_while(|clue| clue.name.is_part());
        let parts = Vec::from_iter(parts.filter(|part| part.cells.meets(open)));
        for mut place in places {
            let own = place.berth.marks();
            let suits = |part: &&Clue| {
                !part.cells.meets(own.cells()) || part.forces(marks.with(own)).is_some()
            };
            if !own.pieces.meets(closed) && parts.iter().all(suits) {
                place.is_barred = place.is_barred
                    || (place.length > 1
                        && place.total.is_some_and(|total| {
                            total.cells.and(marks.pieces.or(own.pieces)).count() > total.count
                        }));
                self.places.push(place);
            }
        }
    }

    /// Each length that is left, and how many ships have it.
    pub fn counts(&self) -> impl Iterator<Item = (usize, usize)> {
        let alike = self.lengths.chunk_by(|a, b| a == b);
        alike.map(|same| (same[0], same.len()))
    }

    pub fn open_hulls(&self) -> impl Iterator<Item = &Hull> {
        self.hulls.iter().filter(|hull| !hull.is_closed())
    }

    pub fn of_length(&self, length: usize) -> &[Place<'a>] {
        let longer = self.places.partition_point(|place| place.length > length);
        let end = self.places.partition_point(|place| place.length >= length);
        &self.places[longer..end]
    }

    pub fn covering(&self, cells: CellSet) -> Vec<Place<'a>> {
        let covering = self
            .places
            .iter()
            .filter(|place| place.berth.cells.covers(cells));
        covering.copied().collect()
    }
}

/// The places that no total bars.
pub fn free<'a, 'b>(places: &'b [Place<'a>]) -> impl Iterator<Item = &'b Place<'a>> + Clone {
    places.iter().filter(|place| !place.is_barred)
}

/// The totals that a step needs: those that bar a place that would not lead to its marks.
pub fn lines_against(places: &[Place], marks: Marks) -> Vec<Clue> {
    let leads_there = |place: &Place| place.berth.marks().shared_with(marks) == marks;
    totals_of(
        places
            .iter()
            .filter(|place| place.is_barred && !leads_there(place)),
    )
}

/// The totals that some places lie along, each once.
pub fn totals_of<'a: 'b, 'b>(places: impl Iterator<Item = &'b Place<'a>>) -> Vec<Clue> {
    let mut lines = Vec::from_iter(places.filter_map(|place| place.total).copied());
    lines.sort_by_key(|line| line.name);
    lines.dedup();
    lines
}
