//! A band of lines, and what the areas give it. An area's part inside the band has room for only so
//! many pieces, and so has its part outside.

use crate::engine::logic::CellSet;
use crate::engine::logic::solver::room::room;
use crate::engine::logic::solver::{Clue, Family};

/// Some rows or some columns, counted against the areas. Each clue is cut down to what is left of it.
#[derive(Debug, Clone)]
pub struct Band {
    pub lines: Vec<Clue>,
    pub bound: Bound,
    /// Each area that counts, and how many it gives by that bound.
    pub shares: Vec<(Clue, usize)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// What the areas can give.
    Most,
    /// What they must give.
    Fewest,
}

impl Bound {
    /// The part of an area whose room decides its share of a band with these cells.
    pub fn portion(self, area: &Clue, band: CellSet) -> CellSet {
        match self {
            Self::Most => area.cells.and(band),
            Self::Fewest => area.cells.without(band),
        }
    }

    fn share(self, area: &Clue, band: CellSet) -> usize {
        let room = room(self.portion(area, band)).min(area.count);
        match self {
            Self::Most => room,
            Self::Fewest => area.count - room,
        }
    }

    /// How far the shares are from being too few or too many. `None` if they are.
    pub fn slack(self, lines: &[Clue], areas: &[Clue]) -> Option<usize> {
        let (band, needed) = Clue::sum(lines);
        let met = areas.iter().filter(|area| area.cells.meets(band));
        let given: usize = met.map(|area| self.share(area, band)).sum();
        match self {
            Self::Most => given.checked_sub(needed),
            Self::Fewest => needed.checked_sub(given),
        }
    }
}

impl Band {
    pub fn new<'a>(
        lines: &[Clue],
        bound: Bound,
        areas: impl IntoIterator<Item = &'a Clue>,
    ) -> Self {
        let (cells, _) = Clue::sum(lines);
        let shares = areas
            .into_iter()
            .map(|area| (*area, bound.share(area, cells)));
        Self {
            lines: lines.to_vec(),
            bound,
            shares: shares.filter(|&(_, share)| share > 0).collect(),
        }
    }

    /// The count that shows that these lines cannot get just what they need, if they cannot.
    pub fn broken(lines: &[Clue], areas: &[Clue]) -> Option<Self> {
        // While a clash is being traced, some areas are missing. Their cells could give any number.
        let is_covered = Clue::sum(areas).0.covers(Clue::sum(lines).0);
        let mut bounds = is_covered
            .then_some(Bound::Most)
            .into_iter()
            .chain([Bound::Fewest]);
        let bound = bounds.find(|bound| bound.slack(lines, areas).is_none())?;
        Some(Self::new(lines, bound, areas))
    }

    /// The narrowest band that is broken, of up to so many lines. Takes what is left of the clues.
    pub fn first_broken(clues: &[Clue], widest: usize) -> Option<Self> {
        let [areas, rows, cols] = Family::ALL.map(|family| family.among(clues));
        let mut bands =
            (1..=widest).flat_map(|width| rows.windows(width).chain(cols.windows(width)));
        bands.find_map(|lines| Self::broken(lines, &areas))
    }

    pub fn cells(&self) -> CellSet {
        Clue::sum(&self.lines).0
    }

    /// The lines, and then the areas.
    pub fn clues(&self) -> Vec<Clue> {
        let areas = self.shares.iter().map(|(area, _)| area);
        self.lines.iter().chain(areas).copied().collect()
    }

    /// The areas that pass a test, which takes an area and its share.
    pub fn areas(&self, test: impl Fn(&Clue, usize) -> bool) -> Vec<Clue> {
        let passing = self
            .shares
            .iter()
            .filter(|(area, share)| test(area, *share));
        passing.map(|&(area, _)| area).collect()
    }

    /// How many of the areas give it only some of their pieces.
    pub fn partial_shares(&self) -> usize {
        self.areas(|area, share| share < area.count).len()
    }

    /// The cells that are empty if the shares are just what the lines need.
    pub fn left_over(&self) -> CellSet {
        let cells_of = |test: fn(&Clue, usize) -> bool| Clue::sum(&self.areas(test)).0;
        match self.bound {
            Bound::Most => cells_of(|area, share| share == area.count).without(self.cells()),
            Bound::Fewest => self.cells().without(cells_of(|_, _| true)),
        }
    }
}
