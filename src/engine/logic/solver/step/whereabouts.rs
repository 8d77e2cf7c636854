//! The places that are left for the ships of one length.

use crate::engine::board::Line;
use crate::engine::logic::CellSet;
use crate::engine::logic::solver::{Clue, Scrutiny};

/// Where the ships of one length can lie.
#[derive(Debug, Clone)]
pub struct Whereabouts {
    pub length: usize,
    pub ships: usize,
    pub places: Vec<CellSet>,
    /// The totals that rule out some other place, or that have no room for another such ship.
    pub lines: Vec<Clue>,
    pub scrutiny: Scrutiny,
    /// The lines that can take fewer ships than they have stretches, and how many.
    pub crowded: Vec<(Line, usize)>,
}

impl Whereabouts {
    /// The places as a person sees them: those that overlap in a line are one stretch.
    pub fn stretches(&self) -> Vec<CellSet> {
        let mut stretches = Vec::new();
        for &place in &self.places {
            join(&mut stretches, place);
        }
        stretches
    }
}

/// A place goes on a stretch if it adds one cell to its end. Those of a line must come in their order.
pub fn join(stretches: &mut Vec<CellSet>, place: CellSet) {
    let is_bent = |cells: CellSet| cells.corners().meets(cells);
    let goes_on = |stretch: &&mut CellSet| {
        stretch.meets(place) && place.without(**stretch).is_single() && !is_bent(stretch.or(place))
    };
    match stretches.iter_mut().find(goes_on) {
        Some(stretch) => *stretch = stretch.or(place),
        None => stretches.push(place),
    }
}
