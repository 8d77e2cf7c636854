//! Where no two pieces touch: each area gives a band of lines between its fewest and its most.

use super::{Band, Bound, Clue, Family, Marks, Reason, Step, room};
use crate::engine::board::Content;
use crate::engine::logic::CellSet;

/// Takes what is left of the clues. A band may skip lines that are full.
pub fn steps(clues: &[Clue], open: CellSet) -> Vec<Step> {
    let (areas, mut steps) = (Family::Areas.among(clues), Vec::new());
    // Without an area that lacks two, every share is whole, and plain counting says it all.
    if areas.iter().all(|area| area.count < 2) {
        return steps;
    }
    for family in [Family::Rows, Family::Cols] {
        let all = family.among(clues);
        for lines in (1..all.len()).flat_map(|width| all.windows(width)) {
            for bound in [Bound::Most, Bound::Fewest] {
                let slack = bound.slack(lines, &areas);
                if slack == Some(0) {
                    steps.extend(exact_step(Band::new(lines, bound, &areas)));
                }
                if let Some(0 | 1) = slack {
                    let of_area = |area| portion_step(lines, bound, &areas, area, open);
                    steps.extend(areas.iter().filter_map(of_area));
                }
            }
        }
    }
    steps
}

fn exact_step(band: Band) -> Option<Step> {
    let marks = Marks::all(Content::Empty, band.left_over());
    let is_new = !marks.is_empty() && band.partial_shares() > 0;
    is_new.then(|| Step::new(Reason::Band { band, last: None }, marks))
}

/// For an area that lacks two, when the shares of the others are one short of the band's need. If
/// they can give no more, it has a piece inside the band. If they must give that, it has one outside.
fn portion_step(
    lines: &[Clue],
    bound: Bound,
    areas: &[Clue],
    area: &Clue,
    open: CellSet,
) -> Option<Step> {
    let (cells, needed) = Clue::sum(lines);
    if area.count != 2 || !area.cells.meets(cells) || cells.covers(area.cells) {
        return None;
    }
    let marks = room::of_one(bound.portion(area, cells), open);
    if marks.is_empty() {
        return None;
    }
    let band = Band::new(lines, bound, areas.iter().filter(|other| *other != area));
    let given: usize = band.shares.iter().map(|(_, share)| share).sum();
    let last = Some(*area);
    (given + 1 == needed).then(|| Step::new(Reason::Band { band, last }, marks))
}
