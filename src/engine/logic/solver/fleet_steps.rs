//! Tier 2: what the ships that are left say about a hull, or about a cell.

use super::ships_left::{ShipsLeft, free, lines_against, totals_of};
use super::{Clue, DeadEnd, Hull, Marks, Reason, Step};
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

impl ShipsLeft<'_> {
    /// A ship that must stop, one that must grow, and cells that no ship can reach.
    pub fn simple_steps(&self) -> Vec<Step> {
        let mut steps = Vec::from_iter(self.open_hulls().filter_map(|hull| self.full_length(hull)));
        // The other arguments would only say the same in more words.
        if steps.is_empty() {
            let growth =
                |hull: &Hull| self.common_to(hull, Marks::all(Content::Piece, hull.open_ends));
            steps.extend(self.open_hulls().filter_map(growth));
            steps.extend(self.unreachable(self.open));
        }
        steps
    }

    fn full_length(&self, hull: &Hull) -> Option<Step> {
        let ends = Marks::all(Content::Empty, hull.open_ends);
        (self.lengths.first() == Some(&hull.cells.count()))
            .then(|| Step::new(Reason::LongestShip { hull: hull.cells }, ends))
    }

    /// All that the ships which could take in a hull have in common, however far from it.
    pub fn through(&self, hull: &Hull) -> Result<Option<Step>, DeadEnd> {
        let places = self.covering(hull.cells);
        if free(&places).next().is_none() {
            let (hull, lines) = (hull.cells, totals_of(places.iter()));
            return Err(DeadEnd::NoShip { hull, lines });
        }
        let step = self.full_length(hull);
        Ok(step.or_else(|| self.common_to(hull, Marks::new(self.open, self.open))))
    }

    /// Those of some marks that every ship would make which could take in a hull.
    fn common_to(&self, hull: &Hull, among: Marks) -> Option<Step> {
        let places = self.covering(hull.cells);
        let marks = free(&places).fold(among, |all, place| all.shared_with(place.berth.marks()));
        (!marks.is_empty()).then(|| {
            let (hull, lines) = (hull.cells, lines_against(&places, marks));
            Step::new(Reason::ShipGrows { hull, lines }, marks)
        })
    }

    fn unreached(&self) -> CellSet {
        let reached = free(&self.places).map(|place| place.berth.cells);
        self.open.without(CellSet::union(reached))
    }

    /// Those of some cells that no ship can reach. Cells that need the same totals to rule them out
    /// make one step.
    pub fn unreachable(&self, among: CellSet) -> Vec<Step> {
        let mut groups: Vec<(Vec<Clue>, CellSet)> = Vec::new();
        for cell in self.unreached().and(among).singles() {
            let lines = totals_of(self.covering(cell).iter());
            match groups.iter_mut().find(|(own, _)| *own == lines) {
                Some((_, cells)) => *cells = cells.or(cell),
                None => groups.push((lines, cell)),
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
}
