//! The ships that are left in a position, and the places where each could still lie.

use super::fleet::Berth;
use super::{Clue, Fleet, Hull, Marks, Puzzle};
use crate::engine::logic::CellSet;

pub struct ShipsLeft<'a> {
    fleet: &'a Fleet,
    puzzle: &'a Puzzle,
    pub(super) scrutiny: Scrutiny,
    pub(super) marks: Marks,
    pub(super) open: CellSet,
    hulls: Vec<Hull>,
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
    /// A total that could not be met if a ship lay there.
    pub barred_by: Option<&'a Clue>,
}

/// Which totals a place is held against.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scrutiny {
    /// That of its own line, which may be too small.
    OwnLine,
    /// Also those of the lines that the water round it would starve.
    Beside,
}

impl<'a> ShipsLeft<'a> {
    /// `None` for a puzzle without a fleet.
    pub fn new(puzzle: &'a Puzzle, marks: Marks, scrutiny: Scrutiny) -> Option<Self> {
        let fleet = puzzle.fleet()?;
        let mut ships = Self::without_places(puzzle, fleet, marks, scrutiny);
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
                barred_by: None,
            })
        };
        ships.keep_allowed(lengths.into_iter().flat_map(of_length));
        Some(ships)
    }

    /// The same after more marks, which is quicker than starting afresh.
    pub fn after(&self, marks: Marks) -> Self {
        let mut ships = Self::without_places(self.puzzle, self.fleet, marks, self.scrutiny);
        let left = ships
            .lengths
            .iter()
            .fold(0_u32, |bits, length| bits | 1 << length);
        let fits = |place: &&Place| left >> place.length & 1 == 1 && place.berth.fits(marks);
        ships.keep_allowed(self.places.iter().filter(fits).copied());
        ships
    }

    fn without_places(
        puzzle: &'a Puzzle,
        fleet: &'a Fleet,
        marks: Marks,
        scrutiny: Scrutiny,
    ) -> Self {
        let hulls = fleet.hulls(marks);
        Self {
            fleet,
            puzzle,
            scrutiny,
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
                place.barred_by = place.barred_by.or_else(|| self.barring(&place));
                self.places.push(place);
            }
        }
    }

    fn barring(&self, place: &Place<'a>) -> Option<&'a Clue> {
        let with_it = self.marks.with(place.berth.marks());
        let is_overfilled = |total: &&Clue| total.cells.and(with_it.pieces).count() > total.count;
        let own = place
            .total
            .filter(|_| place.length > 1)
            .filter(is_overfilled);
        let is_starved =
            |clue: &&Clue| clue.cells.meets(place.berth.halo) && clue.forces(with_it).is_none();
        match self.scrutiny {
            Scrutiny::OwnLine => own,
            Scrutiny::Beside => own.or_else(|| self.puzzle.clues().iter().find(is_starved)),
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
    places.iter().filter(|place| place.barred_by.is_none())
}

/// The totals that a step needs: those that bar a place that would not lead to its marks.
pub fn lines_against(places: &[Place], marks: Marks) -> Vec<Clue> {
    let leads_there = |place: &Place| place.berth.marks().shared_with(marks) == marks;
    totals_of(
        places
            .iter()
            .filter(|place| place.barred_by.is_some() && !leads_there(place)),
    )
}

/// The totals that bar some places, or that the others lie along, each once.
pub fn totals_of<'a: 'b, 'b>(places: impl Iterator<Item = &'b Place<'a>>) -> Vec<Clue> {
    let mut lines = Vec::from_iter(
        places
            .filter_map(|place| place.barred_by.or(place.total))
            .copied(),
    );
    lines.sort_by_key(|line| line.name);
    lines.dedup();
    lines
}
