//! Tiers 2 and 3: what follows from the ships that are left.

use super::fleet::Berth;
use super::{Clue, ClueName, Fleet, Hull, Marks, Puzzle, Reason, Step};
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

/// The ships that are left in a position, and where they could lie.
pub struct ShipsLeft<'a> {
    marks: Marks,
    open: CellSet,
    hulls: Vec<Hull>,
    lengths: Vec<usize>,
    places: Vec<OpenBerth<'a>>,
}

/// A berth that the marks allow.
#[derive(Clone, Copy)]
struct OpenBerth<'a> {
    berth: &'a Berth,
    length: usize,
    /// The line whose total is too small for it, if that is so.
    barred_by: Option<&'a Clue>,
}

impl<'a> ShipsLeft<'a> {
    /// Takes what is left of the clues.
    pub fn new(puzzle: &Puzzle, fleet: &'a Fleet, marks: Marks, clues: &'a [Clue]) -> Self {
        let (hulls, open) = (fleet.hulls(marks), puzzle.open(marks));
        let lengths = fleet.left(&hulls);
        let closed = hulls.iter().filter(|hull| hull.is_closed());
        let closed = CellSet::union(closed.map(|hull| hull.cells));
        let (parts, totals) = clues.split_at(clues.partition_point(|clue| clue.name.is_part()));
        let mut places = Vec::with_capacity(open.count());
        for same in lengths.chunk_by(|a, b| a == b) {
            let length = same[0];
            for berth in fleet.berths(length) {
                if !berth.fits(marks) || berth.cells.meets(closed) {
                    continue;
                }
                if parts
                    .iter()
                    .all(|part| part.forces(berth.marks()).is_some())
                {
                    let barred_by = barring(berth, open, totals);
                    places.push(OpenBerth {
                        berth,
                        length,
                        barred_by,
                    });
                }
            }
        }
        Self {
            marks,
            open,
            hulls,
            lengths,
            places,
        }
    }

    /// Tier 2: a ship that must stop, one that must grow, and cells that no ship can reach.
    pub fn simple_steps(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        for hull in self.hulls.iter().filter(|hull| !hull.is_closed()) {
            if self.lengths.first() == Some(&hull.cells.count()) {
                let ends = Marks::all(Content::Empty, hull.open_ends);
                steps.push(Step::new(Reason::LongestShip { hull: hull.cells }, ends));
            }
        }
        // The other arguments would only say the same in more words.
        if !steps.is_empty() {
            return steps;
        }
        steps.extend(
            self.hulls
                .iter()
                .filter(|hull| !hull.is_closed())
                .filter_map(|hull| self.growth_of(hull)),
        );
        steps.extend(self.unreachable());
        steps
    }

    /// What every ship that could take in a hull has in common.
    fn growth_of(&self, hull: &Hull) -> Option<Step> {
        let places = self.places_where(|place| place.berth.cells.covers(hull.cells));
        let pieces = free(&places).fold(hull.open_ends, |common, berth| common.and(berth.cells));
        let marks = Marks::all(Content::Piece, pieces);
        let lines = lines_against(&places, marks);
        (!marks.is_empty()).then(|| {
            Step::new(
                Reason::ShipGrows {
                    hull: hull.cells,
                    lines,
                },
                marks,
            )
        })
    }

    /// Cells that need the same totals to rule them out make one step.
    fn unreachable(&self) -> Vec<Step> {
        let mut unreached = self.open;
        for place in self.places.iter().filter(|place| place.barred_by.is_none()) {
            unreached = unreached.without(place.berth.cells);
        }
        let mut groups: Vec<(Vec<Clue>, CellSet)> = Vec::new();
        for cell in unreached.cells() {
            let places = self.places_where(|place| place.berth.cells.contains(cell));
            let lines = lines_against(&places, Marks::one(Content::Empty, cell));
            match groups.iter_mut().find(|(own, _)| *own == lines) {
                Some((_, cells)) => *cells = cells.or(CellSet::only(cell)),
                None => groups.push((lines, CellSet::only(cell))),
            }
        }
        let step = |(lines, cells)| {
            Step::new(
                Reason::NoShipFits { lines },
                Marks::all(Content::Empty, cells),
            )
        };
        groups.into_iter().map(step).collect()
    }

    /// Tier 3: the ships of some length have only a few places, which agree on some cells.
    pub fn few_places_steps(&self, most_places: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        for same in self.lengths.chunk_by(|a, b| a == b) {
            let (length, ships) = (same[0], same.len());
            let all = self.places_where(|place| place.length == length);
            let places = Vec::from_iter(free(&all).map(|berth| berth.cells));
            if places.len() > most_places {
                continue;
            }
            let marks = self.agreed(&all, ships);
            if !marks.is_empty() {
                let lines = lines_against(&all, marks);
                steps.push(Step::new(
                    Reason::FewPlaces {
                        ships,
                        places,
                        lines,
                    },
                    marks,
                ));
            }
        }
        steps
    }

    fn places_where(&self, test: impl Fn(&OpenBerth) -> bool) -> Vec<OpenBerth<'a>> {
        self.places
            .iter()
            .filter(|place| test(place))
            .copied()
            .collect()
    }

    /// The marks that hold if so many ships take these places: too few places disagree with them.
    fn agreed(&self, places: &[OpenBerth], ships: usize) -> Marks {
        let possible = free(places).fold(Marks::NONE, |all, berth| all.with(berth.marks()));
        let mut agreed = Marks::NONE;
        for (content, cell) in possible.without(self.marks.cells()).each() {
            let others = free(places).filter(|berth| berth.marks().at(cell) != Some(content));
            if others.count() < ships {
                agreed = agreed.with(Marks::one(content, cell));
            }
        }
        agreed
    }
}

/// The berth's own line, if that cannot take as many more pieces as the berth would add.
fn barring<'a>(berth: &Berth, open: CellSet, totals: &'a [Clue]) -> Option<&'a Clue> {
    let added = berth.cells.and(open).count();
    if added < 2 {
        return None;
    }
    let own = totals
        .iter()
        .find(|total| total.cells.meets(berth.cells) && total.name == ClueName::Line(berth.line))?;
    (added > own.count).then_some(own)
}

fn free<'a>(places: &[OpenBerth<'a>]) -> impl Iterator<Item = &'a Berth> {
    let free = places.iter().filter(|place| place.barred_by.is_none());
    free.map(|place| place.berth)
}

/// The totals that a step needs: those that bar a place that would not lead to its marks.
fn lines_against(places: &[OpenBerth], marks: Marks) -> Vec<Clue> {
    let mut lines = Vec::new();
    for OpenBerth {
        berth, barred_by, ..
    } in places
    {
        if !berth.cells.covers(marks.pieces) || !berth.halo.covers(marks.empties) {
            lines.extend(barred_by.copied());
        }
    }
    lines.sort_by_key(|line| line.name);
    lines.dedup();
    lines
}
